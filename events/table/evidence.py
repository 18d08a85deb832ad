"""Evidence about a finished hand: given by a recorder, or offered with a dispute for an owner to weigh."""

import msgspec
from msgspec.structs import replace

from events import limits
from events.fields import PLAYER_ID
from events.games.actions import Action, Opener, Result
from events.games.outcome import NOTHING, Outcome
from events.games.study import Examination
from events.refusal import Refusal
from events.table.actions import AcceptEvidence, Dispute, Weighing
from events.table.hand import Hand
from events.table.state import Table


def examined_with(table: Table, hand: Hand, actions: tuple[Action, ...]) -> Examination:
    """The hand with its evidence so far, and then with these."""
    _require_finished(hand)
    transcript = hand.transcript(table.rules)
    if len(transcript.evidence) + len(actions) > limits.ACTIONS_IN_A_HAND:
        raise Refusal(
            "hand_too_long", f"A hand has at most {limits.ACTIONS_IN_A_HAND:,} actions of evidence."
        )
    for given in actions:
        if isinstance(given, Result) and given.scores is not None:
            raise Refusal("invalid_action", "Evidence is cards, not `scores`. To change those, correct them.")
        require_dealt_in(given, hand)
    return table.game.examine(replace(transcript, evidence=transcript.evidence + actions))


def require_offerable(hand: Hand, dispute: Dispute) -> None:
    """It may contradict the record or other evidence, since that is what is in dispute."""
    _require_finished(hand)
    if hand.removed:
        raise Refusal("wrong_phase", f"Hand {hand.number} was removed by a correction.", hand=hand.number)
    for given in dispute.evidence:
        require_dealt_in(given, hand)


def weigh(table: Table, hand: Hand, weighing: Weighing) -> Outcome:
    facts = {"hand": hand.number, "offer": weighing.offer}
    if not (offered := hand.offered(weighing.offer)):
        raise Refusal(
            "no_such_offer", f"Action {weighing.offer} offers no evidence about hand {hand.number}.", **facts
        )
    if hand.weighing_of(weighing.offer):
        said = "That evidence has already been accepted or set aside. Take that back first."
        raise Refusal("already_weighed", said, **facts)
    if isinstance(weighing, AcceptEvidence):
        return Outcome(findings=examined_with(table, hand, offered).findings)
    return NOTHING


def _require_finished(hand: Hand) -> None:
    if hand.status == "open":
        raise Refusal("wrong_phase", f"Hand {hand.number} is still open: record its cards as they fall.")


def require_dealt_in(action: Action, hand: Hand) -> None:
    if isinstance(action, Opener):
        action = replace(action, dealer=None, players=None)
    for player in PLAYER_ID.findall(msgspec.json.encode(action).decode()):
        if player not in hand.players:
            raise Refusal("unknown_player", f"{player} is not playing in hand {hand.number}.")
