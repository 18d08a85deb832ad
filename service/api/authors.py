"""Who entered an action."""

from collections.abc import Collection

from msgspec import Struct

from events.fields import Player
from events.store import log, tokens
from events.store.database import Connection
from events.store.tokens import Role
from events.table.actions import AboutHand
from events.table.hand import Hand


class Recorder(Struct):
    token_id: str
    role: Role
    player: Player | None


class Author(Struct):
    """Of one of a hand's disputes, evidence and rulings."""

    action: int
    by: Recorder


def authors_in(db: Connection, table: str, hand: Hand) -> list[Author]:
    said = [step.slot for step in hand.steps if isinstance(step.action, AboutHand)]
    return [Author(*one) for one in sorted(authors(db, table, said).items())]


def authors(db: Connection, table: str, actions: Collection[int]) -> dict[int, Recorder]:
    """By the action's number. The admin token and the commands count as an owner."""
    entered = log.recorders(db, table, [number + 1 for number in actions])
    known = {
        id_: Recorder(id_, token.role, token.player)
        for id_, token in tokens.by_id(db, set(entered.values())).items()
    }
    return {version - 1: known.get(id_) or Recorder(id_, "owner", None) for version, id_ in entered.items()}
