"""What every banking game knows during a hand: who plays, what is staked and which cards are out."""

from typing import Any, Generic, TypeVar

from events.fields import Player, Value
from events.games.banking.actions import StakeLimits
from events.games.banking.wagers import Wager, closed_by
from events.games.outcome import Outcome, Working
from events.languages import message
from events.refusal import Refusal

R = TypeVar("R", bound=StakeLimits)
W = TypeVar("W", bound=Wager)


class BankedHand(Value, Generic[R, W], frozen=True, kw_only=True):
    rules: R
    banker: Player
    punters: tuple[Player, ...]
    wagers: tuple[W, ...] = ()
    # Of every bet so far, open or settled.
    ids: tuple[str, ...] = ()
    # In the order dealt.
    cards: tuple[str, ...] = ()
    # What the latest cards did to the bets.
    latest: tuple[Working, ...] = ()
    over: bool = False

    def wager(self, bet: str) -> W:
        for wager in self.wagers:
            if wager.id == bet:
                return wager
        if bet in self.ids:
            raise Refusal("unknown_bet", message("banking.bet_closed"))
        raise Refusal("unknown_bet", message("banking.no_such_bet"))

    def open_after(self, outcome: Outcome) -> tuple[W, ...]:
        if not outcome.transfers:
            return self.wagers
        closed = closed_by(outcome)
        return tuple([wager for wager in self.wagers if wager.id not in closed])

    def bet_offer(self, on: list[str], **more: Any) -> dict[str, Any]:
        limits = {"min_stake": self.rules.min_stake, "max_stake": self.rules.max_stake}
        return {"type": "bet", "players": list(self.punters), "on": on, **limits, **more}
