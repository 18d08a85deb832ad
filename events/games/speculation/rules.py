"""Speculation's house rules, and the actions that record a hand."""

from typing import Annotated

from msgspec import Meta

from events.fields import Count, Player, Positive
from events.games.actions import Action, Deal
from events.games.cards import Card, Cards
from events.games.game import Rules


class SpeculationRules(Rules, frozen=True, kw_only=True):
    ante: Annotated[Positive, Meta(title="Ante", description="What each player puts in the pot.")] = 1
    dealer_ante: Annotated[
        Positive | None,
        Meta(title="Dealer's ante", description="What the dealer puts in, if not the same as the others."),
    ] = None
    five_and_jack: Annotated[
        bool,
        Meta(title="Five and Jack", description="Whoever turns a Five or a Jack adds a chip to the pot."),
    ] = False
    spare_hand: Annotated[
        bool,
        Meta(
            title="Spare hand",
            description="Three more cards are shown last. A higher trump among them carries the pot over.",
        ),
    ] = False


class SpeculationDeal(Deal, frozen=True, kw_only=True, tag="deal"):
    """Everyone antes and gets three cards face down. The turn-up fixes trumps and is the dealer's."""

    example = {"turn_up": "9H"}

    turn_up: Card


class Turn(Action, frozen=True, kw_only=True, tag="turn"):
    """A player turns the top card of their stack."""

    example = {"player": "Ben", "card": "KH"}

    player: Player
    card: Card


class Bargain(Action, frozen=True, kw_only=True):
    """A price for either the best trump (`card`) or so many cards `face_down`."""

    buyer: Player
    seller: Player
    price: Count
    card: Card | None = None
    face_down: Positive | None = None


class Purchase(Bargain, frozen=True, kw_only=True, tag="purchase"):
    """Buys the best trump (`card`) from its holder, or so many cards `face_down` from a stack."""

    example = {"buyer": "Cy", "seller": "Ann", "card": "9H", "price": 3}


class Haggle(Bargain, frozen=True, kw_only=True, tag="offer"):
    """Notes a bid for the best trump (`card`) or for cards `face_down`. It moves nothing."""

    example = {"buyer": "Dee", "seller": "Ben", "face_down": 2, "price": 1}


class Spare(Action, frozen=True, kw_only=True, tag="spare"):
    """Shows the three cards of the spare hand, once every stack is empty."""

    example = {"cards": ["KH", "2C", "3C"]}

    cards: Cards
