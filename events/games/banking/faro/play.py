"""Deciding the soda, the turns, and which bets and rides the layout takes."""

from collections.abc import Sequence

from events import limits
from events.games.banking.faro.actions import CALL, Ride
from events.games.banking.faro.hand import OF_A_RANK, PACK, FaroHand, LayoutWager
from events.games.banking.faro.settling import fate_of
from events.games.banking.wagers import settled, staked, together
from events.games.cards import require_count
from events.games.outcome import NOTHING, Outcome
from events.refusal import Refusal
from events.wording import listed


def show_soda(hand: FaroHand) -> Outcome:
    if not hand.awaits_soda:
        raise Refusal("wrong_phase", "The soda has already been shown.")
    return NOTHING


def deal_turn(hand: FaroHand, cards: Sequence[str]) -> Outcome:
    if hand.awaits_soda:
        raise Refusal("wrong_phase", "The soda is shown before the first turn.")
    require_count(cards, 2, "A turn")
    for rank in cards:
        if hand.cards.count(rank) + cards.count(rank) > OF_A_RANK:
            raise Refusal("duplicate_card", f"That would be a fifth {rank}, and the pack has only four.")
    bank, punters = cards
    fates = ((wager, fate_of(hand, wager, bank, punters)) for wager in hand.wagers)
    return together(
        (settled(wager, hand.banker, fate) for wager, fate in fates if fate),
        ends="scored" if hand.turns_dealt + 1 == hand.variant.turns else None,
    )


def let_ride(hand: FaroHand, ride: Ride) -> Outcome:
    won = next((wager for wager in hand.may_ride() if wager.id == ride.bet), None)
    if won is None:
        raise Refusal(
            "illegal_bet", f"Only a bet that has just won can ride, and {_why_not(hand, ride.bet)}."
        )
    wager = won.riding(ride.on, paix=ride.paix)
    require_playable(hand, wager)
    if wager.stake > limits.AMOUNT:
        raise Refusal(
            "stake_out_of_range", f"No stake can be more than {limits.AMOUNT:,} chips, even riding."
        )
    return staked(wager, "bet_ridden")


def _why_not(hand: FaroHand, bet: str) -> str:
    if bet not in hand.ids:
        return f"there is no bet {bet} in this hand"
    if any(wager.id == bet for wager in hand.wagers):
        return f"bet {bet} is still open"
    if any(wager.id == bet for wager in hand.winners):
        return f"the punter who won bet {bet} has left"
    return f"bet {bet} has no winnings from the latest turn on the table"


def require_playable(hand: FaroHand, wager: LayoutWager) -> None:
    if wager.on == CALL:
        _require_callable(hand, wager)
    elif wager.order is not None:
        raise Refusal("invalid_action", "Only a call has an `order`.")
    covered = wager.covered
    if covered and all(hand.cards.count(rank) == OF_A_RANK for rank in covered):
        raise Refusal("dead_rank", f"Every {listed(covered)} has been shown, so that bet cannot be decided.")
    if wager.on in hand.ranks_staked(wager.player):
        raise Refusal("already_staked", f"{wager.player} already has a stake on their {wager.on}.")


def _require_callable(hand: FaroHand, call: LayoutWager) -> None:
    if call.copper:
        raise Refusal("illegal_bet", "A call cannot be coppered.")
    if (left := PACK - len(hand.cards)) != 3:
        raise Refusal("illegal_bet", f"A call is taken when three cards are left, and there are {left}.")
    if not (last_three := hand.last_three()):
        raise Refusal("illegal_bet", "The last three cards are all alike, so there is nothing to call.")
    if sorted(call.order or ()) != sorted(last_three):
        raise Refusal(
            "illegal_bet", f"A call's `order` must name the last three cards: {listed(last_three)}."
        )
