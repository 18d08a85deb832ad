"""The house rules of the Faro family, and the ways in which its three games differ."""

from typing import Annotated, Literal

from msgspec import Meta

from events.fields import Value
from events.games.banking.actions import StakeLimits


class FaroRules(StakeLimits, frozen=True, kw_only=True):
    split: Annotated[
        Literal["all", "half"],
        Meta(
            title="Splits", description="How much of a stake the bank takes when both cards are of one rank."
        ),
        Meta(extra_json_schema={"x-labels": {"all": "The whole stake"}}),
    ] = "all"


class StussRules(FaroRules, frozen=True, kw_only=True):
    pocket: Annotated[
        Literal[4, 0],
        Meta(title="Pocket", description="Cards that are never dealt. Stakes left waiting go to the bank."),
    ] = 4


class Variant(Value, frozen=True, kw_only=True):
    turns: int
    # One card is shown before the turns.
    soda: bool = False
    # Lists of ranks, odd and even, high card, the call, and coppering.
    full_layout: bool = False
    # Each punter has thirteen cards to bet on, and so one bet a rank.
    own_layouts: bool = False
    # The very first card takes only half.
    fasse: bool = False
    last_card_pays: bool = True
    # Stakes left after the last turn go to the bank.
    pocket: bool = False
