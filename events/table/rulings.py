"""What a person's decision about a hand does to its scores."""

from collections.abc import Mapping

from msgspec.structs import replace

from events.games.outcome import Outcome, Working
from events.games.sides import sides
from events.languages import Message, message
from events.ledger.transfers import HOUSE, POT, difference, net, spread
from events.refusal import Refusal
from events.table import partners
from events.table.actions import Ruling
from events.table.hand import Hand, players_only
from events.table.state import Table
from events.wording import note


def rule(table: Table, hand: Hand, ruling: Ruling) -> Outcome:
    is_open = hand.status == "open"
    if ruling.amounts is not None and ruling.decision != "adjusted":
        raise Refusal("invalid_action", message("ruling.stray_amounts"))
    if ruling.decision != "stands":
        if is_open and table.game.unit(table.rules) == "chips":
            raise _hands_off(message("ruling.hand_open", hand=hand.number))
        if hand.pot or hand.moved.get(POT):
            raise _hands_off(message("ruling.carried_a_pot", hand=hand.number))
    if ruling.decision not in ("stands", "adjusted") and _bears_on_later_hands(hand):
        raise Refusal("wrong_phase", message("ruling.later_hands_depend", hand=hand.number), hand=hand.number)
    if hand.removed and ruling.decision not in ("stands", "void"):
        raise Refusal("wrong_phase", message("table.hand_removed", hand=hand.number))

    reason = note("table.ruled", decision=ruling.decision, reason=ruling.reason)
    transfers = spread(difference(_ruled(table, hand, ruling), hand.moved), reason)
    # Looking into a hand of hidden cards spoils it, so there even `stands` ends it.
    ends = is_open and (ruling.decision != "stands" or table.game.has_secrets)
    return Outcome(transfers, (Working(reason),), ends="scored" if ends else None)


def _ruled(table: Table, hand: Hand, ruling: Ruling) -> Mapping[str, int]:
    match ruling.decision:
        case "stands":
            return hand.moved_in_play
        case "void":
            return {}
        case "rescore":
            computed = table.game.examine(hand.transcript(table.rules)).computed
            if computed is None:
                raise Refusal("wrong_phase", message("ruling.cards_unknown", hand=hand.number))
            if net(computed.transfers).get(POT):
                raise _hands_off(message("ruling.pot_by_evidence", hand=hand.number))
            return net(computed.transfers)
        case "offender_pays":
            if ruling.offender is None:
                raise Refusal("invalid_action", message("ruling.needs_offender"))
            if ruling.offender not in hand.players:
                raise Refusal(
                    "unknown_player", message("ruling.did_not_play", player=ruling.offender, hand=hand.number)
                )
            return table.game.forfeit(hand.transcript(table.rules), ruling.offender)
        case "adjusted":
            if ruling.amounts is None:
                raise Refusal("invalid_action", message("ruling.needs_amounts"))
            in_hand = sides(table.game.teams(table.rules), hand.players)
            amounts = ruling.amounts | partners.shared(ruling.amounts, in_hand)
            if table.game.draws_on_house(table.rules) and HOUSE not in amounts:
                scores = players_only(amounts)
                return {**scores, HOUSE: -sum(scores.values())}
            require_balanced(amounts)
            return amounts


def leaving_it_won(table: Table, outcome: Outcome) -> Outcome:
    """Hands after the winning one should count again if the game reopens, and only a correction goes back."""
    if table.position.overran and not replace(table, balances=net(outcome.transfers, table.balances)).winners:
        raise Refusal("wrong_phase", message("table.would_reopen"))
    return outcome


def _bears_on_later_hands(hand: Hand) -> bool:
    return any(step.outcome.carried is not None or step.outcome.winners for step in hand.steps)


def _hands_off(why: Message) -> Refusal:
    return Refusal("wrong_phase", message("ruling.can_only_stand", why=why))


def require_balanced(amounts: Mapping[str, int], pot: int = 0) -> None:
    if total := sum(amounts.values()):
        off = message("table.sum_over" if total > 0 else "table.sum_short", by=abs(total))
        said = message("table.unbalanced_with_pot" if pot else "table.unbalanced", pot=pot, off=off)
        raise Refusal("unbalanced", said, amount=total)
