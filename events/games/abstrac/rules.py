"""Abstrac's house rules, and the actions that record a hand."""

from typing import Annotated, Literal

from msgspec import Meta

from events.fields import Amount, Player, Positive
from events.games.actions import Action, Deal, Result
from events.games.cards import Cards
from events.games.game import Rules

MOST_IN_A_TAKE = 3


class AbstracRules(Rules, frozen=True, kw_only=True):
    joker: Annotated[
        bool, Meta(title="Joker", description="A 25th card, which joins nothing but counts as a card taken.")
    ] = False
    misere: Annotated[
        bool,
        Meta(
            title="Misère",
            description="A player with no combination scores what the opponent would have, who scores 0.",
        ),
    ] = True
    target: Annotated[
        Positive | None,
        Meta(title="Target", description="The winner is whoever ends a hand ahead, with this many or more."),
    ] = None


class AbstracDeal(Deal, frozen=True, kw_only=True, tag="deal"):
    """Lays the whole pack face up in a row, given from its exposed end."""

    example = {"row": "AS 9S AH KS QS JS QH 10S KH AC AD KD JH 10H 9H QD JD KC QC JC 9D 10D 10C 9C"}

    row: Cards


class Choose(Action, frozen=True, kw_only=True, tag="choose"):
    """The non-dealer chooses to play first or second."""

    example = {"player": "Ben", "play": "first"}

    player: Player
    play: Literal["first", "second"]


class Take(Action, frozen=True, kw_only=True, tag="take"):
    """Takes one, two or three cards from the exposed end of the row."""

    example = {"player": "Ben", "count": 3}

    player: Player
    # Any number has the right shape, so that a wrong one is an `illegal_take`.
    count: Amount


class AbstracResult(Result, frozen=True, kw_only=True, tag="result"):
    """A hand by the cards `taken` (one player's are enough), or by its `scores`."""

    example = {"taken": {"Ben": "AS 9S AH QH AC AD KD QD JD 9D"}}

    taken: dict[Player, Cards] | None = None
