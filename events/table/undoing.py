"""What an `undo` means: which action it takes back, and what the slots hold without it."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from events.games.actions import Action
from events.refusal import Refusal
from events.table.actions import Dispute, Undo
from events.table.log import Amendment, Opening
from events.table.slots import Slot, Slots

Contents = tuple[Action, ...]


def undone(slots: Slots, undo: Undo) -> Slot:
    """Repeated, a plain one goes further back rather than undoing itself."""
    if not undo.action:
        for slot in _in_force(slots, 1):
            undoable = [one for one in slot.actions if undo.overwrite or not isinstance(one, Dispute)]
            if undoable or (slot.correction and not slot.undoes):
                return slot
        raise Refusal("wrong_phase", "There is nothing to undo.")
    slot = slots[undo.action]
    if not (slot.steps or slot.correction):
        raise Refusal("invalid_action", f"Action {slot.number} has already been removed.")
    if not undo.overwrite and not any(other is slot for other in _in_force(slots, slot.number)):
        raise Refusal("invalid_action", f"Action {slot.number} has already been taken back.")
    return slot


def _in_force(slots: Slots, earliest: int) -> Iterator[Slot]:
    """The latest first, leaving out those that have been taken back."""
    taken_back: set[int | None] = set()
    for number in range(slots.next - 1, earliest - 1, -1):
        if number not in taken_back:
            yield (slot := slots[number])
            taken_back.add(slot.undoes)


def contents_without(slots: Slots, slot: Slot, *, overwrite: bool) -> dict[int, Contents]:
    """Of the slots that it changed. What other corrections have put there since stays."""
    if not slot.correction:
        return {slot.number: () if overwrite else _added_to(slot)}
    amendments = [amendment for amendment in slot.correction.amendments if amendment.slot]
    return {one.slot: one.was if overwrite else _reverted(one, slots, slot) for one in amendments}


def _added_to(slot: Slot) -> Contents:
    """All but the action that was recorded there, or else what it was corrected to."""
    first = slot.event
    own = [step for step in slot.steps if step.action == first.action][:1]
    own = own or [step for step in slot.steps if step.hand == getattr(first, "hand", None)]
    return tuple(step.action for step in slot.steps if own and not any(step is one for one in own))


def _reverted(amendment: Amendment, slots: Slots, correction: Slot) -> Contents:
    was, now, contents = amendment.was, amendment.now, slots[amendment.slot].actions
    if contents == now:
        return was
    if was == now:
        return contents
    while was and now and was[0] == now[0]:
        was, now = was[1:], now[1:]
    while was and now and was[-1] == now[-1]:
        was, now = was[:-1], now[:-1]
    for start in range(len(contents)):
        if now and contents[start : start + len(now)] == now:
            return (*contents[:start], *was, *contents[start + len(now) :])
    raise _changed_again(slots, correction, amendment.slot)


def opening_without(slots: Slots, correction: Slot, was: Opening, now: Opening) -> Opening:
    """Likewise for the opening, which the correction changed from `was` to `now`."""

    def reverted(was: Any, now: Any, current: Any) -> Any:
        if was == now or current == now:
            return current if was == now else was
        if not isinstance(current, dict):
            raise _changed_again(slots, correction, 0)
        return {name: reverted(was.get(name, one), now.get(name, one), one) for name, one in current.items()}

    return Opening(**reverted(asdict(was), asdict(now), asdict(slots.opening)))


def _changed_again(slots: Slots, correction: Slot, number: int) -> Refusal:
    later = (slot.correction for slot in _in_force(slots, correction.number))
    again = next(one for one in later if one and any(change.slot == number for change in one.amendments))
    what = f"action {number}" if number else "the opening"
    advice = "Take that back first, or correct it afresh"
    return Refusal(
        "invalid_action", f"A later correction, action {again.slot}, changed {what} again. {advice}."
    )
