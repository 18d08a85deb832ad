"""What an `undo` means: which action it takes back, and what the slots hold without it."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import asdict, replace

from events.games.actions import Action
from events.languages import message
from events.refusal import Refusal
from events.table.actions import Dispute, Undo
from events.table.log import Amendment, Opening
from events.table.opening import priced
from events.table.slots import Slot, Slots

Contents = tuple[Action, ...]


def undone(slots: Slots, undo: Undo) -> Slot:
    """Repeated, a plain one goes further back rather than undoing itself."""
    if not undo.action:
        for slot in _in_force(slots, 1):
            undoable = [one for one in slot.actions if undo.overwrite or not isinstance(one, Dispute)]
            if undoable or (slot.correction and not slot.undoes):
                return slot
        raise Refusal("wrong_phase", message("mending.nothing_to_undo"))
    slot = slots[undo.action]
    if not (slot.steps or slot.correction):
        raise Refusal("invalid_action", message("mending.already_removed", entry=slot.number))
    if not undo.overwrite and not any(other is slot for other in _in_force(slots, slot.number)):
        raise Refusal("invalid_action", message("mending.already_taken_back", entry=slot.number))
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
    def without(contents: Contents) -> Contents | None:
        was, now = amendment.was, amendment.now
        if contents == now or was == now:
            return was if contents == now else contents
        while was and now and was[0] == now[0]:
            was, now = was[1:], now[1:]
        while was and now and was[-1] == now[-1]:
            was, now = was[:-1], now[:-1]
        for start in range(len(contents)):
            if now and contents[start : start + len(now)] == now:
                return (*contents[:start], *was, *contents[start + len(now) :])
        return None

    if (contents := without(slots[amendment.slot].actions)) is None:
        raise _changed_again(slots, correction, amendment.slot, lambda _, one: without(one.was) is not None)
    return contents


def opening_without(slots: Slots, correction: Slot, was: Opening, now: Opening) -> Opening:
    """Likewise for the opening, which the correction changed from `was` to `now`."""
    old, new = _terms(was), _terms(now)
    changed = [name for name in new if old.get(name, new[name]) != new[name]]

    def still_has_them(opening: Opening) -> bool:
        return all(_terms(opening)[name] == new[name] for name in changed)

    if not still_has_them(slots.opening):
        raise _changed_again(
            slots, correction, 0, lambda later, _: still_has_them(slots.before(later).opening)
        )
    rules = {name: old[is_rule, name] for is_rule, name in changed if is_rule}
    others = {name: old[is_rule, name] for is_rule, name in changed if not is_rule}
    return priced(replace(slots.opening, rules=slots.opening.rules | rules, **others))


def _terms(opening: Opening) -> dict[tuple[bool, str], Any]:
    """Each house rule apart, and each other part of the opening."""
    rules = {(True, name): value for name, value in opening.rules.items()}
    return rules | {(False, name): value for name, value in asdict(opening).items() if name != "rules"}


def _changed_again(
    slots: Slots, correction: Slot, number: int, could_before: Callable[[int, Amendment], bool]
) -> Refusal:
    """Names the latest correction of that slot before which it could still have been taken back."""
    later = filter(None, (slot.correction for slot in _in_force(slots, correction.number + 1)))
    changes = ((one.slot, change) for one in later for change in one.amendments if change.slot == number)
    culprit = next((slot for slot, change in changes if could_before(slot, change)), None)
    what = message("mending.entry" if number else "mending.opening", entry=number)
    said = message("mending.changed_again_by" if culprit else "mending.changed_again", by=culprit, what=what)
    return Refusal("invalid_action", said)
