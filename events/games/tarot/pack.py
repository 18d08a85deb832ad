"""The 78 cards, what they count and how they rank."""

from collections.abc import Iterable, Mapping

from events.games.cards import FOOL, SUITS, TRUMPS

TRUMP = "T"
PAGAT = "T1"
# In evidence, a card that nobody remembers.
UNKNOWN = "?"
PIPS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
COURTS = ("J", "C", "Q", "K")

# Lowest first.
SUIT_CARDS = {**{suit: tuple(rank + suit for rank in PIPS + COURTS) for suit in SUITS}, TRUMP: TRUMPS}
IN_SUIT = {suit: frozenset(cards) for suit, cards in SUIT_CARDS.items()}
# The Fool belongs to no suit.
SUIT = {card: suit for suit, cards in SUIT_CARDS.items() for card in cards} | {FOOL: ""}
PACK = frozenset(SUIT)

KINGS = frozenset("K" + suit for suit in SUITS)
HONOURS = frozenset({PAGAT, "T21", FOOL})
TRUMPS_AND_FOOL = IN_SUIT[TRUMP] | {FOOL}

POINTS = (
    dict.fromkeys(SUIT, 1)
    | {rank + suit: points for points, rank in enumerate(COURTS, 2) for suit in SUITS}
    | dict.fromkeys(HONOURS, 5)
)

# A card's height within its suit.
Ranking = Mapping[str, int]
RATIONAL: Ranking = {card: height for cards in SUIT_CARDS.values() for height, card in enumerate(cards)}
IRRATIONAL: Ranking = {
    **RATIONAL,
    **{rank + suit: height for suit in "HD" for height, rank in enumerate(reversed(PIPS))},
}

_PLACE = {card: place for place, card in enumerate(SUIT)}


def in_order(cards: Iterable[str]) -> tuple[str, ...]:
    """Suit by suit, then trumps, then the Fool."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))
