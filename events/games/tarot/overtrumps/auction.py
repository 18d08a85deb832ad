"""What may be bid, and which bid is higher."""

from events.games.robot import Offer
from events.games.tarot.overtrumps.actions import Terms
from events.games.tarot.overtrumps.rules import ANNOUNCEMENTS, SUITED_SCHEMES, OvertrumpsRules
from events.games.tarot.overtrumps.words import described
from events.games.tarot.phrases import not_played_here, term
from events.languages import Message, message
from events.refusal import Refusal


def require_terms(rules: OvertrumpsRules, terms: Terms) -> None:
    if terms.scheme not in rules.schemes:
        raise not_played_here(terms.scheme, rules.schemes)
    if problem := _problem(rules, terms):
        raise Refusal("invalid_action", problem)


def _problem(rules: OvertrumpsRules, terms: Terms) -> Message | None:
    if terms.scheme in SUITED_SCHEMES and not terms.suit:
        return message("overtrumps.suit_needed", scheme=term(terms.scheme))
    if terms.scheme not in SUITED_SCHEMES and terms.suit:
        return message("overtrumps.suit_not_needed", scheme=term(terms.scheme))
    if terms.bid_points not in (levels := rules.bid_levels()):
        return message("overtrumps.bid_levels", most=levels[-1])
    if terms.slam and terms.bid_points:
        return message("overtrumps.slam_with_points")
    for name, said in (("announcements", terms.announcements), ("declarations", terms.declarations or ())):
        if len(set(said)) < len(said):
            return message(f"overtrumps.repeated.{name}")
    return None


def announced_points(rules: OvertrumpsRules, terms: Terms) -> int:
    return sum(rules.announcement_points[announcement] for announcement in terms.announcements)


def height(rules: OvertrumpsRules, terms: Terms) -> tuple[bool, int, int, list[int]]:
    ranks = sorted(map(ANNOUNCEMENTS.index, terms.announcements), reverse=True)
    return terms.slam, terms.bid_points, announced_points(rules, terms), ranks


def require_higher(rules: OvertrumpsRules, bid: Terms, highest: Terms) -> None:
    if height(rules, bid) <= height(rules, highest):
        said = message(
            "overtrumps.bid_too_low", player=bid.player, other=highest.player, bid=described(highest)
        )
        raise Refusal("bid_too_low", said)


def open_terms(rules: OvertrumpsRules, highest: Terms | None) -> Offer:
    """Each of `bid_points` is high enough by itself; `matching` is too, with higher announcements."""
    return {
        "schemes": list(rules.schemes),
        "suited_schemes": [scheme for scheme in rules.schemes if scheme in SUITED_SCHEMES],
        "bid_points": [level for level in rules.bid_levels() if not highest or level > highest.bid_points],
        "matching": highest.bid_points if highest else None,
        "slam": True,
        "announcements": list(ANNOUNCEMENTS),
    }
