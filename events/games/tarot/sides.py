"""Who pays whom, once a hand has its value."""

from collections.abc import Sequence

from events.fields import Player
from events.games.outcome import Outcome, Working
from events.games.tarot.hand import Hand
from events.ledger.transfers import pay
from events.wording import note

MADE, FAILED = "contract_made", "contract_failed"


def settle(hand: Hand, working: Sequence[Working], made: bool) -> Outcome:
    """Each defender pays the sum of `working`. A partner gets one such share, and the declarer the rest."""
    value = sum(line.amount or 0 for line in working)
    declarer, *partners = hand.attackers()
    reason = note("contract", declarer=declarer, made=made)
    transfers = [paid for defender in hand.defenders() for paid in pay(defender, declarer, value, reason)]
    for partner in partners:
        transfers += pay(declarer, partner, value, note("partner_share", declarer=declarer, partner=partner))
    total = Working(note(MADE if made else FAILED, declarer=declarer), value)
    return Outcome(tuple(transfers), (*working, total), ends="scored")


def bottom_line(outcome: Outcome | None) -> Working | None:
    """Of an outcome that `settle` made: whether the contract was made, and the hand's value."""
    lines = outcome.working if outcome else ()
    return next((line for line in lines if line.note.code in (MADE, FAILED)), None)


def offender_pays(hand: Hand, offender: Player, value: int) -> dict[Player, int]:
    """The other side scores as if it had won, and all of that comes from the offender."""
    declarer, *partners = hand.attackers()
    defenders = hand.defenders()
    if offender in defenders:
        won = {declarer: value * (len(defenders) - len(partners))} | dict.fromkeys(partners, value)
    else:
        won = dict.fromkeys(defenders, value)
    return dict.fromkeys(hand.players, 0) | won | {offender: -sum(won.values())}
