"""Turnover and results by kind of bet, for punters and bankers."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, Generic, TypeVar

from events.fields import Player, Value
from events.games.actions import Action
from events.games.banking.hand import BankedHand
from events.games.banking.wagers import Wager, closed_by
from events.games.game import Game
from events.games.study import Fact, Transcript
from events.ledger.transfers import STAKES

H = TypeVar("H", bound=BankedHand[Any, Any])


class Career(Value, Generic[H], frozen=True):
    """One stake, from its placing to its end. Each ride is a career of its own."""

    wager: Wager
    placed_in: H
    # The hand just before the action that closed the wager. No action did if the record stops short.
    closed_in: H
    closed_by: Action | None
    gain: int


def careers(game: Game[Any, H], transcript: Transcript[Any]) -> list[Career[H]]:
    """In the order in which they end."""
    ended: list[Career[H]] = []
    running: dict[str, tuple[Wager, H]] = {}
    hand = game.start(transcript.setting)
    for action, outcome in transcript.moves:
        gains: dict[str, int] = {}
        for line in outcome.working:
            bet = line.note.facts["bet"]
            gains[bet] = gains.get(bet, 0) + (line.amount or 0)
        closed = closed_by(outcome)
        ended += [Career(*running.pop(bet), hand, action, gains[bet]) for bet in gains if bet in closed]
        after = game.evolve(hand, action, outcome)
        if any(transfer.target == STAKES for transfer in outcome.transfers):
            running[after.wagers[-1].id] = after.wagers[-1], hand
        hand = after
    return ended + [Career(wager, placed_in, hand, None, 0) for wager, placed_in in running.values()]


def bet_facts(bets: Sequence[Career[Any]], banker: Player) -> Iterator[Fact]:
    turnover: defaultdict[Player, Counter[str]] = defaultdict(Counter)
    for bet in bets:
        punter, stake, kinds = bet.wager.player, bet.wager.stake, bet.wager.kinds()
        for topic, key in kinds.items():
            yield Fact(punter, topic, key, _measures(stake, bet.gain))
        yield Fact(banker, "bets_banked", kinds["bets"], _measures(stake, -bet.gain))
        turnover[banker].update(bets=1, staked=stake, result=-bet.gain)
        turnover[punter].update(bets=1, staked=stake, result=bet.gain)
    for player, measures in turnover.items():
        yield Fact(player, "turnover", role_of(player, banker), dict(measures))


def role_of(player: Player, banker: Player) -> str:
    return "banker" if player == banker else "punter"


def _measures(stake: int, result: int) -> dict[str, float]:
    return {"staked": stake, "won": int(result > 0), "lost": int(result < 0), "result": result}
