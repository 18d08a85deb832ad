"""Names that may be one person's. They are only ever offered: nothing here decides."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from difflib import SequenceMatcher
from typing import Any

# Each is compared with every other name.
MOST_COMPARED = 200


def misspellings(
    records: Iterable[Mapping[str, Any]], members: Mapping[str, str] | None = None
) -> dict[str, str]:
    """For each name in the records that is not a member's, any other that it is like.

    `members` leads from each of a club's spellings to its player's name. Two who play in one hand are two
    people. Of two new spellings the rarer is taken for the slip, and else the earlier, as having been mended.
    """
    members = members or {}
    known = {_bare(spelling): name for spelling, name in members.items()}
    exact = {spelling.casefold(): name for spelling, name in members.items()}
    hands, beside = Counter[str](), defaultdict[str, set[str]](set)
    for names, times in Counter(names for record in records for names in _hands(record)).items():
        names = tuple(exact.get(name.casefold(), name) for name in names)
        for name in names:
            hands[name] += times
            beside[name].update(names)
    new = [name for name in sorted(hands, key=hands.__getitem__) if name.casefold() not in exact][
        :MOST_COMPARED
    ]
    found = {}
    for place, name in enumerate(new):
        others = {_bare(other): other for other in new[place + 1 :]} | known
        if likely := _most_like(
            _bare(name), {bare: one for bare, one in others.items() if one not in beside[name]}
        ):
            found[name] = likely
    return found


def _hands(record: Mapping[str, Any]) -> list[tuple[str, ...]]:
    """Who plays together. Where the hands do not say, everybody at the table does."""
    dealt_in = (action.get("scores") or action.get("players") for action in record["actions"])
    return [tuple(names) for names in dealt_in if names] or [tuple(record["players"])]


def _bare(name: str) -> tuple[str, ...]:
    letters = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return tuple(re.findall(r"[^\W\d_]+|\d+", letters.casefold())) or (name,)


def _most_like(words: Sequence[str], others: Mapping[tuple[str, ...], str]) -> str | None:
    likeness, name = max(((_likeness(words, other), name) for other, name in others.items()), default=(0, ""))
    return name if likeness else None


def _likeness(one: Sequence[str], other: Sequence[str]) -> float:
    """Word by word, so that Ann B is not Ann C, nor Guest 1 Guest 2; but Ann may be Ann Smith."""
    if "".join(one) == "".join(other):
        return 1
    pairs = enumerate(zip(one, other, strict=False))
    return min(_of_words(*sorted(pair, key=len), may_be_an_initial=place > 0) for place, pair in pairs)


def _of_words(shorter: str, longer: str, *, may_be_an_initial: bool) -> float:
    if shorter == longer:
        return 0.95
    if shorter.isdecimal() or longer.isdecimal():
        return 0
    if longer.startswith(shorter) and (may_be_an_initial or len(shorter) > 2):
        return 0.8
    if len(longer) < 4 or len(longer) - len(shorter) > 2 or len(set(longer) ^ set(shorter)) > 3:
        return 0
    ratio = SequenceMatcher(None, shorter, longer).ratio()
    return ratio if ratio >= 0.8 or (ratio >= 0.75 and shorter[0] == longer[0]) else 0
