"""Deciding a `correct` or an `undo`: which slots change, and the event that says what follows."""

from collections.abc import Iterator

from msgspec.structs import replace

from events.games.actions import Action
from events.refusal import Refusal
from events.table.actions import Change, Correct, Open, Undo
from events.table.history import Slot
from events.table.judging import Changes, Judging
from events.table.log import Amendment, Correction, Opening
from events.table.opening import amended, as_action, as_opening
from events.table.reposting import repost
from events.table.sitting import Sitting


def decide_correction(
    old: Sitting, action: Correct | Undo, *, hands: int, entries: int, may_rule: bool
) -> Correction:
    """`hands` and `entries` are the highest numbers in use."""
    undoes = _undone(old, action) if isinstance(action, Undo) else None
    changes = _named(old, action) if isinstance(action, Correct) else _restored(old, undoes or 0)
    opening = _opening(old, changes[0], restoring=bool(undoes)) if 0 in changes else None

    judging = Judging(old, opening or old.table.opening, changes, hands, restoring=bool(undoes))
    judging.retrace(slot for slot in changes if slot)
    if not may_rule and judging.touches_a_ruling():
        raise Refusal("forbidden", "Only an owner may change a ruling or a hand that has been ruled on.")

    changes = judging.changes
    revised, posted = repost(judging.before, judging.revised, entries)
    if isinstance(action, Correct):
        # As completed by the game, so that the record carries whatever the service supplied.
        action = replace(action, changes=tuple(Change(slot, now) for slot, now in changes.items()))
    amendments = tuple(Amendment(slot, _contents(old, slot), now) for slot, now in changes.items())
    return Correction(old.next_slot, action, amendments, revised, posted, opening, undoes)


def _named(old: Sitting, correct: Correct) -> Changes:
    changes: Changes = {}
    for change in correct.changes:
        if change.action in changes:
            raise Refusal("invalid_action", f"Action {change.action} is changed twice.")
        if change.action and _slot(old, change.action).amendments:
            advice = "`undo` it, or correct the actions that it changed"
            raise Refusal("invalid_action", f"Action {change.action} is itself a correction: {advice}.")
        changes[change.action] = change.actions
    return changes


def _undone(old: Sitting, undo: Undo) -> int:
    """The slot that an `undo` means. Repeated, it goes further back rather than undoing itself."""
    if undo.action:
        slot = _slot(old, undo.action)
        if not (slot.steps or slot.amendments):
            raise Refusal("invalid_action", f"Action {undo.action} has already been removed.")
        return undo.action
    undone: set[int] = set()
    for slot in _slots_backwards(old):
        if slot.number in undone:
            continue
        if slot.undoes:
            undone.add(slot.undoes)
        elif slot.steps or slot.amendments:
            return slot.number
    raise Refusal("wrong_phase", "There is nothing to undo.")


def _restored(old: Sitting, number: int) -> Changes:
    return {amendment.slot: amendment.was for amendment in old.slot(number).amendments} or {number: ()}


def _opening(old: Sitting, actions: tuple[Action, ...], *, restoring: bool) -> Opening:
    if len(actions) != 1 or not isinstance(change := actions[0], Open):
        raise Refusal("invalid_action", "Action 0 is the opening: replace it with one `open`.")
    return as_opening(old.table.game, change) if restoring else amended(old.table.opening, change)


def _slot(old: Sitting, number: int) -> Slot:
    if number >= old.next_slot:
        raise Refusal("invalid_action", f"There is no action {number}; the latest is {old.next_slot - 1}.")
    return old.slot(number)


def _contents(old: Sitting, number: int) -> tuple[Action, ...]:
    return (
        tuple(step.action for step in old.slot(number).steps) if number else (as_action(old.table.opening),)
    )


def _slots_backwards(old: Sitting) -> Iterator[Slot]:
    number = old.next_slot - 1
    while number:
        stretch = old.stretch(number)
        yield from reversed(stretch.slots)
        number = stretch.first - 1
