"""Cards as people write them, and the checks that every pack needs.

A card is its canonical code: rank then suit (`10H`, `CC`), `T1` to `T21`, `FOOL` or `JOKER`.
"""

import re
from collections.abc import Collection, Container, Iterable
from typing import Annotated, Any

from msgspec import Meta

from events import limits
from events.fields import reads
from events.languages import Message, Words, message
from events.refusal import Refusal

SUITS = ("S", "H", "D", "C")
SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
TRUMPS = tuple(f"T{number}" for number in range(1, 22))
FOOL = "FOOL"
JOKER = "JOKER"
STANDARD_PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)

RANK_SPELLINGS = {**{rank: rank for rank in (*RANKS, "C")}, "T": "10", "1": "A", "V": "J"}
_SUIT_SYMBOLS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f")  # phones add a variation selector
_SPELLINGS = {
    **{spelling + suit: rank + suit for spelling, rank in RANK_SPELLINGS.items() for suit in SUITS},
    **{card: card for card in (*TRUMPS, FOOL, JOKER)},
    "EXCUSE": FOOL,
}
_SUIT_SPELLINGS = {
    **{suit: suit for suit in SUITS},
    **{name.upper(): suit for suit, name in SUIT_NAMES.items()},
    "SWORDS": "S",
    "CUPS": "H",
    "COINS": "D",
    "BATONS": "C",
}


def spelling(sent: str) -> str:
    return sent.strip().translate(_SUIT_SYMBOLS).upper()


def read_card(sent: object) -> str:
    if not isinstance(sent, str):
        raise ValueError(message("cards.must_be_a_card"))
    card = _SPELLINGS.get(spelling(sent))
    if card is None:
        raise Refusal("unknown_card", message("cards.no_such_card", sent=repr(sent[:20])))
    return card


def split_cards(sent: object) -> list[Any]:
    """The items of a JSON array, or of one string with spaces or commas."""
    items = re.findall(r"[^\s,]+", sent) if isinstance(sent, str) else sent
    if not isinstance(items, list):
        raise ValueError(message("cards.must_be_cards"))
    if len(items) > limits.ITEMS_IN_A_LIST:
        raise ValueError(message("cards.too_many", most=limits.ITEMS_IN_A_LIST))
    return items


def read_cards(sent: object) -> tuple[str, ...]:
    return tuple(map(read_card, split_cards(sent)))


def read_suit(sent: object) -> str:
    suit = _SUIT_SPELLINGS.get(spelling(sent)) if isinstance(sent, str) else None
    if suit is None:
        raise ValueError(message("cards.must_be_a_suit"))
    return suit


A_LIST_OR_A_STRING = {"anyOf": [{"type": "array", "items": {"type": "string"}}, {"type": "string"}]}

Card = Annotated[str, reads(read_card), Meta(extra_json_schema={"x-kind": "card"})]
Cards = Annotated[
    tuple[str, ...], reads(read_cards, A_LIST_OR_A_STRING), Meta(extra_json_schema={"x-kind": "cards"})
]
Suit = Annotated[str, reads(read_suit), Meta(extra_json_schema={"x-kind": "suit"})]


def rank_of(card: str) -> str:
    """Of a card in one of the four suits."""
    return card[:-1]


def suit_of(card: str) -> str:
    """Of a card in one of the four suits."""
    return card[-1]


def suit_name(suit: str) -> Message:
    """`spades` for S, and `trumps` for T."""
    return message(f"suit.{suit}")


def require_in_pack(cards: Iterable[str], pack: Container[str]) -> None:
    for card in cards:
        if card not in pack:
            raise Refusal("unknown_card", message("cards.not_in_pack", card=card))


def require_unseen(cards: Iterable[str], seen: Container[str] = ()) -> None:
    here: set[str] = set()
    for card in cards:
        if card in seen or card in here:
            raise Refusal("duplicate_card", message("cards.already_seen", card=card))
        here.add(card)


def require_count(cards: Collection[str], count: int, what: Words) -> None:
    """`what` starts the sentence: "A trick"."""
    if len(cards) != count:
        raise Refusal(
            "wrong_card_count", message("cards.wrong_count", what=what, count=count, given=len(cards))
        )
