"""What a table's log holds: one event for each action. These Structs are the stored format."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, Generic

from events.fields import Player, Value
from events.games.actions import Result
from events.games.outcome import NOTHING, Outcome
from events.games.study import AFRESH, Progress
from events.ledger.transfers import Transfer
from events.table.actions import (
    A,
    AcceptEvidence,
    Correct,
    Dispute,
    Evidence,
    Ruling,
    SetAsideEvidence,
    ThrowIn,
    Undo,
)

# The table's own actions that belong to a hand.
_FOR_THE_TABLE = frozenset({ThrowIn, Dispute, Evidence, AcceptEvidence, SetAsideEvidence, Ruling})


class Opening(Value, frozen=True):
    """Action 0. It holds the complete house rules, so that a later default never reaches this table."""

    game: str
    rules: dict[str, Any]
    players: tuple[Player, ...]
    rate: str | None = None
    # Given for a table that is entered afterwards; its hands then take this time, not that of their entry.
    played_at: datetime | None = None
    # The game's, when the table was opened or last scored again.
    rules_version: int = 1
    # Money for the game. A table that has one has a rate too, if only "0".
    stake: str | None = None
    # The whole text of a game that is data, so that no later edit or release reaches this table.
    definition: str | None = None


class Seating(Value, frozen=True):
    """Who deals a hand, and who is dealt in, from the dealer's next."""

    dealer: Player
    players: tuple[Player, ...]


class LedgerEntry(Value, frozen=True):
    """A numbered line of the table's ledger."""

    number: int
    transfer: Transfer
    hand: int | None = None
    reverses: int | None = None


class Step(Value, Generic[A], frozen=True):
    """An action, and all that was decided about it."""

    slot: int
    action: A
    hand: int | None = None
    opens: Seating | None = None
    outcome: Outcome = NOTHING
    # The ledger's number for each of the outcome's transfers.
    entries: tuple[int, ...] = ()
    # Of a step that opens a hand.
    progress: Progress = AFRESH

    def ledger(self) -> Iterator[LedgerEntry]:
        for number, transfer in zip(self.entries, self.outcome.transfers, strict=True):
            yield LedgerEntry(number, transfer, self.hand)

    @property
    def is_move(self) -> bool:
        """Whether the game decided it, rather than the table."""
        action = self.action
        if self.hand is None or type(action) in _FOR_THE_TABLE:
            return False
        return not isinstance(action, Result) or action.scores is None


class Amendment(Value, Generic[A], frozen=True):
    slot: int
    was: tuple[A, ...]
    now: tuple[A, ...]


class Correction(Value, Generic[A], frozen=True):
    """A `correct` or an `undo`, and all that follows from it, so that replaying it decides nothing."""

    slot: int
    action: Correct[A] | Undo
    amendments: tuple[Amendment[A], ...]
    # The new steps of each slot that came out differently, whether it was named or only follows.
    revised: dict[int, tuple[Step[A], ...]]
    # Reversals, then new transfers.
    entries: tuple[LedgerEntry, ...]
    opening: Opening | None = None
    undoes: int | None = None
    # Whole hands in which only the deal moved, which after a removed hand may be thousands.
    redealt: dict[int, Seating] = {}

    def ledger(self) -> Iterator[LedgerEntry]:
        return iter(self.entries)


Event = Opening | Step | Correction
