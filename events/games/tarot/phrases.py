"""Words for the notes and tricks that both games have."""

from collections.abc import Iterable
from typing import Any

from events.fields import Player
from events.games.cards import suit_name
from events.games.tarot.pack import TRUMP, UNKNOWN
from events.games.tarot.tricks import Trick
from events.languages import Message, message, one_after_another
from events.refusal import Refusal
from events.wording import Phrases


def term(code: str) -> Message:
    """A contract, a side, a scheme or the like, as it stands within a sentence."""
    return message(f"tarot.term.{code}")


def title(code: str) -> Message:
    """A contract or an announcement, as it begins a line of working."""
    return message(f"tarot.title.{code}")


def not_played_here(code: str, choices: Iterable[str]) -> Refusal:
    said = message("tarot.not_played_here", bid=term(code), choices=[term(choice) for choice in choices])
    return Refusal("invalid_action", said)


def _duty(rule: str, suit: str | None = None) -> Message:
    if rule != "must_follow_suit" or not suit:
        return message(f"tarot.duty.{rule}")
    return message("tarot.follow_trumps" if suit == TRUMP else "tarot.follow", suit=suit_name(suit))


def _revoke(rule: str, suit: str, missed: int, **facts: Any) -> Message:
    return message("tarot.revoke_by_count" if missed else "tarot.revoke", duty=_duty(rule, suit), **facts)


def _revoke_despite_gaps(rule: str, **facts: Any) -> Message:
    return message(
        "tarot.revoke_proved_despite_gaps" if "proof" in facts else "tarot.revoke_despite_gaps",
        duty=_duty(rule),
        **facts,
    )


PHRASES: Phrases = {
    "revoke": _revoke,
    "revoke_proved": lambda rule, suit, **facts: message(
        "tarot.revoke_proved", duty=_duty(rule, suit), **facts
    ),
    "revoke_despite_gaps": _revoke_despite_gaps,
    "contract": lambda declarer, made: message("tarot.made" if made else "tarot.failed", declarer=declarer),
}

CHECKS = {
    "out_of_turn": "Each trick was led by the right player",
    "must_follow_suit": "Everybody followed suit when they could",
    "must_trump": "Everybody who could not follow played a trump if they had one",
}


def told(trick: Trick) -> Message:
    (leader, card), *others = trick.plays()
    lead = message(
        "tarot.trick.led_unknown" if card == UNKNOWN else "tarot.trick.led", player=leader, card=card
    )
    known = [
        message("tarot.trick.played", player=player, card=card) for player, card in others if card != UNKNOWN
    ]
    sentences = [
        message(
            "tarot.trick.cards" if known else "tarot.trick.lead_only",
            trick=trick.number,
            lead=lead,
            others=known,
        )
    ]
    if forgotten := [player for player, card in trick.plays() if card == UNKNOWN]:
        sentences.append(message("tarot.trick.forgotten", players=forgotten, count=len(forgotten)))
    if trick.winner:
        sentences.append(message("tarot.trick.won", player=trick.winner))
    return one_after_another(sentences)


def unrecorded(first: int, last: int) -> Message:
    return message("tarot.story.unrecorded", first=first, last=last, count=last - first + 1)


def dealt(known: list[Player]) -> Message:
    return message("tarot.story.dealt_known" if known else "tarot.story.dealt", players=known)
