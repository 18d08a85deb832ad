"""A definition under another name, for a club to change."""

import json
import re
from collections.abc import Container
from itertools import count

from events import limits
from events.games.defined import bounds
from events.games.defined.definition import Definition

_HEADING = re.compile(r"^(game|title) *:.*(?:\n +[^#\s].*)*", re.IGNORECASE | re.MULTILINE)


def copied(definition: Definition, taken: Container[str]) -> str:
    """All else stays as it was written, comments included."""
    names = ((n, f"{definition.name[: bounds.NAME - 4]}_{n}") for n in count(2))
    number, name = next(pair for pair in names if pair[1] not in taken)
    title = f"{definition.worded(definition.title)[: limits.NAME - 4]} {number}"
    is_plain = title.replace(" ", "").isalnum()
    new = {"game": name, "title": title if is_plain else json.dumps(title, ensure_ascii=False)}
    # A definition that is laid out in some other way keeps its name, which saving it then points out.
    return _HEADING.sub(lambda found: f"{found[1]}: {new[found[1].lower()]}", definition.text)
