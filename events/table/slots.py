"""A table's actions as they stand after corrections. Filing an event here needs no knowledge of the game."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from datetime import datetime

from msgspec.structs import replace

from events.fields import Value
from events.games.actions import Action
from events.table.actions import Close
from events.table.hand import NEVER, Revised
from events.table.log import Amendment, Correction, Opening, Step


class Slot(Value, frozen=True):
    """What an action's number names: at first one step, and after corrections none, one or several."""

    number: int
    entered_at: datetime | None
    event: Step | Correction
    steps: tuple[Step, ...] = ()
    # The first step of each hand that it once opened. A hand that comes back gets its number back.
    removed: tuple[Step, ...] = ()

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple([step.action for step in self.steps])

    @property
    def correction(self) -> Correction | None:
        return self.event if isinstance(self.event, Correction) else None

    @property
    def undoes(self) -> int | None:
        return self.event.undoes if isinstance(self.event, Correction) else None

    @property
    def openers(self) -> list[Step]:
        return [step for step in self.steps + self.removed if step.opens]

    def holding(self, steps: tuple[Step, ...]) -> "Slot":
        removed = {step.hand: step for step in self.steps + self.removed if step.opens}
        for step in steps:
            if step.opens:
                removed.pop(step.hand, None)
        return Slot(self.number, self.entered_at, self.event, steps, tuple(removed.values()))


class Numbering(Value, frozen=True):
    """The highest hand and ledger numbers in use, and the version at which the table closed."""

    hands: int = 0
    entries: int = 0
    closed_at: int | None = None


class Slots:
    """From action `first` on. The slots before it are not needed until something reaches into the past."""

    def __init__(self, opening: Opening, first: int = 1, numbering: Numbering | None = None) -> None:
        self.opening = self._first_opening = opening
        self.first = self.next = first
        self.numbering = numbering or Numbering()
        self._by_number: dict[int, Slot] = {}
        self._revised: dict[int, Revised] = {}
        # The latest correction of the opening that was of more than the money, and so reached every hand.
        self._reopened = 0

    def __getitem__(self, number: int) -> Slot:
        return self._by_number[number]

    def since(self, number: int) -> Iterator[Slot]:
        return map(self._by_number.__getitem__, range(number, self.next))

    def before(self, number: int) -> "Slots":
        """As they stood when that action was recorded."""
        earlier = Slots(self._first_opening)
        for slot in map(self.__getitem__, range(1, number)):
            earlier.file(slot.event, slot.entered_at)
        return earlier

    def revised(self, hand: int, slot: int) -> Revised:
        """What corrections have done to the hand that opens in that slot."""
        revised = self._revised.get(hand, NEVER)
        return (
            replace(revised, latest=self._reopened) if self._reopened > max(slot, revised.latest) else revised
        )

    def steps_after(self, correction: Correction) -> dict[int, tuple[Step, ...]]:
        """Of each slot that comes out differently, by a correction that has yet to be filed."""
        known = self._by_number
        return {n: steps for n, steps in correction.revised.items() if n in known} | {
            n: (replace(known[n].steps[0], opens=seating),)
            for n, seating in correction.redealt.items()
            if n in known
        }

    def amendments_by_hand(self, correction: Correction) -> dict[int | None, list[Amendment]]:
        """What such a correction does to each hand's own actions."""
        by_hand = defaultdict[int | None, list[Amendment]](list)
        for named in (one for one in correction.amendments if one.slot in self._by_number):
            steps = self[named.slot].steps, correction.revised.get(named.slot, self[named.slot].steps)
            for hand in {step.hand for some in steps for step in some}:
                was, now = (tuple(step.action for step in some if step.hand == hand) for some in steps)
                # One that changes nothing counts too, or a viewer could tell that a hidden card had stayed.
                if was != now or named.was == named.now:
                    by_hand[hand].append(Amendment(named.slot, was, now))
        return by_hand

    def file(self, event: Step | Correction, at: datetime | None) -> None:
        if isinstance(event, Step):
            self._by_number[event.slot] = Slot(event.slot, at, event, (event,))
            if event.opens or event.entries or type(event.action) is Close:
                self._count(event, (), (event,))
        else:
            self._by_number[event.slot] = Slot(event.slot, at, event)
            self._correct(event)
        self.next = event.slot + 1

    def _correct(self, correction: Correction) -> None:
        own, paid = self.amendments_by_hand(correction), {entry.hand for entry in correction.entries}
        revised = self.steps_after(correction)
        gone = [step for number in revised for step in self[number].steps]
        come = [step for steps in revised.values() for step in steps]
        places: dict[int | None, int] = {}
        for number, steps in revised.items():
            self._by_number[number] = self[number].holding(steps)
            places.update((step.hand, place) for place, step in enumerate(steps) if step.opens)
        self._count(correction, gone, come)
        for hand in filter(None, {*own, *(step.hand for step in gone + come)}):
            so_far = self._revised.get(hand, NEVER)
            self._revised[hand] = Revised(
                latest=correction.slot,
                corrected=so_far.corrected or hand in own,
                affected=so_far.affected or (hand in paid and hand not in own),
                place=places.get(hand, so_far.place),
            )
        if opening := correction.opening:
            if replace(opening, rate=None, stake=None) != replace(self.opening, rate=None, stake=None):
                self._reopened = correction.slot
            self.opening = opening

    def _count(self, event: Step | Correction, gone: Iterable[Step], come: Iterable[Step]) -> None:
        hands, closed_at = self.numbering.hands, self.numbering.closed_at
        for step in gone:
            if type(step.action) is Close:
                closed_at = None
        for step in come:
            hands = max(hands, step.hand or 0)
            if type(step.action) is Close:
                closed_at = self.numbering.closed_at or event.slot + 1
        self.numbering = Numbering(hands, self.numbering.entries + len(event.entries), closed_at)
