"""What not every recorder may do to a table's past."""

from msgspec.structs import replace

from events.languages import message
from events.refusal import Refusal
from events.table.actions import Dispute, Ruling, Weighing
from events.table.log import Correction, Step
from events.table.replay import Replay
from events.table.slots import Slots


def require_no_owners_act(slots: Slots, past: Replay, event: Step | Correction) -> None:
    if isinstance(event, Step):
        if isinstance(event.action, Ruling):
            raise Refusal("forbidden", message("owner_only.ruling"))
        if isinstance(event.action, Weighing):
            raise _not_the_arbiter()
        return
    for change in event.amendments:
        before, after = (
            [a for a in actions if isinstance(a, Weighing)] for actions in (change.was, change.now)
        )
        if before != after:
            raise _not_the_arbiter()
    if event.opening and event.opening.rules_version != slots.opening.rules_version:
        raise Refusal("forbidden", message("owner_only.rescoring"))
    revised = slots.steps_after(event)
    # A hand may only share a slot with the one that changes.
    was = [replace(step, entries=()) for number in revised for step in slots[number].steps]
    now = [replace(step, entries=()) for steps in revised.values() for step in steps]
    ruled = {
        number
        for number in {step.hand or 0 for step in was + now}
        if (one := past.hand(number)) and one.ruling
    }
    placed = any(
        isinstance(action, Ruling)
        for change in event.amendments
        for action in change.now
        if action not in change.was
    )
    if placed or [step for step in was if step.hand in ruled] != [step for step in now if step.hand in ruled]:
        raise Refusal("forbidden", message("owner_only.ruled_hand"))


def _not_the_arbiter() -> Refusal:
    return Refusal("forbidden", message("owner_only.evidence"))


def require_disputes_kept(event: Step | Correction) -> None:
    """Not asked of a record, which may tell of a time when a dispute could be removed."""
    for change in event.amendments if isinstance(event, Correction) else ():
        for action in change.was:
            if isinstance(action, Dispute) and change.now.count(action) < change.was.count(action):
                raise Refusal(
                    "forbidden", message("mending.dispute_stays", entry=change.slot, hand=action.hand)
                )
