"""What each seat can expect from the rest of a hand, exactly, if nothing more is traded."""

from collections import defaultdict
from fractions import Fraction
from math import comb

from events.games.cards import STANDARD_PACK, suit_of
from events.games.speculation.hand import (
    ACE,
    FINE,
    FIVES_AND_JACKS,
    HEIGHT,
    SPARE_HAND,
    Hand,
    added,
    seat_to_turn,
)

# The stacks, the last to turn and the holder: all that decides who turns next.
Seating = tuple[tuple[int, ...], int, int]
# By the height of the best trump: how many sequences of cards lead here, and their fined cards in all.
Ways = dict[int, tuple[int, int]]


def prospects(hand: Hand) -> list[Fraction]:
    """By seat: the chips to come from the pot, less the fines still to be paid, on average."""
    if hand.rules.five_and_jack:
        return _prospects_with_fines(hand)
    return [hand.pot * chance for chance in chances(hand)]


def chances(hand: Hand) -> list[Fraction]:
    """By seat: the chance of the pot.

    It goes to the highest trump that was dealt, in whatever order the cards are turned. If that is
    not the best trump so far, it is equally likely to be any one card that is still to be shown.
    """
    to_show = sum(hand.stacks) + _spare_cards(hand)
    stands = _chance_to_stand(HEIGHT[hand.best], len(STANDARD_PACK) - len(hand.seen), to_show)
    a_card = (1 - stands) / (to_show or 1)
    return [stack * a_card + stands * (seat == hand.holder) for seat, stack in enumerate(hand.stacks)]


def _chance_to_stand(height: int, unseen: int, to_show: int) -> Fraction:
    return Fraction(comb(unseen - (ACE - height), to_show), comb(unseen, to_show))


def _spare_cards(hand: Hand) -> int:
    return SPARE_HAND if hand.rules.spare_hand else 0


def _prospects_with_fines(hand: Hand) -> list[Fraction]:
    """The Ace spares the cards behind it their fines, so now the order of turning matters.

    That order changes with each new holder. So count every sequence of cards, one turn at a time,
    merging those that lead to the same seating and best trump.
    """
    unseen = len(hand.unseen)
    fined = FIVES_AND_JACKS.intersection(hand.unseen)
    fined_trumps = {HEIGHT[card] for card in fined if suit_of(card) == suit_of(hand.best)}
    # The fined cards that cannot beat a trump of each height, before any more are turned.
    fined_losers = [len(fined) - sum(trump > height for trump in fined_trumps) for height in range(ACE)]

    expected = [Fraction(0)] * len(hand.players)
    sequences = 1
    reached: dict[Seating, Ways] = {(hand.stacks, hand.last, hand.holder): {HEIGHT[hand.best]: (1, 0)}}
    for _ in range(sum(hand.stacks)):
        following: dict[Seating, Ways] = defaultdict(dict)
        gains = [0] * len(hand.players)
        for (stacks, last, holder), by_height in reached.items():
            seat = seat_to_turn(stacks, last, holder)
            left = added(stacks, seat, -1)
            lower_ways = lower_fines = 0
            for height in range(min(by_height), ACE):
                if lower_ways:  # This trump is turned, and beats any lower one.
                    paid = lower_ways * (height in fined_trumps)
                    _count(following[left, seat, seat], height, lower_ways, lower_fines + paid)
                    gains[seat] -= FINE * paid
                ways, fines = by_height.get(height, (0, 0))
                losers = unseen - (ACE - height)
                if ways and losers:  # This trump is the best, and survives the card.
                    paid = ways * fined_losers[height] - fines
                    _count(following[left, seat, holder], height, ways * losers, fines * losers + paid)
                    gains[seat] -= FINE * paid
                lower_ways, lower_fines = lower_ways + ways, lower_fines + fines
            gains[seat] += hand.pot * lower_ways + FINE * lower_fines  # The Ace is turned.
        reached, sequences, unseen = following, sequences * unseen, unseen - 1
        expected = [so_far + Fraction(gain, sequences) for so_far, gain in zip(expected, gains, strict=True)]

    for (_, _, holder), by_height in reached.items():
        for height, (ways, fines) in by_height.items():
            stands = _chance_to_stand(height, unseen, _spare_cards(hand))
            expected[holder] += stands * Fraction(hand.pot * ways + FINE * fines, sequences)
    return expected


def _count(by_height: Ways, height: int, ways: int, fines: int) -> None:
    ways_before, fines_before = by_height.get(height, (0, 0))
    by_height[height] = (ways_before + ways, fines_before + fines)
