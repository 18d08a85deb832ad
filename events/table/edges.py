"""What a seat or the bank gains in the long run, estimated from robots' play.

Hands at one table are not independent, since a pot or held points pass from one to the next. So they are
played in runs that share nothing, and the error is taken from the spread between the runs.
"""

from collections.abc import Iterator
from math import sqrt
from statistics import NormalDist

from msgspec.structs import astuple

from events.fields import Value
from events.games.robot import Chance
from events.table.hand import Hand
from events.table.log import Opening
from events.table.simulation import simulated_hand
from events.table.state import Table
from events.table.timeline import Timeline

HANDS_IN_A_RUN = 12
CONFIDENCE = 0.95
ALL_BETS = "all"

# A seat, counting from the dealer's next at 1; or a kind of bet.
Row = int | str


class Take(Value, frozen=True):
    """A gain, and what it is a share of: the hands played, or the chips staked."""

    gain: int = 0
    base: int = 0
    # What the exact odds gave, where the game computes them.
    expected: float | None = None

    def __add__(self, other: "Take") -> "Take":
        known = [part for part in (self.expected, other.expected) if part is not None]
        return Take(self.gain + other.gain, self.base + other.base, sum(known) if known else None)


class Sample(Value, frozen=True):
    """The takes of some runs, with the sums of their products. Whole numbers, so no precision is lost."""

    total: Take = Take()
    gain_gain: int = 0
    gain_base: int = 0
    base_base: int = 0

    @classmethod
    def of(cls, run: Take) -> "Sample":
        return cls(run, run.gain**2, run.gain * run.base, run.base**2)

    def __add__(self, other: "Sample") -> "Sample":
        return Sample(*(ours + theirs for ours, theirs in zip(astuple(self), astuple(other), strict=True)))


class Edge(Value, frozen=True):
    edge: float
    low: float
    high: float
    exact: float | None


def edges(samples: dict[Row, Sample], runs: int) -> dict[Row, Edge]:
    """The intervals hold all together, or one seat in a table of ten would often seem favoured by chance."""
    z = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / max(len(samples), 1))
    # Student's t, by the first terms of its expansion.
    t = z + (z**3 + z) / (4 * (runs - 1)) + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * (runs - 1) ** 2)
    return {row: _edge(sample, runs, t) for row, sample in samples.items() if sample.total.base}


def _edge(sample: Sample, runs: int, t: float) -> Edge:
    gain, base, expected = astuple(sample.total)
    # Over the runs, the sum of (gain - edge × base)², times the whole base squared.
    spread = sample.gain_gain * base**2 - 2 * sample.gain_base * gain * base + sample.base_base * gain**2
    edge, margin = gain / base, t * sqrt(spread * runs / (runs - 1)) / base**2
    return Edge(edge, edge - margin, edge + margin, None if expected is None else expected / base)


def run(opening: Opening, hands: int, chance: Chance, *, exact: bool) -> dict[Row, Sample]:
    """With `exact`, each bet is also weighed by the odds, which takes several times as long."""
    takes: dict[Row, Take] = {}
    for table, hand in _played(opening, hands, chance):
        for row, take in (*_of_seats(table, hand), *_of_the_bank(table, hand, exact)):
            takes[row] = takes.get(row, Take()) + take
    return {row: Sample.of(take) for row, take in takes.items()}


def _played(opening: Opening, hands: int, chance: Chance) -> Iterator[tuple[Table, Hand]]:
    timeline = Timeline.opening(opening)
    for _ in range(hands):
        # Somebody has won the game, so they start another.
        if not timeline.table.next.actions:
            timeline = Timeline.opening(opening)
        for action in simulated_hand(timeline, chance):
            timeline.record(action)
        hand = timeline.hand(timeline.numbering.hands)
        assert hand
        yield timeline.table, hand


def _of_seats(table: Table, hand: Hand) -> Iterator[tuple[Row, Take]]:
    """A seat's edge is how far it beats the hand's mean score, so it is above zero if the seat is good."""
    scores, size = hand.scores, len(hand.players)
    sign = -1 if table.game.low_wins(table.rules) else 1
    for seat, player in enumerate(hand.players, 1):
        yield seat, Take(sign * (size * scores[player] - sum(scores.values())), size)


def _of_the_bank(table: Table, hand: Hand, exact: bool) -> Iterator[tuple[Row, Take]]:
    """From what the game tells the statistics about the punters' bets."""
    if not table.game.banked:
        return
    transcript = hand.transcript(table.rules)
    analysis = table.game.analyse(transcript) if exact else None
    for fact in (*table.game.facts(transcript), *(analysis.facts if analysis else ())):
        if fact.topic == "bets":
            take = Take(-int(fact.measures["result"]), int(fact.measures["staked"]))
        elif fact.topic == "luck_by_bet":
            take = Take(expected=-fact.measures["expected"])
        else:
            continue
        yield from ((ALL_BETS, take), (fact.key, take))
