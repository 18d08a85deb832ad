"""Who entered an action."""

from collections.abc import Collection

from msgspec import Struct

from events.store import log, recorders
from events.store.database import Connection
from events.store.recorders import Recorder as Recorder
from events.table.actions import AboutHand
from events.table.hand import Hand


class Author(Struct):
    """Of one of a hand's disputes, evidence and rulings."""

    action: int
    by: Recorder


def authors_in(db: Connection, table: str, hand: Hand) -> list[Author]:
    said = [step.slot for step in hand.steps if isinstance(step.action, AboutHand)]
    return [Author(*one) for one in sorted(authors(db, table, said).items())]


def authors(db: Connection, table: str, actions: Collection[int]) -> dict[int, Recorder]:
    """By the action's number."""
    entered = log.recorders(db, table, [number + 1 for number in actions])
    known = recorders.by_token(db, set(entered.values()))
    return {version - 1: known[id_] for version, id_ in entered.items()}
