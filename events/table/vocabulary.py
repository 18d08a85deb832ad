"""The actions that a table of a given game takes, as types from which decoders and schemas are made."""

import operator
from collections.abc import Iterable
from functools import lru_cache, reduce
from typing import Any

from events import limits
from events.games.actions import Action, Join, Leave
from events.games.game import AnyGame
from events.table import actions as common
from events.table.log import Correction, Event, Opening

OPENED = "table.open"
CORRECTED = ("table.correct", "table.undo")

_AT_EVERY_TABLE = (
    Join,
    Leave,
    common.ThrowIn,
    common.Adjust,
    common.BuyIn,
    common.CashOut,
    common.Close,
    common.AcceptEvidence,
    common.SetAsideEvidence,
    common.Ruling,
)


def _union(kinds: Iterable[Any]) -> Any:
    return reduce(operator.or_, kinds)


def _of(generic: Any, parameter: Any) -> Any:
    return generic[parameter]


@lru_cache(limits.CACHED_TYPES)
def in_a_slot(game: AnyGame) -> Any:
    """What a slot can hold, and so what a correction can put there."""
    with_cards = (_of(kind, _union(game.actions)) for kind in (common.Dispute, common.Evidence))
    return _union((*game.actions, *_AT_EVERY_TABLE, *with_cards, common.Open))


@lru_cache(limits.CACHED_TYPES)
def sendable(game: AnyGame) -> Any:
    """What a recorder can send."""
    kinds = [kind for kind in in_a_slot(game).__args__ if kind is not common.Open]
    return _union((*kinds, _of(common.Correct, in_a_slot(game)), common.Undo))


def event_type(game: AnyGame, event: Event) -> str:
    """`faro.turn` for an action of the game, `table.join` for one that every table takes."""
    if isinstance(event, Opening):
        return OPENED
    action: Action = event.action
    own = not isinstance(event, Correction) and type(action) in game.actions
    return f"{game.name if own else 'table'}.{action.kind()}"
