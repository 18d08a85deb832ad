"""What if: tables scored again under other house rules."""

from collections import Counter
from collections.abc import Iterator
from heapq import nlargest
from typing import Annotated, Any

from msgspec import Meta, Struct

from events.fields import Player
from events.languages import message
from events.ledger.transfers import difference
from events.projections import history, snapshots
from events.refusal import Refusal
from events.store import log, players
from events.store.database import Connection, one_snapshot
from events.table.hand import players_only
from events.table.opening import open_table
from events.table.what_if import Rescored, rescored
from workers.jobs import Run, Task

MOST_MOVED = 20
MOST_LISTED = 1_000


class PlayerDifference(Struct):
    actual: int
    what_if: int
    difference: int


class MovedHand(Struct):
    table_id: str
    hand: int
    differences: dict[Player, int]


class UnscoredHand(Struct):
    table_id: str
    hand: int
    code: str
    detail: str


class WhatIfResult(Struct):
    hands: Annotated[int, Meta(description="How many were scored again. The totals are of these alone.")]
    players: dict[Player, PlayerDifference]
    moved_most: list[MovedHand]
    not_allowed: Annotated[list[UnscoredHand], Meta(description=f"The first {MOST_LISTED:,}.")]
    not_allowed_count: int


class WhatIf(Task, frozen=True):
    kind = "what_if"
    tables: tuple[str, ...]
    # Options, laid in turn over each table's own.
    rules: tuple[dict[str, Any], ...]

    def run(self, run: Run) -> WhatIfResult:
        current = players.read_names(run.db, run.club_id or "").current
        actual: Counter[Player] = Counter()
        what_if: Counter[Player] = Counter()
        result = WhatIfResult(0, {}, [], [], 0)
        for done, table in enumerate(self.tables):
            run.progress(done / len(self.tables))
            for again in self._rescored(run.db, table):
                hand = again.hand
                if again.refusal:
                    result.not_allowed_count += 1
                    if len(result.not_allowed) < MOST_LISTED:
                        code, said = again.refusal
                        result.not_allowed.append(UnscoredHand(table, hand.number, code, str(said)))
                    continue
                scores = players_only(again.moved)
                actual.update({current(player): score for player, score in hand.scores.items()})
                what_if.update({current(player): score for player, score in scores.items()})
                result.hands += 1
                if any((differences := difference(scores, hand.scores)).values()):
                    result.moved_most.append(MovedHand(table, hand.number, differences))
            result.moved_most = nlargest(MOST_MOVED, result.moved_most, key=_distance)
        result.players = {p: PlayerDifference(actual[p], what_if[p], what_if[p] - actual[p]) for p in actual}
        return result

    def _rescored(self, db: Connection, table: str) -> Iterator[Rescored]:
        with one_snapshot(db):
            stream = log.find(db, table)
            if stream is None:
                raise Refusal("not_found", message("table.not_found"))
            present = snapshots.stored_present(db, stream)
            hands = history.hands(db, table, present)
        table_was = present.table
        try:
            opening = open_table(
                table_was.game, table_was.opening.players, table_was.opening.rules, *self.rules
            )
        except Refusal as refusal:
            return (
                Rescored(hand, {}, (refusal.code, refusal.said)) for hand in hands if hand.status == "scored"
            )
        return rescored(hands, opening)


def _distance(hand: MovedHand) -> int:
    return sum(map(abs, hand.differences.values()))
