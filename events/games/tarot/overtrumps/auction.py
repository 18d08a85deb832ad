"""What may be bid, and which bid is higher."""

from collections.abc import Iterable

from events.games.robot import Offer
from events.games.tarot.overtrumps.actions import Terms
from events.games.tarot.overtrumps.rules import ANNOUNCEMENTS, SUITED_SCHEMES, OvertrumpsRules
from events.games.tarot.pack import SUIT_WORDS
from events.refusal import Refusal
from events.wording import listed


def require_terms(rules: OvertrumpsRules, terms: Terms) -> None:
    if problem := _problem(rules, terms):
        raise Refusal("invalid_action", problem)


def _problem(rules: OvertrumpsRules, terms: Terms) -> str | None:
    if terms.scheme not in rules.schemes:
        return f"This table does not play {terms.scheme}; choose {listed(rules.schemes, 'or')}."
    if terms.scheme in SUITED_SCHEMES and not terms.suit:
        return f"A bid of {terms.scheme} must name a `suit`."
    if terms.scheme not in SUITED_SCHEMES and terms.suit:
        return f"A bid of {terms.scheme} names no `suit`."
    if terms.bid_points not in (levels := rules.bid_levels()):
        return f"`bid_points` go in fives from 0 to {levels[-1]}."
    if terms.slam and terms.bid_points:
        return "A Slam is bid in place of `bid_points`, not with them."
    for name, said in (("announcements", terms.announcements), ("declarations", terms.declarations or ())):
        if len(set(said)) < len(said):
            return f"Each of the `{name}` is given only once."
    return None


def announced_points(rules: OvertrumpsRules, terms: Terms) -> int:
    return sum(rules.announcement_points[announcement] for announcement in terms.announcements)


def height(rules: OvertrumpsRules, terms: Terms) -> tuple[bool, int, int, list[int]]:
    ranks = sorted(map(ANNOUNCEMENTS.index, terms.announcements), reverse=True)
    return terms.slam, terms.bid_points, announced_points(rules, terms), ranks


def require_higher(rules: OvertrumpsRules, bid: Terms, highest: Terms) -> None:
    if height(rules, bid) <= height(rules, highest):
        raise Refusal(
            "bid_too_low",
            f"{bid.player} must bid more points, or higher announcements, than {highest.player}'s "
            f"{described(highest)}.",
        )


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


def spoken(codes: Iterable[str]) -> str:
    return listed(code.replace("_", " ") for code in codes)


def described(terms: Terms) -> str:
    """`overtrump in spades for 20 Bid Points, announcing half kings`."""
    suit = f" in {SUIT_WORDS[terms.suit]}" if terms.suit else ""
    level = "a Slam" if terms.slam else f"{terms.bid_points} Bid Points"
    announcing = f", announcing {spoken(terms.announcements)}" if terms.announcements else ""
    return f"{spoken([terms.scheme])}{suit} for {level}{announcing}"
