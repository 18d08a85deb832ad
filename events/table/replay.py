"""Going through a table's slots in order, to get its state and its hands. Nothing is decided here."""

from collections.abc import Iterable
from datetime import datetime

from msgspec.structs import replace

from events.table.hand import Hand
from events.table.log import Step
from events.table.slots import Slot, Slots
from events.table.state import Table, changes_only_the_play, evolve, hand_opened, scored


class Replay:
    def __init__(self, table: Table) -> None:
        self.table = table
        # All but the open one, which is the table's.
        self.hands: dict[int, Hand] = {}
        self._between_hands: list[Table | None] = []

    @property
    def next_slot(self) -> int:
        return len(self._between_hands) + 1

    def hand(self, number: int) -> Hand | None:
        hand = self.table.hand
        return hand if hand and hand.number == number else self.hands.get(number)

    def between_hands(self, slot: int) -> Table | None:
        """The table before that slot, unless a hand was open."""
        return self._between_hands[slot - 1]

    def through(self, slots: Iterable[Slot]) -> "Replay":
        # The hand and the table are made anew once for each run of cards, not for each card.
        moves: list[Step] = []
        play = self.table.play
        for slot in slots:
            self._between_hands.append(None if self.table.hand else self.table)
            for step in slot.steps:
                if changes_only_the_play(self.table, step):
                    play = self.table.game.evolve(play, step.action, step.outcome)
                    moves.append(step)
                else:
                    self._catch_up(moves, play)
                    self.take(step, slot.entered_at)
                    play = self.table.play
            if slot.removed:
                self.end(slot)
        self._catch_up(moves, play)
        return self

    def _catch_up(self, moves: list[Step], play: object) -> None:
        if moves and (hand := self.table.hand):
            self.table = replace(self.table, hand=replace(hand, steps=(*hand.steps, *moves)), play=play)
            moves.clear()

    def take(self, step: Step, at: datetime | None) -> None:
        self.table, ended = evolve(self.table, step, at)
        if ended:
            self.hands[ended.number] = ended
            self.table = scored(self.table, ended, ended.steps)
        elif step.hand and not (self.table.hand and self.table.hand.number == step.hand):
            past = self.hands[step.hand]
            self.hands[past.number] = replace(past, steps=(*past.steps, step))
            self.table = scored(self.table, past, [step])

    def end(self, slot: Slot) -> None:
        """After a slot's steps. A removed hand keeps its place, and can still be disputed."""
        for opener in slot.removed:
            hand = hand_opened(self.table, opener, slot.entered_at)
            self.hands[hand.number] = replace(hand, pot=0, removed=True)

    def rewound(self, slots: Slots, number: int) -> "Replay":
        """A copy that has yet to take that slot, nor any of a hand that was open then."""
        states = [*self._between_hands[:number], self.table][:number]
        while not (table := states.pop()) or table.hand:
            number -= 1
        earlier = Replay(table)
        earlier._between_hands, earlier.hands = states, dict(self.hands)
        later = {step.hand or 0 for slot in slots.since(number) for step in (*slot.steps, *slot.removed)}
        for hand in map(earlier.hands.pop, later & earlier.hands.keys()):
            if hand.slot < number:
                steps = tuple(step for step in hand.steps if step.slot < number)
                earlier.hands[hand.number] = replace(hand, steps=steps)
        return earlier
