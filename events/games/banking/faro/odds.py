"""A bet's exact expected value, if it is left until it is settled.

Every order of the unseen cards is equally likely. The orders are counted here; what each pays comes
from `settling`, as in play.
"""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import permutations

from events.games.banking.faro.actions import CALL, HIGH_CARD
from events.games.banking.faro.hand import PACK, FaroHand, LayoutWager
from events.games.banking.faro.settling import Fall, fate_of, fate_of_fall, fate_when_left

# How many unseen cards each covered rank has, in ascending order. Which rank has which cannot matter.
Cover = tuple[int, ...]
Chances = dict[Fall, Fraction]


def expected_gain(hand: FaroHand, wager: LayoutWager) -> Fraction:
    """To the punter, in chips. A soda yet to come is like any other card that is never played."""
    if wager.on == CALL:
        fates = [fate_of(hand, wager, *turn) for turn in permutations(hand.unseen(), 2)]
        return Fraction(sum(fate[1] for fate in fates if fate), len(fates))

    left, unseen = hand.left(), PACK - len(hand.cards)
    if wager.on == HIGH_CARD:
        split = Fraction(sum(count * (count - 1) for count in left.values()), unseen * (unseen - 1))
        coming: tuple[Chances, ...] = ({"split": split, "bank": (1 - split) / 2, "punters": (1 - split) / 2},)
    else:
        coming = _first_falls(tuple(sorted(left[rank] for rank in wager.covered if left[rank])), unseen)

    gain, waiting = Fraction(0), Fraction(1)
    for turn, chances in zip(range(hand.turns_dealt + 1, hand.variant.turns + 1), coming, strict=False):
        for fall, chance in chances.items():
            gain += chance * fate_of_fall(hand, wager, fall, turn)[1]
            waiting -= chance
    return gain + waiting * fate_when_left(hand, wager)[1]


@lru_cache(maxsize=1024)
def _first_falls(cover: Cover, unseen: int) -> tuple[Chances, ...]:
    """For each turn to come, the chances that it is the first to decide the bet, and how."""
    turns: list[Chances] = []
    waiting = Counter({cover: 1})  # the ways in which the turns so far can leave the bet undecided
    deals = 1
    for cards in range(unseen, 1, -2):
        deals *= cards * (cards - 1)
        singles = splits = 0
        still_waiting: Counter[Cover] = Counter()
        for counts, ways in waiting.items():
            covered = sum(counts)
            others = cards - covered
            singles += ways * covered * others
            splits += ways * sum(count * (count - 1) for count in counts)
            if others > 1:
                still_waiting[counts] += ways * others * (others - 1)
            for after, pairs in _stand_offs(counts):
                still_waiting[after] += ways * pairs
        single = Fraction(singles, deals)
        turns.append({"bank": single, "punters": single, "split": Fraction(splits, deals)})
        waiting = still_waiting
    return tuple(turns)


@cache  # thirteen ranks of up to four cards make only 2,380 covers
def _stand_offs(cover: Cover) -> tuple[tuple[Cover, int], ...]:
    """What can be left after two different covered ranks are dealt, and the pairs of cards that leave it."""
    pairs: Counter[Cover] = Counter()
    for first, second in permutations(range(len(cover)), 2):
        after = (count - (place in (first, second)) for place, count in enumerate(cover))
        pairs[tuple(sorted(filter(None, after)))] += cover[first] * cover[second]
    return tuple(pairs.items())
