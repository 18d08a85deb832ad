"""What a person's decision about a hand does to its scores."""

from collections.abc import Mapping

from events.games.outcome import Outcome, Working
from events.ledger.transfers import HOUSE, POT, difference, net, spread
from events.refusal import Refusal
from events.table.actions import Ruling
from events.table.hand import Hand, players_only
from events.table.state import Table
from events.wording import note


def rule(table: Table, hand: Hand, ruling: Ruling) -> Outcome:
    is_open = hand.status == "open"
    if ruling.amounts is not None and ruling.decision != "adjusted":
        raise Refusal("invalid_action", "`amounts` go only with the decision `adjusted`.")
    if ruling.decision != "stands":
        if is_open and table.game.unit(table.rules) == "chips":
            raise _hands_off(f"Hand {hand.number} is still open")
        if hand.pot or hand.moved.get(POT):
            raise _hands_off(f"Hand {hand.number} carried a pot")
    if ruling.decision not in ("stands", "adjusted") and _bears_on_later_hands(hand):
        raise Refusal(
            "wrong_phase",
            f"Later hands depend on what hand {hand.number} carried or won. Correct or remove it instead.",
            hand=hand.number,
        )
    if hand.removed and ruling.decision not in ("stands", "void"):
        raise Refusal("wrong_phase", f"Hand {hand.number} was removed by a correction.")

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
                raise Refusal("wrong_phase", f"The cards of hand {hand.number} are not all known.")
            if net(computed.transfers).get(POT):
                raise _hands_off(f"By its evidence, hand {hand.number} carried a pot")
            return net(computed.transfers)
        case "offender_pays":
            if ruling.offender is None:
                raise Refusal("invalid_action", "`offender_pays` needs the `offender`.")
            if ruling.offender not in hand.players:
                raise Refusal("unknown_player", f"{ruling.offender} did not play in hand {hand.number}.")
            return table.game.forfeit(hand.transcript(table.rules), ruling.offender)
        case "adjusted":
            if ruling.amounts is None:
                raise Refusal("invalid_action", "`adjusted` needs the `amounts`.")
            scores = players_only(ruling.amounts)
            if table.game.draws_on_house(table.rules) and HOUSE not in ruling.amounts:
                return {**scores, HOUSE: -sum(scores.values())}
            require_balanced(ruling.amounts)
            return ruling.amounts


def _bears_on_later_hands(hand: Hand) -> bool:
    return any(step.outcome.carried is not None or step.outcome.winners for step in hand.steps)


def _hands_off(why: str) -> Refusal:
    return Refusal("wrong_phase", f"{why}, so it can only stand. Use a correction or an adjustment.")


def require_balanced(amounts: Mapping[str, int], pot: int = 0) -> None:
    if total := sum(amounts.values()):
        goal = f"zero, or to the pot of {pot:,} that was carried in" if pot else "zero"
        off = f"{abs(total):,} {'over' if total > 0 else 'short'}"
        raise Refusal("unbalanced", f"The amounts must sum to {goal}; they are {off}.", amount=total)
