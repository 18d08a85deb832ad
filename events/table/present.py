"""All that a table's next action needs, unless it reaches into the past. Its size does not grow."""

from typing import Generic

from msgspec.structs import replace

from events.fields import Value
from events.table.actions import A
from events.table.hand import Hand
from events.table.log import Opening
from events.table.slots import Numbering
from events.table.state import Position, ScoredBeside, Table, opened


class Present(Value, frozen=True):
    """Immutable, so safe to cache. The opening is version 1, so action n makes version n + 1."""

    table: Table
    version: int
    numbering: Numbering


class Snapshot(Value, Generic[A], frozen=True):
    """The same without the game's own state, which follows from the open hand and so is never stored."""

    opening: Opening
    position: Position
    balances: dict[str, int]
    scored_beside: ScoredBeside
    hand: Hand[A] | None
    version: int
    numbering: Numbering


def snapshot_of(present: Present) -> Snapshot:
    table = present.table
    return Snapshot(
        table.opening,
        table.position,
        table.balances,
        table.scored_beside,
        table.hand,
        present.version,
        present.numbering,
    )


def restored(snapshot: Snapshot) -> Present:
    table, hand = opened(snapshot.opening), snapshot.hand
    play = hand and table.game.replayed(hand.transcript(table.rules))
    table = replace(
        table,
        position=snapshot.position,
        balances=snapshot.balances,
        scored_beside=snapshot.scored_beside,
        hand=hand,
        play=play,
    )
    return Present(table, snapshot.version, snapshot.numbering)
