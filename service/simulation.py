"""Robots' play on every core. Each run has a seed of its own, so the result is the same on any number."""

import multiprocessing
import signal
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from random import Random
from typing import Any

from events.fields import Value
from events.refusal import Refusal
from events.table.edges import HANDS_IN_A_RUN, Edge, Row, Sample, edges, run
from events.table.log import Opening

FEWEST_HANDS, MOST_HANDS = 20 * HANDS_IN_A_RUN, 10_000_000
# Few enough that stopping is prompt. It must not depend on the cores, since it groups a sum of floats.
_RUNS_IN_A_BATCH = 5

Samples = dict[Row, Sample]


class Simulation(Value, frozen=True):
    opening: Opening
    hands: int
    seed: int
    exact: bool = False

    def play(self, cores: int, advance: Callable[[int], object] = lambda _: None) -> dict[Row, Edge]:
        """`advance` is told how many more hands have been played."""
        firsts = range(0, self.hands, HANDS_IN_A_RUN)
        batches = [firsts[at : at + _RUNS_IN_A_BATCH] for at in range(0, len(firsts), _RUNS_IN_A_BATCH)]
        samples: Samples = {}
        with _mapper(min(cores, len(batches))) as mapped:
            for batch, more in zip(batches, mapped(self._batch, batches), strict=True):
                samples = _pooled([samples, more])
                advance(min(batch.stop, self.hands) - batch.start)
        return edges(samples, len(firsts))

    def _batch(self, firsts: range) -> Samples:
        return _pooled(map(self._run, firsts))

    def _run(self, first: int) -> Samples:
        hands, chance = min(HANDS_IN_A_RUN, self.hands - first), Random(f"{self.seed} {first}")
        try:
            return run(self.opening, hands, chance, exact=self.exact)
        except Refusal as refusal:
            raise Refusal(refusal.code, f"The game refused its own robot's move: {refusal.detail}") from None


def _pooled(parts: Iterable[Samples]) -> Samples:
    pooled: Samples = {}
    for part in parts:
        for row, sample in part.items():
            pooled[row] = pooled.get(row, Sample()) + sample
    return pooled


@contextmanager
def _mapper(cores: int) -> Iterator[Callable[..., Iterator[Any]]]:
    if cores == 1:
        yield map
        return
    # Not forked, since the progress bar has a thread. Ctrl-C is for the parent to act on.
    context = multiprocessing.get_context("spawn")
    pool = ProcessPoolExecutor(cores, context, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield pool.map
    finally:
        pool.shutdown(cancel_futures=True)
