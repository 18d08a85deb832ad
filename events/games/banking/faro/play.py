"""Deciding the soda, the turns, and which bets and rides the layout takes."""

from collections.abc import Sequence

from events import limits
from events.games.banking.faro.actions import CALL, Ride
from events.games.banking.faro.hand import OF_A_RANK, PACK, FaroHand, LayoutWager
from events.games.banking.faro.settling import fate_of
from events.games.banking.wagers import settled, staked, together
from events.games.cards import require_count
from events.games.outcome import NOTHING, Outcome
from events.languages import message
from events.refusal import Refusal


def show_soda(hand: FaroHand) -> Outcome:
    if not hand.awaits_soda:
        raise Refusal("wrong_phase", message("faro.soda_shown"))
    return NOTHING


def deal_turn(hand: FaroHand, cards: Sequence[str]) -> Outcome:
    if hand.awaits_soda:
        raise Refusal("wrong_phase", message("faro.soda_first"))
    require_count(cards, 2, message("faro.a_turn"))
    for rank in cards:
        if hand.cards.count(rank) + cards.count(rank) > OF_A_RANK:
            raise Refusal("duplicate_card", message("faro.fifth_of_a_rank", rank=rank))
    bank, punters = cards
    fates = ((wager, fate_of(hand, wager, bank, punters)) for wager in hand.wagers)
    return together(
        (settled(wager, hand.banker, fate) for wager, fate in fates if fate),
        ends="scored" if hand.turns_dealt + 1 == hand.variant.turns else None,
    )


def let_ride(hand: FaroHand, ride: Ride) -> Outcome:
    won = next((wager for wager in hand.may_ride() if wager.id == ride.bet), None)
    if won is None:
        raise Refusal("illegal_bet", message(f"faro.cannot_ride.{_why_not(hand, ride.bet)}"))
    wager = won.riding(ride.on, paix=ride.paix)
    require_playable(hand, wager)
    if wager.stake > limits.AMOUNT:
        raise Refusal("stake_out_of_range", message("faro.ride_too_large", most=limits.AMOUNT))
    return staked(wager, "bet_ridden")


def _why_not(hand: FaroHand, bet: str) -> str:
    if bet not in hand.ids:
        return "unknown"
    if any(wager.id == bet for wager in hand.wagers):
        return "open"
    return "punter_left" if any(wager.id == bet for wager in hand.winners) else "no_winnings"


def require_playable(hand: FaroHand, wager: LayoutWager) -> None:
    if wager.on == CALL:
        _require_callable(hand, wager)
    elif wager.order is not None:
        raise Refusal("invalid_action", message("faro.order_without_call"))
    covered = wager.covered
    if covered and all(hand.cards.count(rank) == OF_A_RANK for rank in covered):
        raise Refusal("dead_rank", message("faro.dead_rank", ranks=covered))
    if wager.on in hand.ranks_staked(wager.player):
        raise Refusal("already_staked", message("faro.already_staked", player=wager.player, rank=wager.on))


def _require_callable(hand: FaroHand, call: LayoutWager) -> None:
    if call.copper:
        raise Refusal("illegal_bet", message("faro.coppered_call"))
    if (left := PACK - len(hand.cards)) != 3:
        raise Refusal("illegal_bet", message("faro.call_too_soon", left=left))
    if not (last_three := hand.last_three()):
        raise Refusal("illegal_bet", message("faro.nothing_to_call"))
    if sorted(call.order or ()) != sorted(last_three):
        raise Refusal("illegal_bet", message("faro.wrong_call", cards=last_three))
