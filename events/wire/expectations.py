"""Actions may say which hand they were entered for, so that they are never applied to another."""

from typing import Annotated

from msgspec import Meta

from events.fields import Player, Value
from events.languages import Message, message
from events.refusal import Refusal
from events.table.actions import HandNumber
from events.table.state import Table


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


def _unmet(table: Table, expected: ExpectedHand | None) -> Message | None:
    hand = table.hand
    if expected is None:
        return message("expected.new_hand", hand=hand.number) if hand else None
    if hand is None or hand.number != expected.number:
        return message("expected.other_hand", hand=expected.number)
    if expected.dealer not in (None, hand.seating.dealer):
        return message(
            "expected.other_dealer", hand=hand.number, dealer=hand.seating.dealer, other=expected.dealer
        )
    if expected.players is not None and set(expected.players) != set(hand.players):
        return message("expected.other_players", hand=hand.number, players=hand.players)
    return None
