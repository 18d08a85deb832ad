"""Actions may say which hand they were entered for, so that they are never applied to another."""

from typing import Annotated

from msgspec import Meta

from events.fields import Player, Value
from events.refusal import Refusal
from events.table.actions import HandNumber
from events.table.state import Table
from events.wording import listed


class ExpectedHand(Value, frozen=True, kw_only=True):
    number: HandNumber
    dealer: Player | None = None
    players: Annotated[tuple[Player, ...] | None, Meta(description="In any order.")] = None


class Expectation(Value, frozen=True):
    open_hand: Annotated[
        ExpectedHand | None,
        Meta(description="The hand that must be open before the first action, or null if none may be."),
    ]


def require_met(table: Table, expectation: Expectation) -> None:
    if reason := _unmet(table, expectation.open_hand):
        raise Refusal("wrong_hand", reason, open_hand=table.hand.number if table.hand else None)


def _unmet(table: Table, expected: ExpectedHand | None) -> str | None:
    hand = table.hand
    if expected is None:
        return f"This was entered as a new hand, but hand {hand.number} is still open." if hand else None
    if hand is None or hand.number != expected.number:
        return f"This was entered for hand {expected.number}, which is not open."
    if expected.dealer not in (None, hand.seating.dealer):
        return f"Hand {hand.number} was dealt by {hand.seating.dealer}, not by {expected.dealer}."
    if expected.players is not None and set(expected.players) != set(hand.players):
        return f"Hand {hand.number} is played by {listed(hand.players)}; this was entered for other players."
    return None
