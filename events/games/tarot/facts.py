"""What statistics count in either tarot game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from events.games.outcome import Outcome
from events.games.study import Fact, Transcript
from events.games.tarot.hand import Hand
from events.games.tarot.sides import MADE, bottom_line
from events.games.tarot.tricks import DUTIES
from events.ledger.transfers import difference, net

TOPICS = {
    "declaring": "How often they declare",
    "declared": "As the declarer",
    "defended": "As a defender",
    "announced": "Announcements",
    "revokes": "Revokes",
}


def stands(outcome: Outcome | None, transcript: Transcript[Any]) -> bool:
    """Whether the hand's scores are those of this outcome, and not a ruling's."""
    return outcome is not None and not any(difference(net(outcome.transfers), transcript.scores).values())


def is_made(hand: Hand, outcome: Outcome | None, transcript: Transcript[Any]) -> bool:
    line = bottom_line(outcome) if stands(outcome, transcript) else None
    return line.note.code == MADE if line else transcript.scores.get(hand.attackers()[0], 0) > 0


def revokes(transcript: Transcript[Any]) -> Iterator[Fact]:
    tally = Counter(
        (finding.player, finding.rule) for finding in transcript.findings if finding.rule in DUTIES
    )
    for (player, rule), times in tally.items():
        yield Fact(player, "revokes", rule, {"revokes": times})


def roles(
    hand: Hand, outcome: Outcome | None, transcript: Transcript[Any], contract: Mapping[str, str]
) -> Iterator[Fact]:
    """`contract` has the further topics under which the declarer's hand is counted, with their keys."""
    declarer, *partners = hand.attackers()
    scores = dict.fromkeys(hand.players, 0) | transcript.scores
    made = int(is_made(hand, outcome, transcript))
    for player in hand.players:
        yield Fact(player, "declaring", "", {"declared": int(player == declarer)})
    for topic, key in {"declared": "", **contract}.items():
        yield Fact(declarer, topic, key, {"made": made, "score": scores[declarer]})
    for partner in partners:
        yield Fact(partner, "called_by", declarer, {"made": made, "score": scores[partner]})
    for defender in hand.defenders():
        yield Fact(defender, "defended", "", {"defeated": 1 - made, "score": scores[defender]})
