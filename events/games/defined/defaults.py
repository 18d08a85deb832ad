"""A result as it was meant, for an export: what was asked and left out has its default."""

from typing import Any

from msgspec.structs import asdict

from events.games.defined.definition import Definition
from events.games.defined.entering import playing
from events.games.particulars import Particulars
from events.games.study import Setting


def with_defaults(definition: Definition, setting: Setting[Any], entered: Particulars) -> Particulars:
    """A field that is worked out when left out stays empty, since that may take the table's earlier hands."""
    chosen, active = asdict(setting.rules), playing(definition, setting.players)
    for field in definition.fields:
        value = entered[field.name]
        if field.applies(chosen) and not field.derived:
            if field.kind == "numbers":
                value = dict.fromkeys(active, field.default) | (value or {})
            elif value is None:
                value = bool(field.default) if field.kind in ("yes_no", "players") else field.default
        chosen[field.name] = value
    return {name: chosen[name] for name in entered}
