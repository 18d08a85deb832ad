"""What not every recorder may do to a table's past."""

from events.refusal import Refusal
from events.table.actions import Dispute, Ruling
from events.table.log import Correction, Step
from events.table.replay import Replay
from events.table.slots import Slots


def require_no_owners_act(slots: Slots, past: Replay, event: Step | Correction) -> None:
    if isinstance(event, Step):
        if isinstance(event.action, Ruling):
            raise Refusal("forbidden", "Only an owner may make a ruling.")
        return
    if event.opening and event.opening.rules_version != slots.opening.rules_version:
        raise Refusal("forbidden", "Only an owner may have a table scored again under later rules.")
    revised = [
        step for number, steps in slots.steps_after(event).items() for step in (*slots[number].steps, *steps)
    ]
    placed = any(isinstance(action, Ruling) for change in event.amendments for action in change.now)
    if placed or any(hand and hand.ruling for hand in map(past.hand, {step.hand or 0 for step in revised})):
        raise Refusal("forbidden", "Only an owner may change a ruling or a hand that has been ruled on.")


def require_disputes_kept(event: Step | Correction) -> None:
    """Not asked of a record, which may tell of a time when a dispute could be removed."""
    for change in event.amendments if isinstance(event, Correction) else ():
        for action in change.was:
            if isinstance(action, Dispute) and change.now.count(action) < change.was.count(action):
                ends = "It cannot be removed: only an owner's ruling ends it"
                raise Refusal("forbidden", f"Action {change.slot} disputes hand {action.hand}. {ends}.")
