"""A table's past as it now stands, in pieces small enough to be read one at a time."""

from datetime import datetime
from typing import Generic, Protocol

from events.fields import Value
from events.table.actions import A
from events.table.hand import Hand
from events.table.log import Amendment, Step
from events.table.state import Position


class Slot(Value, Generic[A], frozen=True):
    """What an action's number names: after corrections, none, one or several steps."""

    number: int
    entered_at: datetime | None
    steps: tuple[Step[A], ...] = ()
    # Hands that it once opened and no longer does. If they come back, so do their numbers.
    retired: tuple[int, ...] = ()
    # A correction has no steps of its own, only these.
    amendments: tuple[Amendment[A], ...] = ()
    undoes: int | None = None

    @property
    def hands(self) -> tuple[int, ...]:
        return (*(step.hand for step in self.steps if step.opens and step.hand), *self.retired)


class Stretch(Value, Generic[A], frozen=True):
    """The slots from one moment with no hand open to the next, and the position that they start from."""

    first: int
    position: Position
    pot: int = 0
    slots: tuple[Slot[A], ...] = ()

    @property
    def end(self) -> int:
        """Where the next stretch starts."""
        return self.first + len(self.slots)


class Archive(Protocol):
    def hand(self, number: int) -> Hand | None: ...

    def stretch(self, slot: int) -> Stretch:
        """The finished stretch that holds the slot."""


class History:
    """Hands and stretches filed in memory, over an archive of those that were filed before."""

    def __init__(self, archive: Archive | None = None) -> None:
        self.archive = archive
        self.hands: dict[int, Hand] = {}
        self._by_slot: dict[int, Stretch] = {}

    def hand(self, number: int) -> Hand | None:
        return self.hands.get(number) or (self.archive.hand(number) if self.archive else None)

    def stretch(self, slot: int) -> Stretch:
        return (
            self._by_slot[slot] if slot in self._by_slot or not self.archive else self.archive.stretch(slot)
        )

    def file(self, stretch: Stretch) -> None:
        """It replaces the stretches that it overlaps, which a correction always goes through whole."""
        self._by_slot.update(dict.fromkeys(range(stretch.first, stretch.end), stretch))

    def stretches(self, before: int) -> list[Stretch]:
        """Those filed here, up to the one that is under way."""
        return [s for slot, s in sorted(self._by_slot.items()) if slot == s.first < before]
