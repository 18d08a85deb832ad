"""Going through a table's steps in order, filing each hand and stretch as it ends."""

from datetime import datetime

from msgspec.structs import replace

from events.ledger.transfers import POT
from events.table.hand import Hand
from events.table.history import History, Slot, Stretch
from events.table.log import Step
from events.table.state import Table, evolve


class Sitting:
    def __init__(self, table: Table, stretch: Stretch, history: History) -> None:
        self.history = history
        self.resume(table, stretch)

    def resume(self, table: Table, stretch: Stretch) -> None:
        self.table = table
        self._start = stretch
        self._slots = list(stretch.slots)

    @property
    def under_way(self) -> Stretch:
        return replace(self._start, slots=tuple(self._slots))

    @property
    def next_slot(self) -> int:
        return self._start.first + len(self._slots)

    def hand(self, number: int) -> Hand | None:
        hand = self.table.hand
        return hand if hand and hand.number == number else self.history.hand(number)

    def take(self, step: Step, at: datetime | None) -> None:
        table = evolve(self.table, step, at)
        hand = table.hand
        if hand and hand.number == step.hand:
            # An open hand is filed too when it is disputed, so that the dispute can be listed.
            if step.outcome.ends or not step.is_move:
                self.history.hands[hand.number] = hand
            if step.outcome.ends:
                table = replace(table, hand=None, play=None)
        elif step.hand and (past := self.hand(step.hand)):
            self.history.hands[past.number] = replace(past, steps=(*past.steps, step))
        self.table = table

    def seal(self, slot: Slot) -> None:
        """After taking all of its steps."""
        self._slots.append(slot)
        if self.table.hand is None:
            finished = self.under_way
            self.history.file(finished)
            self.resume(
                self.table, Stretch(finished.end, self.table.position, self.table.balances.get(POT, 0))
            )

    def stretch(self, slot: int) -> Stretch:
        return self.under_way if slot >= self._start.first else self.history.stretch(slot)

    def slot(self, number: int) -> Slot:
        stretch = self.stretch(number)
        return stretch.slots[number - stretch.first]
