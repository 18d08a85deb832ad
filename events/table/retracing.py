"""Going back through the part of a table's past that a correction reaches, and no further."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from events.ledger.transfers import POT
from events.table.hand import Hand
from events.table.history import History, Slot, Stretch
from events.table.log import Correction, Opening, Step
from events.table.sitting import Sitting
from events.table.state import Table, opened


class Retracing(Sitting, ABC):
    """Starts at the stretch of each marked slot, and goes on until the table is back on its old course.

    A hand that it meets is rewound to that moment, and its later disputes, evidence and rulings are
    marked in turn. So the cost is that of the hands touched, however long the table.
    """

    def __init__(self, old: Sitting, history: History, opening: Opening) -> None:
        self.old = old
        self.blank = opened(opening)
        super().__init__(self.blank, Stretch(1, self.blank.position), history)
        # Anything but a new rate reaches every hand.
        self.reopened = replace(opening, rate=None) != replace(old.table.opening, rate=None)
        self.marked: set[int] = {1} if self.reopened else set()
        # Each hand that was met, as it was before the correction.
        self.rewound: dict[int, Hand | None] = {}
        self.reached_the_present = False

    @abstractmethod
    def revisit(self, slot: Slot, *, off_course: bool) -> tuple[Step, ...]:
        """Takes the slot's steps as they are to be now, and returns them."""

    def balances_before(self, stretch: Stretch) -> dict[str, int]:
        """Of the balances, `evolve` needs only the pot."""
        return {POT: stretch.pot}

    def on_course(self, stretch: Stretch) -> bool:
        table = self.table
        same = table.position == stretch.position and table.balances.get(POT, 0) == stretch.pot
        return same and table.hand is None and not self.reopened

    def retrace(self, slots: Iterable[int]) -> None:
        self.marked.update(slots)
        while self.marked and not self.reached_the_present:
            stretch = self.old.stretch(min(self.marked))
            position = self.blank.position if stretch.first == 1 else stretch.position
            table = replace(self.blank, position=position, balances=self.balances_before(stretch))
            self.resume(table, Stretch(stretch.first, position, stretch.pot))
            self._follow(stretch)

    def _follow(self, stretch: Stretch) -> None:
        present = self.old.under_way.first
        off_course = self.reopened
        while True:
            for slot in stretch.slots:
                off_course |= self._retake(slot, off_course=off_course)
            if stretch.first == present:
                self.reached_the_present = True
                return
            stretch = self.old.stretch(stretch.end)
            if self.on_course(stretch):
                return
            off_course = True

    def _retake(self, slot: Slot, *, off_course: bool) -> bool:
        for number in slot.hands:
            # Removed, unless the slot opens it again.
            if hand := self._rewind(number):
                self.history.hands[number] = replace(hand, steps=(), removed=True)
        for step in slot.steps:
            if step.hand:
                self.hand(step.hand)
        steps = self.revisit(slot, off_course=off_course)
        opens = {step.hand for step in steps if step.opens}
        self.seal(replace(slot, steps=steps, retired=tuple(n for n in slot.hands if n not in opens)))
        self.marked.discard(slot.number)
        return steps is not slot.steps

    def take(self, step: Step, at: datetime | None) -> None:
        if step.opens and step.hand:
            self.rewound.setdefault(step.hand, None)
        super().take(step, at)

    def hand(self, number: int) -> Hand | None:
        if number not in self.rewound:
            past = self.old.hand(number)
            if past is None or past.slot >= self.next_slot:
                return None
            self._rewind(number)
            steps = tuple(step for step in past.steps if step.slot < self.next_slot)
            self.history.hands[number] = replace(past, steps=steps)
        hand = super().hand(number)
        yet_to_open = hand and hand.removed and hand.slot >= self.next_slot
        return None if yet_to_open else hand

    def _rewind(self, number: int) -> Hand | None:
        hand = self.rewound[number] = self.old.hand(number)
        if hand:
            self.marked.update(step.slot for step in hand.steps if step.slot >= self.next_slot)
        return hand


class Replaying(Retracing):
    """Puts a stored correction's steps in place. Nothing is decided."""

    def __init__(self, old: Sitting, correction: Correction) -> None:
        super().__init__(old, old.history, correction.opening or old.table.opening)
        self.correction = correction
        self.changed_slots = {*correction.revised, *(change.slot for change in correction.amendments)} - {0}
        self.changed: set[int | None] = set()

    def revisit(self, slot: Slot, *, off_course: bool) -> tuple[Step, ...]:
        steps = self.correction.revised.get(slot.number, slot.steps)
        if slot.number in self.changed_slots or self.reopened:
            self.changed.update(step.hand for step in (*slot.steps, *steps))
        for step in steps:
            self.take(step, slot.entered_at)
        return steps

    def present(self) -> tuple[Table, Stretch]:
        """The table after the correction, but for its balances."""
        self.retrace(self.changed_slots)
        source = self if self.reached_the_present else self.old
        table = replace(source.table, opening=self.blank.opening)
        for number, before in self.rewound.items():
            if hand := self.hand(number):
                corrections = before.corrections if before else ()
                if number in self.changed:
                    corrections += (self.correction.slot,)
                hand = self.history.hands[number] = replace(hand, corrections=corrections)
                if table.hand and table.hand.number == number:
                    table = replace(table, hand=hand)
        return table, source.under_way
