"""Luck against skill: each result, split into what the odds gave and what the cards did."""

from collections.abc import Sequence
from fractions import Fraction

from events.fields import Player
from events.games.banking.facts import Career, sides
from events.games.banking.faro.actions import Turn
from events.games.banking.faro.hand import FaroHand, LayoutWager
from events.games.banking.faro.odds import expected_gain
from events.games.banking.faro.phrases import describe
from events.games.study import Analysis, Fact, Remark

Bet = Career[FaroHand]


def expected(bet: Bet) -> Fraction:
    """The bet's worth when it was placed, less its worth when it was taken back, if it was.

    Taking a bet back is a choice, and not luck. Counted so, luck averages zero however people play.
    """
    return _worth(bet, bet.placed_in) - _given_up(bet)


def _worth(bet: Bet, hand: FaroHand) -> Fraction:
    assert isinstance(bet.wager, LayoutWager)
    return expected_gain(hand, bet.wager)


def _given_up(bet: Bet) -> Fraction:
    return Fraction(0) if isinstance(bet.closed_by, Turn) else _worth(bet, bet.closed_in)


def weigh(bets: Sequence[Bet], banker: Player, scores: dict[Player, int]) -> Analysis:
    odds = {id(bet): expected(bet) for bet in bets}

    def split(some: Sequence[Bet], sign: int = 1) -> dict[str, float]:
        result, due = sign * sum(bet.gain for bet in some), sign * sum(odds[id(bet)] for bet in some)
        staked = sum(bet.wager.stake for bet in some)
        return {"staked": staked, "result": result, "expected": float(due), "luck": float(result - due)}

    totals = [
        Fact(player, "luck", role, split(theirs, sign)) for player, role, sign, theirs in sides(bets, banker)
    ]
    by_kind = [Fact(bet.wager.player, "luck_by_bet", bet.wager.kinds()["bets"], split([bet])) for bet in bets]
    bank = totals[-1].measures
    summary = (
        f"On {bank['staked']:,} staked, the odds gave {banker}'s bank {bank['expected']:+,.2f} "
        f"and luck {bank['luck']:+,.2f}, for a result of {bank['result']:+,}."
    )
    results = {fact.player: fact.measures["result"] for fact in totals}
    if any(results.get(player, 0) != scores.get(player, 0) for player in {*results, *scores}):
        summary += " The hand's scores differ from what its recorded bets give; only those are weighed."
    remarks = tuple(Remark(bet.wager.player, _remark(bet), split([bet])) for bet in bets)
    return Analysis(summary, remarks, (*totals, *by_kind))


def _remark(bet: Bet) -> str:
    worth = _worth(bet, bet.placed_in)
    described = describe(**bet.wager.note("bet_placed").facts)
    placed = f"{described}, before turn {bet.placed_in.turns_dealt + 1}, was worth {float(worth):+,.2f}"
    if isinstance(bet.closed_by, Turn):
        return f"{placed}, and came to {bet.gain:+,} on turn {bet.closed_in.turns_dealt + 1}."
    return f"{placed}, and {float(_given_up(bet)):+,.2f} when it left the layout undecided."
