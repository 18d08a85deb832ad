"""Words for the notes and actions that every table has."""

from collections.abc import Mapping

from events.games.actions import Action, Join, Leave, Result
from events.games.game import AnyGame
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
from events.wording import Note, Phrases, counted, listed, say

_DECISIONS = {
    "stands": "the hand stands",
    "rescore": "the hand is scored from its cards",
    "void": "the hand is void",
    "offender_pays": "the offender pays",
    "adjusted": "the scores are adjusted",
}


def _because(said: str, reason: str) -> str:
    return f"{said}: {reason}" if reason else said


PHRASES: Phrases = {
    "table.scores": "Scores as written down",
    "table.thrown_in": lambda reason: _because("Thrown in", reason),
    "table.adjusted": lambda reason: _because("Adjustment", reason),
    "table.ruled": lambda decision, reason: _because(f"Ruled that {_DECISIONS[decision]}", reason),
    "table.counted": "{player} counted {counted:,} chips where the record had {stack:,}",
    "table.gap": lambda gap: (
        f"Share of the {counted(abs(gap), 'chip')} {'missing' if gap > 0 else 'too many'}"
    ),
    "table.pot_shared": "Share of the pot of {pot:,} left at the close",
    "table.after_the_end": "The game was already won, so this hand does not count",
    "table.unreadable": "This reason cannot be read: audit the table",
    "table.short": "{player} needs {amount:,} but has a stack of {stack:,}.",
}


def worded(game: AnyGame, said: Note) -> str:
    return say(PHRASES if said.code in PHRASES else game.phrases, said)


def narrated(action: Action) -> str:
    """An action that the table decided, in plain words."""
    match action:
        case Result(scores=dict(scores)):
            return f"The scores are written down: {_amounts(scores)}."
        case ThrowIn():
            return _because("The hand is thrown in", action.reason)
        case Join():
            return f"{action.player} sits down{f' after {action.after}' if action.after else ''}."
        case Leave():
            return f"{action.player} leaves the table."
        case Adjust():
            return _because(f"An adjustment of {_amounts(action.amounts)}", action.reason)
        case BuyIn():
            paid = f", paying {action.cash_with} in cash" if action.cash_with else ""
            return f"{action.player} buys {counted(action.amount, 'chip')}{paid}."
        case CashOut():
            paid = f", paid in cash by {action.cash_with}" if action.cash_with else ""
            final = " as a final count" if action.final else ""
            return f"{action.player} cashes out {counted(action.amount, 'chip')}{final}{paid}."
        case Close():
            return "The table is closed."
        case Dispute() if action.evidence:
            return _because(f"Hand {action.hand} is disputed, with evidence", action.claim)
        case Dispute():
            return _because(f"Hand {action.hand} is disputed", action.claim)
        case Evidence():
            return f"Evidence is given: {counted(len(action.actions), 'action')}."
        case AcceptEvidence():
            return _because("The evidence that was offered is accepted", action.reason)
        case SetAsideEvidence():
            return _because("The evidence that was offered is set aside", action.reason)
        case Ruling():
            offender = f" ({action.offender})" if action.offender else ""
            return _because(f"It is ruled that {_DECISIONS[action.decision]}{offender}", action.reason)
    return f"{action.kind().replace('_', ' ').capitalize()}."


def _amounts(amounts: Mapping[str, int]) -> str:
    return listed(f"{account} {amount:+,}" for account, amount in amounts.items())
