"""What a turn does to a bet."""

from collections.abc import Sequence
from typing import Literal

from events.games.banking.faro.actions import CALL, HIGH_CARD
from events.games.banking.faro.hand import FaroHand, LayoutWager
from events.games.banking.wagers import Fate
from events.games.cards import RANKS

# Whose card decides a bet, before any copper is looked at.
Fall = Literal["bank", "punters", "split"]


def fall_of(wager: LayoutWager, bank: str, punters: str) -> Fall | None:
    """None if neither card is covered, or two different ones are: a stand-off."""
    if wager.on == HIGH_CARD:
        if bank == punters:
            return "split"
        return "punters" if RANKS.index(punters) > RANKS.index(bank) else "bank"
    covered = wager.covered
    if bank == punters:
        return "split" if bank in covered else None
    if (bank in covered) == (punters in covered):
        return None
    return "bank" if bank in covered else "punters"


def fate_of_fall(hand: FaroHand, wager: LayoutWager, fall: Fall, turn: int) -> Fate:
    """`turn` counts from 1."""
    variant, half = hand.variant, wager.stake // 2
    if variant.fasse and turn == 1 and fall != "punters":
        return "bet_fasse", -half
    if fall == "split":
        return ("bet_split_half", -half) if hand.rules.split == "half" else ("bet_split", -wager.stake)
    if (fall == "bank") != wager.copper:
        return "bet_lost", -wager.stake
    if turn == variant.turns and not variant.last_card_pays:
        return "bet_last_card", 0
    return "bet_won", wager.stake


def fate_when_left(hand: FaroHand, wager: LayoutWager) -> Fate:
    """Of a bet that is still waiting after the last turn."""
    return ("bet_pocketed", -wager.stake) if hand.variant.pocket else ("bet_undecided", 0)


def call_odds(ranks: Sequence[str]) -> int:
    """To one. Two alike are a cat-hop."""
    return 4 if len(set(ranks)) == 3 else 2


def fate_of(hand: FaroHand, wager: LayoutWager, bank: str, punters: str) -> Fate | None:
    """On the hand's next turn. None if the bet stays."""
    if wager.on == CALL:
        # The call named the three cards that were left, so two in their places put the hock in its own.
        if wager.order and wager.order[:2] == (bank, punters):
            return "call_won", call_odds(wager.order) * wager.stake
        return "bet_lost", -wager.stake
    turn = hand.turns_dealt + 1
    if fall := fall_of(wager, bank, punters):
        return fate_of_fall(hand, wager, fall, turn)
    return fate_when_left(hand, wager) if turn == hand.variant.turns else None
