"""The table's answer to one action: a step for the log, or a refusal."""

from collections.abc import Callable

from msgspec.structs import replace

from events import limits
from events.fields import Player
from events.games.actions import Action, Deal, Join, Leave, Opener, Result
from events.games.outcome import AFTER_THE_END, NOTHING, Outcome, Working
from events.games.sides import sides
from events.languages import message
from events.ledger.transfers import HOUSE, POT, difference, pay, shares, spread
from events.refusal import Refusal
from events.table import partners, rulings
from events.table.actions import (
    AFTER_CLOSING,
    AboutHand,
    Adjust,
    BuyIn,
    CashOut,
    Close,
    Dispute,
    Evidence,
    Open,
    Ruling,
    ThrowIn,
    Weighing,
)
from events.table.evidence import examined_with, require_dealt_in, weigh
from events.table.hand import Hand, players_only
from events.table.log import Step
from events.table.phrases import worded
from events.table.state import Table
from events.wording import note

Find = Callable[[int], Hand | None]
# The stored outcome of a hand's next action, if that is to be kept rather than decided afresh.
Recall = Callable[[Hand, Action], Outcome | None]


def _afresh(hand: Hand, action: Action) -> None:
    return None


def decide(
    table: Table, action: Action, slot: int, number: int, find: Find, recall: Recall = _afresh
) -> Step:
    """`number` is for the hand that the action may open. The step's ledger entries are numbered later."""
    if table.position.closed and not isinstance(action, AFTER_CLOSING):
        raise Refusal("table_closed", message("table.is_closed"))
    seats, chips = table.position.seats, table.position.chips
    match action:
        case AboutHand():
            return Step(slot, action, action.hand, outcome=_about(table, action, find(action.hand), recall))
        case Join() | Leave():
            return _change_seats(table, action, slot, recall)
        case Adjust():
            seats.require_known(players_only(action.amounts))
            rulings.require_balanced(action.amounts)
            reason = note("table.adjusted", reason=action.reason)
            outcome = Outcome(spread(action.amounts, reason))
            return Step(slot, action, outcome=rulings.leaving_it_won(table, outcome))
        case BuyIn():
            seats.require_known([action.player])
            return Step(slot, action)
        case CashOut():
            seats.require_known([action.player])
            staked = table.hand.staked_by(action.player) if table.hand else 0
            return Step(slot, action, outcome=chips.count(action, table.balances, staked))
        case Close():
            return Step(slot, action, outcome=_close(table, action))
        case Open():
            raise Refusal("invalid_action", message("mending.open_out_of_place"))
    if table.hand:
        _require_room(action, table.hand)
        return _in_hand(table, table.hand, action, slot, recall)
    hand = _dealt(table, action, slot, number)
    if hand.progress.winners:
        return Step(slot, action, number, hand.seating, AFTER_THE_END, progress=hand.progress)
    return replace(_in_hand(table, hand, action, slot, recall), opens=hand.seating, progress=hand.progress)


def require_lawful(table: Table, step: Step) -> None:
    """What the record already proves illegal is stored only if the recorder says that it really happened."""
    if winners := step.progress.winners:
        raise Refusal("game_over", message("table.game_over", winners=winners), winners=winners)
    if step.action.as_played or isinstance(step.action, Evidence | Weighing):
        return
    for finding in step.outcome.findings:
        if not finding.hindsight:
            raise Refusal(
                finding.rule, worded(table.game, finding.detail), can_be_as_played=True, player=finding.player
            )


def _dealt(table: Table, action: Action, slot: int, number: int) -> Hand:
    if not isinstance(action, Opener):
        raise Refusal("wrong_phase", message("table.no_hand_open"))
    game, pot = table.game, table.balances.get(POT, 0)
    if (most := game.most_hands) and number > most:
        said = message("table.most_hands_of_game", game=game.worded(game.title), most=most)
        raise Refusal("table_full", said, most=most)
    seating = table.position.seats.deal_in(action, game.hand_sizes(table.rules), banked=game.banked)
    if game.teams(table.rules):
        # The seats say who are partners, in whatever order the action names them.
        in_turn = table.position.seats.after(seating.dealer)
        seating = replace(seating, players=tuple(player for player in in_turn if player in seating.players))
    return Hand(number, slot, seating, None, pot, progress=table.progress)


