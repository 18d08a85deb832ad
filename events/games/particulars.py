"""What a hand was, besides its scores: the contract, the card points, who declared. Exports show these."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

from msgspec import inspect

from events.fields import Player
from events.games.actions import Action, Result

# Each is a number, a truth, a word, a player or a tuple of words; or a dict that gives each player theirs.
Particulars = dict[str, Any]


def names_in_results(actions: Iterable[type[Action]]) -> tuple[str, ...]:
    results = (kind for kind in actions if issubclass(kind, Result))
    return tuple(field.encode_name for kind in results for field in _own_fields(kind))


def of_result(result: Result, players: Sequence[Player]) -> Particulars:
    """A field that lists players says of each whether they are in it."""
    found: Particulars = {}
    for field in _own_fields(type(result)):
        value = getattr(result, field.name)
        if value is not None and _lists_players(field.type):
            value = {player: player in value for player in players}
        found[field.encode_name] = value
    return found


@cache
def _own_fields(kind: type[Result]) -> tuple[inspect.Field, ...]:
    struct = inspect.type_info(kind)
    assert isinstance(struct, inspect.StructType)
    return tuple(field for field in struct.fields if field.name not in Result.__struct_fields__)


def _lists_players(kind: inspect.Type) -> bool:
    match kind:
        case inspect.VarTupleType(item_type=inspect.Metadata(extra={"player": True})):
            return True
        case inspect.Metadata(type=inner) | inspect.UnionType(types=[inner, *_]):
            return _lists_players(inner)
    return False
