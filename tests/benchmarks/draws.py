"""The processor time of a draw, when the search ends early and when it takes all its steps."""

from time import process_time

from events.seating.draw import draw
from events.seating.sizes import Sizes
from tests.benchmarks.bench import Line

SIZES = Sizes(4, larger=True)


def slowest_draw(players, rounds, seed):
    """Of the first three, with somebody arriving before the second and leaving before the third."""
    played, plan, seconds = [], (), []
    for present in players, players + 1, players:
        entrants, started = [(str(number),) for number in range(present)], process_time()
        drawn, *plan = draw(entrants, played, SIZES, rounds=rounds - len(played), seed=seed, plan=plan)
        seconds.append(process_time() - started)
        played.append(drawn)
    return max(seconds)


def draws(bench, scale):
    for players, rounds in (200, 8), (200, 30), (22, 5):
        seconds = [slowest_draw(players, rounds, seed) for seed in range(5)]
        measure = f"A draw for {players} players and {rounds} rounds, against what is allowed"
        yield Line(measure, seconds, [2] * len(seconds), "s", at_most=1)
