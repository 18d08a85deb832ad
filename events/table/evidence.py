"""Evidence about a finished hand: given by a recorder, or offered with a dispute for an owner to weigh."""

import msgspec
from msgspec.structs import replace

from events import limits
from events.fields import PLAYER_ID
from events.games.actions import Action, Opener, Result
from events.games.outcome import NOTHING, Outcome
from events.games.study import Examination
from events.languages import message
from events.refusal import Refusal
from events.table.actions import AcceptEvidence, Dispute, Weighing
from events.table.hand import Hand
from events.table.state import Table


def examined_with(table: Table, hand: Hand, actions: tuple[Action, ...]) -> Examination:
    """The hand with its evidence so far, and then with these."""
    _require_finished(hand)
    transcript = hand.transcript(table.rules)
    if len(transcript.evidence) + len(actions) > limits.ACTIONS_IN_A_HAND:
        raise Refusal("hand_too_long", message("evidence.too_long", most=limits.ACTIONS_IN_A_HAND))
    for given in actions:
        if isinstance(given, Result) and given.scores is not None:
            raise Refusal("invalid_action", message("evidence.not_scores"))
        require_dealt_in(given, hand)
    return table.game.examine(replace(transcript, evidence=transcript.evidence + actions))


def require_offerable(hand: Hand, dispute: Dispute) -> None:
    """It may contradict the record or other evidence, since that is what is in dispute."""
    _require_finished(hand)
    if hand.removed:
        raise Refusal("wrong_phase", message("table.hand_removed", hand=hand.number), hand=hand.number)
    for given in dispute.evidence:
        require_dealt_in(given, hand)


def weigh(table: Table, hand: Hand, weighing: Weighing) -> Outcome:
    facts = {"hand": hand.number, "offer": weighing.offer}
    if not (offered := hand.offered(weighing.offer)):
        raise Refusal("no_such_offer", message("evidence.no_such_offer", **facts), **facts)
    if hand.weighing_of(weighing.offer):
        raise Refusal("already_weighed", message("evidence.already_weighed"), **facts)
    if isinstance(weighing, AcceptEvidence):
        return Outcome(findings=examined_with(table, hand, offered).findings)
    return NOTHING


def _require_finished(hand: Hand) -> None:
    if hand.status == "open":
        raise Refusal("wrong_phase", message("evidence.hand_open", hand=hand.number))


def require_dealt_in(action: Action, hand: Hand) -> None:
    if isinstance(action, Opener):
        action = replace(action, dealer=None, players=None)
    for player in PLAYER_ID.findall(msgspec.json.encode(action).decode()):
        if player not in hand.players:
            raise Refusal("unknown_player", message("table.not_playing", player=player, hand=hand.number))
