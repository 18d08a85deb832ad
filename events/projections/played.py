"""The finished hands of a club's tables, read a table at a time. An open hand is never among them."""

from collections.abc import Iterator
from datetime import datetime, tzinfo
from typing import Any, Literal, NamedTuple

from events import days
from events.fields import Player
from events.games.game import AnyGame
from events.projections.summaries import Summary
from events.stats.hands import NO_HAND
from events.store.codec import decoder
from events.store.database import Connection
from events.table.hand import Hand
from events.table.state import opened


class Source(NamedTuple):
    """A table, with no more than its hands need."""

    id: str
    game: AnyGame
    rules: Any
    played_at: datetime

    @classmethod
    def of(cls, row: Summary) -> "Source":
        start = opened(row.opening)
        return cls(row.id, start.game, start.rules, row.played_at)


class Finished(NamedTuple):
    number: int
    status: Literal["scored", "thrown_in"]
    played_at: datetime
    scores: dict[Player, int]
    # None for the final counts of a table that has no hands.
    hand: Hand | None


def finished_at(db: Connection, table: Source, zone: tzinfo) -> Iterator[Finished]:
    """In order of play."""
    query = """
        SELECT by_count, ARRAY(
            SELECT body FROM hands WHERE table_id = id COLLATE "C" AND status IN ('scored', 'thrown_in')
        ) FROM tables WHERE id = %s
    """
    by_count, bodies = next(db.execute(query, [table.id], binary=True))
    if by_count:
        yield Finished(NO_HAND, "scored", table.played_at, by_count, None)
    hands: list[Hand] = list(map(decoder(Hand, table.game), bodies))
    for hand in sorted(hands, key=lambda hand: hand.order):
        assert hand.played_at, "a stored hand has at least its time of entry"
        status: Literal["scored", "thrown_in"] = "scored" if hand.status == "scored" else "thrown_in"
        yield Finished(hand.number, status, days.dated(hand.played_at, zone), hand.scores, hand)
