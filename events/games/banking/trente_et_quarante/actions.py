"""The actions and house rules of Trente et Quarante."""

from typing import Annotated, Literal

from msgspec import Meta

from events.games.actions import Action
from events.games.banking.actions import Bet, StakeLimits
from events.games.cards import Cards

Row = Literal["rouge", "noir"]
Chance = Literal["rouge", "noir", "couleur", "inverse"]


class ChanceBet(Bet, frozen=True, kw_only=True, tag="bet"):
    """Stakes chips on rouge, noir, couleur or inverse; `insured` and `prison` say what a refait does."""

    example = {"player": "Ben", "stake": 100, "on": "rouge", "prison": True, "id": "b1"}

    on: Chance
    insured: bool = False
    prison: bool = False


class Coup(Action, frozen=True, kw_only=True, tag="coup"):
    """Deals the two rows, each to 31 or more, and settles the bets that they decide."""

    example = {"rouge": ["QS", "JD", "10S", "2C"], "noir": ["KH", "9H", "8D", "7C"]}

    rouge: Cards
    noir: Cards


class ShoeRules(StakeLimits, frozen=True, kw_only=True):
    first_row: Annotated[
        Row, Meta(title="First row", description="The row dealt first, whose first card decides couleur.")
    ] = "rouge"
    packs: Annotated[int, Meta(ge=1, le=8, title="Packs", description="How many make up the shoe.")] = 6
    refait: Annotated[
        bool,
        Meta(
            title="Refait",
            description="A tie at 31 costs half of each stake. Without this rule it is like any other tie.",
        ),
    ] = True
