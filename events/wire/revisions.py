"""What each correction did to one hand."""

from collections.abc import Iterator
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from events.fields import Player
from events.ledger.transfers import net
from events.table.hand import players_only
from events.table.log import Amendment, Correction, Seating, Step
from events.table.slots import Slots


class Effect(Struct):
    """On this hand, whether the correction named it or only led to it."""

    scores: Annotated[dict[Player, int], Meta(description="The change to each.")]
    was: Annotated[Seating | None, Meta(description="Who dealt and played, if that changed.")] = None
    now: Seating | None = None


class Revision(NamedTuple):
    correction: Correction
    # Only the hand's own actions, though a slot may hold another's too; or else the opening.
    amendments: list[Amendment]
    effect: Effect


def revisions(slots: Slots, hand: int) -> Iterator[Revision]:
    """In order, leaving out the corrections that made no difference to it."""
    then = slots.before(1)
    for slot in slots.since(1):
        if correction := slot.correction:
            amendments = then.amendments_by_hand(correction).get(hand, [])
            moved = net(entry.transfer for entry in correction.entries if entry.hand == hand)
            effect = Effect({player: amount for player, amount in players_only(moved).items() if amount})
            for number, steps in then.steps_after(correction).items():
                was, now = _seating(hand, then[number].steps), _seating(hand, steps)
                if was and now and was != now:
                    effect.was, effect.now = was, now
            if amendments or effect.scores or effect.now:
                opening = [change for change in correction.amendments if change.slot == 0]
                yield Revision(correction, opening + amendments, effect)
        then.file(slot.event, slot.entered_at)


def _seating(hand: int, steps: tuple[Step, ...]) -> Seating | None:
    return next((step.opens for step in steps if step.hand == hand), None)
