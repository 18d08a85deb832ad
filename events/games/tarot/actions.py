"""The actions that both tarot games have."""

from typing import Annotated, ClassVar

from msgspec import Meta

from events.fields import Player, reads
from events.games.actions import Action, Deal, Result
from events.games.cards import A_LIST_OR_A_STRING, Card, Cards, read_card, split_cards
from events.games.tarot.pack import UNKNOWN

# Bounds a house rule's value, so that no score can pass the limit on amounts.
Points = Annotated[int, Meta(ge=0, le=10_000)]


def _read_remembered(sent: object) -> tuple[str, ...]:
    return tuple(
        UNKNOWN if str(card).strip() in (UNKNOWN, "\uff1f") else read_card(card) for card in split_cards(sent)
    )


RememberedCards = Annotated[
    tuple[str, ...], reads(_read_remembered, A_LIST_OR_A_STRING), Meta(extra_json_schema={"x-kind": "cards"})
]


class TarotDeal(Deal, frozen=True, kw_only=True, tag="deal"):
    """Opens a hand, with the cards of as many players as are known."""

    example = {}

    hands: dict[Player, Cards] | None = None


class Speech(Action, frozen=True, kw_only=True):
    """What a player says in the auction."""

    # True of `contract`, which stands for a whole auction.
    final: ClassVar[bool] = False

    player: Player


class Bidding(Speech, frozen=True, kw_only=True):
    """A bid or a contract, to which each game adds its terms."""


class Pass(Speech, frozen=True, kw_only=True, tag="pass"):
    """A pass in turn."""

    example = {"player": "Cy"}


class Discard(Action, frozen=True, kw_only=True, tag="discard"):
    """The cards put away. Optional, before the first card is played."""

    example = {"player": "Ann", "cards": ["8D", "9D"]}

    player: Player
    cards: Cards


class PlayCard(Action, frozen=True, kw_only=True, tag="play"):
    """One card."""

    example = {"player": "Ben", "card": "KS"}

    player: Player
    card: Card


class PlayTrick(Action, frozen=True, kw_only=True, tag="trick"):
    """A whole trick in order of play.

    In evidence, `number` and `leader` place a trick on its own, and `?` is a card that nobody remembers.
    """

    example = {"cards": ["KS", "2S", "7S", "T4"]}

    cards: RememberedCards
    leader: Player | None = None
    number: Annotated[int, Meta(ge=1, le=24)] | None = None


class TarotResult(Result, frozen=True, kw_only=True):
    """A hand by its outcome."""

    declarer: Player | None = None
