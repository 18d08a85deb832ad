"""The bids and the result of Overtrumps."""

from events.fields import Amount, Count
from events.games.cards import Suit
from events.games.tarot.actions import Bidding, TarotResult
from events.games.tarot.overtrumps.rules import Announcement, Declaration, Scheme


class Terms(Bidding, frozen=True, kw_only=True):
    scheme: Scheme
    suit: Suit | None = None
    bid_points: Count = 0
    slam: bool = False
    announcements: tuple[Announcement, ...] = ()
    declarations: tuple[Declaration, ...] | None = None


class Bid(Terms, frozen=True, kw_only=True, tag="bid"):
    """A bid in turn, with the declarations that the player's cards call for."""

    example = {
        "player": "Ben",
        "scheme": "overtrump",
        "suit": "S",
        "bid_points": 5,
        "declarations": ["honours"],
    }


class Contract(Terms, frozen=True, kw_only=True, tag="contract"):
    """The winning bid, when the auction was not recorded."""

    example = {"player": "Ben", "scheme": "tarocchi", "bid_points": 10, "announcements": ["half_kings"]}
    final = True


class OvertrumpsResult(TarotResult, frozen=True, kw_only=True, tag="result"):
    """A hand by the declarer's card points. After a recorded auction the bid's terms may be left out."""

    example = {"declarer": "Ben", "scheme": "overtrump", "suit": "S", "bid_points": 20, "points": 47}

    scheme: Scheme | None = None
    suit: Suit | None = None
    bid_points: Count | None = None
    slam: bool | None = None
    announcements: tuple[Announcement, ...] | None = None
    # Among a bid's terms, but a result has no cards to judge them by.
    declarations: tuple[Declaration, ...] | None = None
    points: Amount | None = None
    failed: tuple[Announcement, ...] = ()
    slam_made: bool | None = None
