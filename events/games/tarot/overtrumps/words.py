"""Overtrumps in plain words."""

from events.games.cards import suit_name
from events.games.tarot import phrases
from events.games.tarot.overtrumps.actions import OvertrumpsResult, Terms
from events.games.tarot.phrases import term, title
from events.languages import Message, message, one_after_another
from events.wording import Phrases

PHRASES: Phrases = {
    "card_points": lambda **facts: message("overtrumps.card_points", **facts),
    "margin": lambda **facts: message("overtrumps.margin", **facts),
    "slam_tricks": lambda made, **facts: message(
        "overtrumps.every_trick" if made else "overtrumps.not_every_trick", **facts
    ),
    "announcement": lambda name, made: message(
        "overtrumps.announcement_made" if made else "overtrumps.announcement_failed", name=title(name)
    ),
    "false_declaration": lambda player, false: message(
        "overtrumps.false_declaration", player=player, holdings=[*map(term, false)]
    ),
    "missing_declaration": lambda player, missing: message(
        "overtrumps.missing_declaration", player=player, holdings=[*map(term, missing)]
    ),
}

CHECKS = {
    "illegal_discard": "The dealer discarded no King and no Honour",
    "false_declaration": "Every declaration was true",
    "missing_declaration": "Every bidder declared all that they held",
    **phrases.CHECKS,
}

TOPICS = {
    "declared_by_scheme": "As the declarer, by scheme",
    "declared_by_level": "As the declarer, by Bid Points",
}


def described(terms: Terms) -> Message:
    """`overtrump in spades for 20 Bid Points, announcing half kings`."""
    scheme = term(terms.scheme)
    if terms.suit:
        scheme = message("overtrumps.bid.in_suit", scheme=scheme, suit=suit_name(terms.suit))
    bid = message(
        "overtrumps.bid.slam" if terms.slam else "overtrumps.bid.points",
        scheme=scheme,
        count=terms.bid_points,
    )
    if not terms.announcements:
        return bid
    return message("overtrumps.bid.announcing", bid=bid, announcements=[*map(term, terms.announcements)])


def told(terms: Terms) -> Message:
    player = terms.player
    said = message(
        "tarot.story.contracted" if terms.final else "tarot.story.bid", player=player, bid=described(terms)
    )
    if not terms.declarations:
        return said
    declared = message("overtrumps.story.declared", player=player, holdings=[*map(term, terms.declarations)])
    return one_after_another((said, declared))


def summary(contract: Terms, result: OvertrumpsResult) -> Message:
    sentences = [
        message(
            "overtrumps.story.took",
            declarer=contract.player,
            count=result.points or 0,
            bid=described(contract),
        )
    ]
    if contract.slam:
        sentences.append(
            message("overtrumps.story.slam_made" if result.slam_made else "overtrumps.story.slam_missed")
        )
    if failed := [*map(term, result.failed)]:
        sentences.append(message("overtrumps.story.failed", announcements=failed, count=len(failed)))
    return one_after_another(sentences)
