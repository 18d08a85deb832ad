"""Luck against skill: each result, split into what the odds gave and what the cards did."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction

from events.fields import Player, Value
from events.games.banking.facts import Career, role_of
from events.games.banking.faro.actions import Turn
from events.games.banking.faro.hand import FaroHand, LayoutWager
from events.games.banking.faro.odds import expected_gain
from events.games.study import Analysis, Fact, Remark, hundredths
from events.wording import Note, note


class Reckoning(Value, frozen=True):
    """Of one bet or many. It stays exact until it is shown."""

    staked: int = 0
    result: int = 0
    expected: Fraction = Fraction(0)

    def __add__(self, other: "Reckoning") -> "Reckoning":
        return Reckoning(
            self.staked + other.staked, self.result + other.result, self.expected + other.expected
        )

    def for_the_bank(self) -> "Reckoning":
        return Reckoning(self.staked, -self.result, -self.expected)

    def measures(self) -> dict[str, float]:
        expected, luck = float(self.expected), float(self.result - self.expected)
        return {"staked": self.staked, "result": self.result, "expected": expected, "luck": luck}


def weigh(bets: Sequence[Career[FaroHand]], banker: Player, scores: dict[Player, int]) -> Analysis:
    totals: defaultdict[Player, Reckoning] = defaultdict(Reckoning)
    remarks, facts = [], []
    for bet in bets:
        punter = bet.wager.player
        reckoning, text = _reckon(bet)
        totals[banker] += reckoning.for_the_bank()
        totals[punter] += reckoning
        remarks.append(Remark(punter, text, reckoning.measures()))
        facts.append(Fact(punter, "luck_by_bet", bet.wager.kinds()["bets"], reckoning.measures()))
    facts += [
        Fact(player, "luck", role_of(player, banker), total.measures()) for player, total in totals.items()
    ]

    bank = {name: hundredths(figure) for name, figure in totals[banker].measures().items()}
    is_whole = all(totals[player].result == score for player, score in scores.items())
    summary = note("bank_weighed", banker=banker, is_whole=is_whole, **bank)
    return Analysis(summary, tuple(remarks), tuple(facts))


def _reckon(bet: Career[FaroHand]) -> tuple[Reckoning, Note]:
    """The odds gave the bet's worth when it was placed, less its worth when it was taken back, if it was.

    Taking a bet back is a choice, and not luck. Counted so, luck averages zero however people play.
    """
    wager = bet.wager
    assert isinstance(wager, LayoutWager)
    worth = expected_gain(bet.placed_in, wager)
    placed = {"before": bet.placed_in.turns_dealt + 1, "worth": hundredths(worth)}
    if isinstance(bet.closed_by, Turn):
        given_up = Fraction(0)
        text = wager.note("bet_weighed", **placed, gain=bet.gain, turn=bet.closed_in.turns_dealt + 1)
    else:
        given_up = expected_gain(bet.closed_in, wager)
        text = wager.note("undecided_bet_weighed", **placed, given_up=hundredths(given_up))
    return Reckoning(wager.stake, bet.gain, worth - given_up), text
