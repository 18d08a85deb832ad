"""Words for the notes and tricks that both games have."""

from events.fields import Player
from events.games.tarot.pack import SUIT_WORDS, UNKNOWN
from events.games.tarot.tricks import Trick
from events.wording import Phrases, listed

_DUTY = {"must_follow_suit": "follow {}", "must_trump": "trump", "must_overtrump": "overtrump"}


def _revoke(rule: str, player: Player, card: str, suit: str, held: list[str], missed: int) -> str:
    holding = (
        f"they were dealt {listed(held)}, too many to have played" if missed else f"they hold {listed(held)}"
    )
    return f"{player} must {_DUTY[rule].format(SUIT_WORDS[suit])}, not play {card}: {holding}."


def _revoke_proved(
    rule: str, player: Player, card: str, suit: str, trick: int, proof: str, proof_trick: int
) -> str:
    return (
        f"{player} played {card} to trick {trick} but had to {_DUTY[rule].format(SUIT_WORDS[suit])}: "
        f"they still held {proof}, which they played to trick {proof_trick}."
    )


def _revoke_despite_gaps(rule: str, player: Player, trick: int, proof: str = "", proof_trick: int = 0) -> str:
    failed = f"Whatever the unknown cards were, {player} had to {_DUTY[rule].format('suit')} at trick {trick}"
    if proof:
        return f"{failed}, and did not: they still held {proof}, which they played to trick {proof_trick}."
    return f"{failed}, and did not."


PHRASES: Phrases = {
    "revoke": _revoke,
    "revoke_proved": _revoke_proved,
    "led_out_of_turn": "The lead to trick {trick} is {leader}'s, not {player}'s.",
    "revoke_despite_gaps": _revoke_despite_gaps,
    "led_without_winning": "{player} led to trick {trick}, but cannot have won the trick before it.",
    "barred_discard": lambda player, cards: (
        f"{player} may not discard {listed(cards, 'or')}: the Kings, T1, T21 and the Fool must be kept."
    ),
    "all_passed": "Everybody passed, so the hand is thrown in.",
    "contract_made": "{declarer} made the contract, and scores against each defender",
    "contract_failed": "{declarer} failed, and scores against each defender",
    "contract": lambda declarer, made: f"{declarer} {'made' if made else 'failed'} the contract",
    "partner_share": "{partner}'s share as {declarer}'s partner",
}

CHECKS = {
    "out_of_turn": "Each trick was led by the right player",
    "must_follow_suit": "Everybody followed suit when they could",
    "must_trump": "Everybody who could not follow played a trump if they had one",
}


def told(trick: Trick) -> str:
    (leader, lead), *others = trick.plays()
    known = [f"{player} played {card}" for player, card in others if card != UNKNOWN]
    led = f"{leader} led" if lead == UNKNOWN else f"{leader} led {lead}"
    sentences = [f"Trick {trick.number}: {led}{f'; {listed(known)}' if known else ''}."]
    if forgotten := [player for player, card in trick.plays() if card == UNKNOWN]:
        sentences.append(f"Nobody remembers what {listed(forgotten)} played.")
    if trick.winner:
        sentences.append(f"{trick.winner} won it.")
    return " ".join(sentences)


def unrecorded(first: int, last: int) -> str:
    return (
        f"Trick {first} is not recorded." if first == last else f"Tricks {first} to {last} are not recorded."
    )


def dealt(known: list[Player]) -> str:
    return f"The cards were dealt, and recorded for {listed(known)}." if known else "The cards were dealt."