def _require_room(action: Action, hand: Hand) -> None:
    if isinstance(action, Deal):
        raise Refusal("wrong_phase", message("table.still_open", hand=hand.number))
    if isinstance(action, Opener):
        if action.dealer not in (None, hand.seating.dealer):
            raise Refusal(
                "invalid_action", message("table.other_dealer", hand=hand.number, dealer=hand.seating.dealer)
            )
        if action.players and not {*action.players} ^ {*hand.players} <= {hand.seating.dealer}:
            raise Refusal("invalid_action", message("table.other_players", hand=hand.number))
    elif len(hand.steps) >= limits.ACTIONS_IN_A_HAND:
        raise Refusal("hand_too_long", message("table.hand_too_long", most=limits.ACTIONS_IN_A_HAND))


def _in_hand(table: Table, hand: Hand, action: Action, slot: int, recall: Recall) -> Step:
    game, chips = table.game, table.position.chips
    if isinstance(action, ThrowIn):
        reason = note("table.thrown_in", reason=action.reason)
        back = Outcome(spread(difference({}, hand.moved), reason), (Working(reason),), ends="thrown_in")
        return Step(slot, action, hand.number, outcome=recall(hand, action) or back)
    if not (outcome := recall(hand, action)):
        require_dealt_in(action, hand)
        if isinstance(action, Result) and action.scores is not None:
            outcome = _by_scores(table, action, action.scores, hand)
        else:
            play = table.play if table.hand else game.start(hand.setting(table.rules))
            action = game.complete(play, action)
            outcome = game.decide(play, action)
    if chips.bought or outcome.findings:
        outcome = chips.against_the_stacks(outcome, game.staking, table.balances)
    return Step(slot, action, hand.number, outcome=outcome)


def _by_scores(table: Table, result: Result, scores: dict[Player, int], hand: Hand) -> Outcome:
    plain = type(result)(scores=scores)
    if replace(result, dealer=None, players=None, played_at=None, as_played=False) != plain:
        raise Refusal("invalid_action", message("table.scores_or_fields"))
    if teams := table.game.teams(table.rules):
        scores = partners.shared(scores, sides(teams, hand.players))
    total = sum(scores.values())
    if table.game.draws_on_house(table.rules):
        target = {**scores, HOUSE: -total}
    else:
        if total != hand.pot:
            rulings.require_balanced(scores, pot=hand.pot)
        target = {**scores, POT: -total}
    reason = note("table.scores")
    return Outcome(spread(difference(target, hand.moved), reason), (Working(reason),), ends="scored")


def _change_seats(table: Table, action: Join | Leave, slot: int, recall: Recall) -> Step:
    if isinstance(action, Join):
        table.position.seats.check_join(action)
    else:
        table.position.seats.require_seated([action.player])
    hand = table.hand
    if not (hand and table.game.banked) or action.player == hand.seating.dealer:
        return Step(slot, action)
    if isinstance(action, Leave) and action.player not in hand.players:
        return Step(slot, action)
    return Step(
        slot, action, hand.number, outcome=recall(hand, action) or table.game.decide(table.play, action)
    )


def _close(table: Table, close: Close) -> Outcome:
    if table.hand:
        raise Refusal("wrong_phase", message("table.still_open", hand=table.hand.number))
    seats = table.position.seats
    if isinstance(close.gap, dict):
        seats.require_known(players_only(close.gap))
    transfers = table.position.chips.assign_gap(close, seats.everyone)
    if pot := table.balances.get(POT, 0):
        for player, share in shares(pot, seats.last_dealt_in).items():
            transfers += pay(POT, player, share, note("table.pot_shared", pot=pot))
    return Outcome(transfers)


def _about(table: Table, action: AboutHand, hand: Hand | None, recall: Recall) -> Outcome:
    if hand is None:
        raise Refusal("invalid_action", message("table.no_such_hand", hand=action.hand))
    if isinstance(action, Dispute):
        return NOTHING
    if isinstance(action, Ruling):
        table.position.seats.require_known(players_only(action.amounts or {}))
        return rulings.leaving_it_won(table, recall(hand, action) or rulings.rule(table, hand, action))
    if hand.removed:
        return NOTHING
    if isinstance(action, Weighing):
        return recall(hand, action) or weigh(table, hand, action)
    assert isinstance(action, Evidence)
    return recall(hand, action) or Outcome(findings=examined_with(table, hand, action.actions).findings)
