"""A table through time: `record` decides an action, and `apply` takes in an event."""

from collections.abc import Iterator
from datetime import datetime
from typing import Generic

from msgspec.structs import replace

from events import limits
from events.fields import Value
from events.games.actions import Action
from events.ledger.transfers import POT, net
from events.refusal import Refusal
from events.table.actions import A, AboutHand, Close, Correct, Dispute, Ruling, Undo
from events.table.corrections import decide_correction
from events.table.deciding import decide, require_lawful
from events.table.hand import Hand
from events.table.history import Archive, History, Slot, Stretch
from events.table.log import Correction, Opening, Step
from events.table.retracing import Replaying
from events.table.sitting import Sitting
from events.table.state import Table, opened


class Marks(Value, frozen=True):
    """The highest hand and ledger numbers in use, and the version at which the table closed."""

    hands: int = 0
    entries: int = 0
    closed_at: int | None = None


class Head(Value, frozen=True):
    """All that the next action needs, unless it reaches into the past. Immutable, so safe to cache."""

    table: Table
    under_way: Stretch
    marks: Marks

    @property
    def version(self) -> int:
        """The opening is version 1, so action n makes version n + 1."""
        return self.under_way.end


class Snapshot(Value, Generic[A], frozen=True):
    """A head without the game's own state, which is rebuilt from the open hand and so is never stored."""

    opening: Opening
    under_way: Stretch[A]
    marks: Marks
    balances: dict[str, int]
    corrections: tuple[int, ...]


class Timeline(Sitting):
    def __init__(self, head: Head, archive: Archive | None = None) -> None:
        super().__init__(head.table, head.under_way, History(archive))
        self.marks = head.marks
        # How much of the past has been read, which one request could otherwise make quadratic.
        self.looked_back = 0

    @classmethod
    def opening(cls, opening: Opening) -> "Timeline":
        table = opened(opening)
        return cls(Head(table, Stretch(1, table.position), Marks()))

    @property
    def head(self) -> Head:
        return Head(self.table, self.under_way, self.marks)

    @property
    def version(self) -> int:
        return self.next_slot

    def stretch(self, slot: int) -> Stretch:
        stretch = super().stretch(slot)
        self.looked_back += len(stretch.slots)
        return stretch

    def hands(self) -> Iterator[Hand]:
        return filter(None, map(self.hand, range(1, self.marks.hands + 1)))

    def record(
        self, action: Action, at: datetime | None = None, *, may_rule: bool = True
    ) -> Step | Correction:
        """Decides the action and takes in its event. A refusal leaves the timeline as it was."""
        if isinstance(action, AboutHand) and (hand := self.hand(action.hand)):
            self.looked_back += len(hand.steps)
            # Or a viewer could use up the table's actions.
            if isinstance(action, Dispute) and len(hand.open_disputes) >= limits.OPEN_DISPUTES_OF_A_HAND:
                waiting = f"Hand {hand.number} already has {limits.OPEN_DISPUTES_OF_A_HAND} disputes"
                raise Refusal("too_many_disputes", f"{waiting} waiting for a ruling.")
        if self.looked_back > limits.LOOKING_BACK:
            most = (
                f"Corrections sent together may go back over at most {limits.LOOKING_BACK:,} actions in all"
            )
            raise Refusal("too_many_corrections", f"{most}. Send the rest separately.")
        event = self.decided(action, may_rule=may_rule)
        self.apply(event, at)
        return event

    def decided(self, action: Action, *, may_rule: bool = True) -> Step | Correction:
        mends = isinstance(action, Correct | Undo | AboutHand | Close)
        if self.next_slot > limits.ACTIONS_AT_A_TABLE + mends * limits.ROOM_TO_MEND:
            most = f"A table takes at most {limits.ACTIONS_AT_A_TABLE:,} actions"
            raise Refusal("table_full", f"{most}. Close it and open another.")
        hands, entries = self.marks.hands, self.marks.entries
        if isinstance(action, Correct | Undo):
            return decide_correction(self, action, hands=hands, entries=entries, may_rule=may_rule)
        if isinstance(action, Ruling) and not may_rule:
            raise Refusal("forbidden", "Only an owner may make a ruling.")
        step = decide(self.table, action, self.next_slot, hands + 1, self.hand)
        require_lawful(self.table, step)
        return replace(step, entries=tuple(range(entries + 1, entries + 1 + len(step.outcome.transfers))))

    def apply(self, event: Step | Correction, at: datetime | None) -> None:
        if isinstance(event, Step):
            self.take(event, at)
            self.seal(Slot(event.slot, at, (event,)))
            if event.opens or event.entries:
                self._mark(event.hand or 0, self.marks.entries + len(event.entries))
        else:
            balances = net((entry.transfer for entry in event.entries), self.table.balances)
            table, under_way = Replaying(self, event).present()
            self.resume(replace(table, balances=balances), under_way)
            self.seal(Slot(event.slot, at, amendments=event.amendments, undoes=event.undoes))
            hands = [step.hand or 0 for steps in event.revised.values() for step in steps]
            self._mark(max(hands, default=0), self.marks.entries + len(event.entries))
        if self.table.position.closed == (self.marks.closed_at is None):
            self.marks = replace(self.marks, closed_at=self.version if self.table.position.closed else None)

    def _mark(self, hand: int, entries: int) -> None:
        self.marks = Marks(max(self.marks.hands, hand), entries, self.marks.closed_at)


def snapshot_of(head: Head) -> Snapshot:
    table = head.table
    corrections = table.hand.corrections if table.hand else ()
    return Snapshot(table.opening, head.under_way, head.marks, table.balances, corrections)


def restored(snapshot: Snapshot) -> Head:
    stretch = snapshot.under_way
    table = replace(opened(snapshot.opening), position=stretch.position, balances={POT: stretch.pot})
    sitting = Sitting(table, stretch, History())
    for slot in stretch.slots:
        for step in slot.steps:
            sitting.take(step, slot.entered_at)
    hand = sitting.table.hand and replace(sitting.table.hand, corrections=snapshot.corrections)
    return Head(replace(sitting.table, balances=snapshot.balances, hand=hand), stretch, snapshot.marks)
