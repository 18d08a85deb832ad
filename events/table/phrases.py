"""Words for the notes and actions that every table has."""

from collections.abc import Mapping

from events.games.actions import Action, Join, Leave, Result
from events.games.game import AnyGame
from events.languages import Message, Words, message, translated
from events.ledger.transfers import ACCOUNTS
from events.table.actions import (
    AcceptEvidence,
    Adjust,
    BuyIn,
    CashOut,
    Close,
    Dispute,
    Evidence,
    Ruling,
    SetAsideEvidence,
    ThrowIn,
)
from events.wording import Note, Phrases, say

# The reasons that the service gives itself, as it stores them. The last two are an import's.
PLAYERS_MERGED = "Two players were merged"
SEATS_SWAPPED = "Two seats were swapped"
_OWN_REASONS = (PLAYERS_MERGED, SEATS_SWAPPED, "Nobody took", "A row of an imported sheet")


def _because(said: Message, reason: str) -> Message:
    return message("told.because", said=said, reason=worded_reason(reason)) if reason else said


def _decision(decision: str) -> Message:
    return message(f"decision.{decision}")


PHRASES: Phrases = {
    "table.thrown_in": lambda reason: _because(message("working.thrown_in"), reason),
    "table.adjusted": lambda reason: _because(message("working.adjusted"), reason),
    "table.ruled": lambda decision, reason: _because(
        message("working.ruled", decision=_decision(decision)), reason
    ),
    "table.counted": lambda player, counted, stack: message(
        "working.counted", player=player, count=counted, stack=stack
    ),
    "table.gap": lambda gap: message("working.missing" if gap > 0 else "working.too_many", count=abs(gap)),
}


def worded(game: AnyGame, said: Note) -> str:
    return say(PHRASES if said.code in PHRASES else game.phrases, said)


def worded_reason(reason: str) -> str:
    """A person's reason stays as they wrote it."""
    return translated(reason) if reason in _OWN_REASONS else reason


def narrated(action: Action) -> Message:
    """An action that the table decided, in plain words."""
    match action:
        case Result(scores=dict(scores)):
            return message("told.scores", amounts=each_amount(scores))
        case ThrowIn():
            return _because(message("told.thrown_in"), action.reason)
        case Join():
            return message(
                "told.joins_after" if action.after else "told.joins", player=action.player, after=action.after
            )
        case Leave():
            return message("told.leaves", player=action.player)
        case Adjust():
            return _because(message("told.adjusted", amounts=each_amount(action.amounts)), action.reason)
        case BuyIn():
            return message("told.buys_in_cash" if action.cash_with else "told.buys", **_chips(action))
        case CashOut(final=True):
            return message("told.counts_in_cash" if action.cash_with else "told.counts", **_chips(action))
        case CashOut():
            return message("told.cashes_in_cash" if action.cash_with else "told.cashes", **_chips(action))
        case Close():
            return message("told.closed")
        case Dispute():
            said = message(
                "told.disputed_with_evidence" if action.evidence else "told.disputed", hand=action.hand
            )
            return _because(said, action.claim)
        case Evidence():
            return message("told.evidence")
        case AcceptEvidence():
            return _because(message("told.accepted"), action.reason)
        case SetAsideEvidence():
            return _because(message("told.set_aside"), action.reason)
        case Ruling():
            facts = {"decision": _decision(action.decision), "offender": action.offender}
            return _because(
                message("told.ruled_against" if action.offender else "told.ruled", **facts), action.reason
            )
    raise TypeError(f"{action.kind()} is not the table's to tell")


def _chips(action: BuyIn | CashOut) -> dict[str, object]:
    return {"player": action.player, "count": action.amount, "cashier": action.cash_with}


def account_named(account: str) -> Words:
    return message(f"table.account.{account}") if account in ACCOUNTS else account


def each_amount(amounts: Mapping[str, int]) -> Message:
    each = [message("told.amount", who=account_named(who), amount=amount) for who, amount in amounts.items()]
    return message("told.all_of", items=each)
