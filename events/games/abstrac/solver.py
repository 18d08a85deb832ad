"""Best play at Abstrac, by alpha-beta search to the end of the row.

A pile is a bit mask that holds each card twice: among its suit, where runs show, and among its rank,
where sets show. Four table look-ups then give both players' points, since one has what the other lacks.
No two lines of play reach the same piles, so a table of positions would never be hit.
"""

from collections.abc import Iterable, Sequence
from functools import cache

from events.games.abstrac.hand import Hand
from events.games.abstrac.scoring import PACK, RANKS, Kind, combinations, scores
from events.games.cards import JOKER, SUITS

BY_RANK = tuple(rank + suit for rank in RANKS for suit in SUITS)
BITS = {card: 1 << PACK.index(card) | 1 << 24 + BY_RANK.index(card) for card in PACK} | {JOKER: 0b11 << 48}
BEYOND_ANY_SCORE = 10_000


def margins(hand: Hand) -> dict[int, int]:
    """For each count that may be taken: the taker's score less the other's, with best play after it."""
    low_runs, high_runs, low_sets, high_sets = _tables()
    misere, end = hand.rules.misere, len(hand.row)
    cards_in_all = end + sum(map(len, hand.piles))
    takes = [
        [(at + count, _mask(hand.row[at : at + count])) for count in hand.counts if at + count <= end]
        for at in range(end)
    ]

    def after_take(at: int, taker: int, other: int, floor: int, ceiling: int) -> int:
        """The taker's margin, with the other to play; exact if it lies between floor and ceiling."""
        if at == end:
            both = (
                low_runs[taker & 0xFFF]
                + high_runs[taker >> 12 & 0xFFF]
                + low_sets[taker >> 24 & 0xFFF]
                + high_sets[taker >> 36 & 0xFFF]
            )
            cards = taker.bit_count() // 2
            ours, theirs = scores(both >> 8, cards, both & 0xFF, cards_in_all - cards, misere)
            return ours - theirs
        replies = takes[at]
        for place, (following, taken) in enumerate(replies):
            margin = -after_take(following, other | taken, taker, -ceiling, -floor)
            if margin < ceiling:
                # What was best at this point of the row is often best in the next line too. Trying
                # it first cuts the search many times over.
                replies.insert(0, replies.pop(place))
                if margin <= floor:
                    return margin
                ceiling = margin
        return ceiling

    taker, other = _mask(hand.piles[hand.seat]), _mask(hand.piles[1 - hand.seat])
    return {
        count: after_take(count, taker | taken, other, -BEYOND_ANY_SCORE, BEYOND_ANY_SCORE)
        for count, taken in takes[0]
    }


def _mask(cards: Iterable[str]) -> int:
    return sum(BITS[card] for card in cards)


@cache
def _tables() -> tuple[list[int], ...]:
    return (
        _table("run", PACK[:12]),
        _table("run", PACK[12:]),
        _table("set", BY_RANK[:12]),
        _table("set", BY_RANK[12:]),
    )


def _table(kind: Kind, cards: Sequence[str]) -> list[int]:
    """By which of the cards a player has: their points in the high byte, the other's in the low."""
    piles = ([card for bit, card in enumerate(cards) if mask >> bit & 1] for mask in range(1 << len(cards)))
    points = [sum(c.points for c in combinations(pile) if c.kind == kind) for pile in piles]
    return [ours << 8 | theirs for ours, theirs in zip(points, reversed(points), strict=True)]
