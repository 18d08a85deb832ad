"""The terms of a bid, and the house rules."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, field

from events.games.game import Rules
from events.games.tarot.actions import Points
from events.games.tarot.phrases import term
from events.languages import message
from events.refusal import Refusal

Scheme = Literal["tarocchi", "no_trumps", "overtrump", "undertrump"]
# Lowest first.
Announcement = Literal[
    "half_kings", "full_kings", "capture_pagat", "pagat_ultimo", "owl", "cockatoo", "marabou"
]
Declaration = Literal[
    "full_court", "half_court", "full_kings", "half_kings", "honours", "abundant_trumps", "long_suit"
]

SCHEMES: tuple[Scheme, ...] = get_args(Scheme)
SUITED_SCHEMES = ("overtrump", "undertrump")
ANNOUNCEMENTS: tuple[Announcement, ...] = get_args(Announcement)
DECLARATIONS: tuple[Declaration, ...] = get_args(Declaration)

ANNOUNCEMENT_POINTS: dict[Announcement, int] = {
    "half_kings": 5,
    "full_kings": 5,
    "capture_pagat": 5,
    "pagat_ultimo": 10,
    "owl": 10,
    "cockatoo": 10,
    "marabou": 10,
}

TRICKS = 19
DISCARD = 2
ALL_POINTS = 78
BID_STEP = 5


class OvertrumpsRules(Rules, frozen=True, kw_only=True):
    ranking: Annotated[
        Literal["irrational", "rational"],
        Meta(
            title="Card ranking",
            description="Irrational: in hearts and diamonds the Ace is the best pip card.",
        ),
    ] = "irrational"
    base_points: Annotated[
        int, Meta(ge=0, le=ALL_POINTS, title="Base points", description="The target of the lowest bid.")
    ] = 20
    margin_from: Annotated[
        Literal["base", "target"],
        Meta(title="Margin from", description="Count the margin from the base points, or from the target."),
    ] = "base"
    slam_points: Annotated[
        int,
        Meta(ge=0, le=1_000_000, title="Slam points", description="The Bid Points that a Slam counts as."),
    ] = 60
    fool_wins_slam: Annotated[
        bool,
        Meta(title="Fool wins a slam", description="After 18 tricks won, leading the Fool wins the last."),
    ] = False
    announcement_points: Annotated[
        dict[Announcement, Points], Meta(title="Announcement points", description="What each one is worth.")
    ] = field(default_factory=ANNOUNCEMENT_POINTS.copy)
    schemes: Annotated[
        tuple[Scheme, ...], Meta(title="Schemes", description="The trump schemes that may be bid.")
    ] = SCHEMES

    def __post_init__(self) -> None:
        if not self.schemes or len(set(self.schemes)) < len(self.schemes):
            raise Refusal(
                "invalid_rules", message("overtrumps.schemes_needed", schemes=[*map(term, SCHEMES)])
            )

    def bid_levels(self) -> range:
        return range(0, ALL_POINTS - self.base_points + 1, BID_STEP)
