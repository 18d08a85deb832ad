"""A stake's way from a punter to the `stakes` account and out again.

Every note about a wager holds its id as `bet`. That is how a stored outcome says which wagers it closed.
"""

from collections.abc import Iterable
from typing import Any, Literal

from events.fields import Player, Value
from events.games.outcome import Outcome, Working
from events.ledger.transfers import STAKES, pay
from events.wording import Note, note

# A note code, and what the punter gains by it.
Fate = tuple[str, int]


class Wager(Value, frozen=True):
    """An open bet."""

    id: str
    player: Player
    stake: int

    def terms(self) -> dict[str, Any]:
        """What the game's phrases need to describe it."""
        raise NotImplementedError

    def kinds(self) -> dict[str, str]:
        """Its key under each topic of the statistics, which include `bets`."""
        raise NotImplementedError

    def taken_back(self, code: str) -> Fate:
        return code, 0

    def note(self, code: str, **facts: Any) -> Note:
        return note(code, bet=self.id, player=self.player, stake=self.stake, **self.terms(), **facts)


def staked(wager: Wager, code: str) -> Outcome:
    return Outcome(transfers=pay(wager.player, STAKES, wager.stake, wager.note(code)))


def settled(wager: Wager, banker: Player, fate: Fate) -> Outcome:
    """A loss comes out of the stake, the rest of which goes back; winnings come from the banker."""
    code, gain = fate
    reason = wager.note(code)
    lost, won = max(-gain, 0), max(gain, 0)
    return Outcome(
        transfers=(
            *pay(STAKES, banker, lost, reason),
            *pay(STAKES, wager.player, wager.stake - lost, wager.note("stake_returned") if gain else reason),
            *pay(banker, wager.player, won, reason),
        ),
        working=(Working(reason, gain),),
    )


def together(parts: Iterable[Outcome], ends: Literal["scored"] | None = None) -> Outcome:
    outcomes = list(parts)
    return Outcome(
        transfers=tuple(transfer for outcome in outcomes for transfer in outcome.transfers),
        working=tuple(line for outcome in outcomes for line in outcome.working),
        ends=ends,
    )


def closed_by(outcome: Outcome) -> set[str]:
    return {transfer.reason.facts["bet"] for transfer in outcome.transfers if transfer.source == STAKES}
