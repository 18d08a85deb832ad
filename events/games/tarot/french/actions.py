"""The actions that only French Tarot has."""

from decimal import Decimal
from typing import Annotated

from msgspec import Meta

from events import limits
from events.fields import Player, Value, reads
from events.games.actions import Action
from events.games.cards import Card, Cards
from events.games.tarot.actions import Bidding, TarotResult
from events.games.tarot.french.rules import ContractName, HandfulSize, Side
from events.languages import message


def read_card_points(sent: object) -> Decimal:
    if (
        isinstance(sent, bool)
        or not isinstance(sent, int | float)
        or not abs(sent) <= limits.AMOUNT
        or sent % 0.5
    ):
        raise ValueError(message("french_tarot.must_be_card_points"))
    return Decimal(int(sent * 2)) / 2


CardPoints = Annotated[Decimal, reads(read_card_points, {"type": "number", "multipleOf": 0.5})]


class Terms(Bidding, frozen=True, kw_only=True):
    contract: ContractName


class Bid(Terms, frozen=True, kw_only=True, tag="bid"):
    """A bid in turn."""

    example = {"player": "Ben", "contract": "garde"}


class Contract(Terms, frozen=True, kw_only=True, tag="contract"):
    """The winning bid, when the auction was not recorded."""

    example = {"player": "Ben", "contract": "garde_sans"}
    final = True


class Call(Action, frozen=True, kw_only=True, tag="call"):
    """With five players, the card whose holder is the declarer's partner."""

    example = {"player": "Ben", "card": "KH"}

    player: Player
    card: Card


class Dog(Action, frozen=True, kw_only=True, tag="dog"):
    """The cards of the dog. The service sets `unseen` when the contract leaves them face down."""

    example = {"cards": ["2S", "QS", "7H", "3D", "T4", "T17"]}

    cards: Cards
    unseen: bool = False


class AnnounceSlam(Action, frozen=True, kw_only=True, tag="announce_slam"):
    """The declarer undertakes to win every trick, and leads."""

    example = {"player": "Ben"}

    player: Player


class ShowHandful(Action, frozen=True, kw_only=True, tag="handful"):
    """A handful of trumps, shown before that player's first card."""

    example = {"player": "Ben", "size": "simple"}

    player: Player
    size: HandfulSize
    cards: Cards | None = None


class Handful(Value, frozen=True):
    player: Player
    size: HandfulSize


class FrenchResult(TarotResult, frozen=True, kw_only=True, tag="result"):
    """A hand by its card points and oudlers. What was recorded of an open hand may be left out."""

    example = {"declarer": "Ben", "contract": "garde", "points": 49, "oudlers": 2, "petit_au_bout": "attack"}

    contract: ContractName | None = None
    points: CardPoints | None = None
    defence_points: CardPoints | None = None
    oudlers: Annotated[int, Meta(ge=0, le=3)] | None = None
    partner: Player | None = None
    petit_au_bout: Side | None = None
    slam: Side | None = None
    slam_announced: bool | None = None
    handfuls: Annotated[tuple[Handful, ...], Meta(max_length=5)] | None = None
    miseres: Annotated[tuple[Player, ...], Meta(max_length=10)] = ()
