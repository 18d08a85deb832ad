"""A result as it is reported: completed from the auction, and checked for what no hand can produce."""

from msgspec.structs import replace

from events.games.tarot.overtrumps.actions import Contract, OvertrumpsResult, Terms
from events.games.tarot.overtrumps.auction import require_terms
from events.games.tarot.overtrumps.hand import OvertrumpsHand
from events.games.tarot.overtrumps.rules import ALL_POINTS
from events.games.tarot.phrases import term
from events.languages import message
from events.refusal import Refusal

# The defence then has only the dealer's discard: at best the Fool and a Queen, worth 8.
LEAST_SLAM = 70


def reported(hand: OvertrumpsHand, result: OvertrumpsResult) -> OvertrumpsHand:
    return replace(hand, contract=_contract(hand.contract, result), result=result)


def _contract(recorded: Terms | None, result: OvertrumpsResult) -> Terms:
    """What the result says stands; the same declarer's recorded bid supplies the rest."""
    if not recorded or result.declarer not in (None, recorded.player):
        if not (result.declarer and result.scheme):
            raise Refusal("invalid_action", message("overtrumps.result_needs_scheme"))
        recorded = Contract(player=result.declarer, scheme=result.scheme)
    scheme = result.scheme or recorded.scheme
    slam = recorded.slam and not result.bid_points if result.slam is None else result.slam
    bid_points = 0 if slam else recorded.bid_points
    return Contract(
        player=recorded.player,
        scheme=scheme,
        suit=result.suit or (recorded.suit if scheme == recorded.scheme else None),
        bid_points=bid_points if result.bid_points is None else result.bid_points,
        slam=slam,
        announcements=recorded.announcements if result.announcements is None else result.announcements,
    )


def require_possible(hand: OvertrumpsHand, result: OvertrumpsResult) -> None:
    contract = _contract(hand.contract, result)
    require_terms(hand.rules, contract)
    if result.points is None:
        raise Refusal("invalid_action", message("overtrumps.result_needs_points"))
    if stray := [term(failed) for failed in result.failed if failed not in contract.announcements]:
        raise Refusal("invalid_action", message("overtrumps.not_announced", announcements=stray))
    if result.slam_made and not contract.slam:
        raise Refusal("invalid_action", message("overtrumps.slam_not_bid"))
    if not 0 <= result.points <= ALL_POINTS:
        raise Refusal(
            "impossible_result",
            message("overtrumps.points_out_of_range", most=ALL_POINTS, points=result.points),
        )
    if result.slam_made and result.points < LEAST_SLAM:
        raise Refusal(
            "impossible_result",
            message("overtrumps.too_few_for_slam", least=LEAST_SLAM, points=result.points),
        )
    if contract.slam and result.slam_made is None and result.points >= LEAST_SLAM:
        raise Refusal("invalid_action", message("overtrumps.slam_unsaid"))
