"""value = |P - 20| + B + A, won from each defender or paid to each."""

from events.games.outcome import Outcome, Working
from events.games.tarot.overtrumps.actions import OvertrumpsResult, Terms
from events.games.tarot.overtrumps.hand import OvertrumpsHand
from events.games.tarot.sides import settle
from events.wording import note


def scored(hand: OvertrumpsHand, contract: Terms, result: OvertrumpsResult) -> Outcome:
    rules, declarer, points = hand.rules, contract.player, result.points or 0
    target = rules.base_points + contract.bid_points
    if contract.slam:
        reached = bool(result.slam_made)
        heading = note("slam_tricks", declarer=declarer, points=points, made=reached)
        bid = note("slam_points"), rules.slam_points
    else:
        reached = points >= target
        heading = note("card_points", declarer=declarer, points=points, target=target)
        bid = note("bid_points"), contract.bid_points

    from_target = rules.margin_from == "target" and not contract.slam
    mark = target if from_target else rules.base_points
    items = [(note("margin", points=points, mark=mark), abs(points - mark))]
    items += [bid] if (contract.slam or contract.bid_points) and not from_target else []
    items += [
        (note("announcement", name=name, made=name not in result.failed), rules.announcement_points[name])
        for name in contract.announcements
    ]
    made = reached and not result.failed
    lines = [Working(reason, amount if made else -amount) for reason, amount in items]
    return settle(hand, (Working(heading), *lines), made)
