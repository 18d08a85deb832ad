"""The servers that a benchmark runs on, and how it reports."""

import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

from events.store.database import connect
from service.local.address import Address
from service.local.parts import Web, Worker
from service.local.watchdog import Watchdog
from service.settings import Settings
from tests.benchmarks.rivals import THREADS
from tests.support.servers import ScratchBroker, ScratchPostgres


class Rival(Web):
    """One of the apps in `rivals`, under the same server and settings as `casekeeper web`."""

    factory = ""

    def _launch(self):
        options = f"--interface wsgi --factory --port {self.address.port} --blocking-threads {THREADS}"
        options += " --backpressure 1024 --no-ws --no-log"
        command = [
            sys.executable,
            "-m",
            "granian",
            *options.split(),
            f"tests.benchmarks.rivals:{self.factory}",
        ]
        self._spawn(command, env=os.environ | self.settings.environment(), cwd=Path(__file__).parents[2])


class Bench(ExitStack):
    """One PostgreSQL, with its default durability, for every contender."""

    def __enter__(self):
        super().__enter__()
        self.watchdog = self.enter_context(closing(Watchdog()))
        self.postgres = self.enter_context(ScratchPostgres(self.watchdog))
        return self

    def site(self):
        return Site(self)


class Site:
    """A new database and broker."""

    def __init__(self, bench):
        self.bench, self.folder = bench, bench.watchdog.folder()
        url = bench.enter_context(bench.postgres.database())
        self.settings = Settings(
            url, bench.enter_context(ScratchBroker(bench.watchdog)).url, self.folder, "admin"
        )
        self.db = bench.enter_context(connect(url))
        durable = [next(self.db.execute(f"SHOW {name}"))[0] for name in ("synchronous_commit", "fsync")]
        assert durable == ["on", "on"]

    def web(self, rival=None):
        kind = type("Rival", (Rival,), {"factory": rival}) if rival else Web
        log = self.folder / f"{rival or 'web'}.log"
        return self.bench.enter_context(
            kind(self.bench.watchdog, self.settings, Address.free("127.0.0.1", 0), log)
        )

    def worker(self):
        return Worker(self.bench.watchdog, self.settings, self.folder / "worker.log")


class Line(NamedTuple):
    measure: str
    ours: list[float]
    theirs: list[float]
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    def __str__(self):
        ratios = [ours / theirs for ours, theirs in zip(self.ours, self.theirs, strict=True)]
        ratio, target = median(ratios), ""
        if self.at_least:
            target = f"at least {self.at_least}: {'met' if ratio >= self.at_least else 'NOT MET'}"
        if self.at_most:
            target = f"at most {self.at_most}: {'met' if ratio <= self.at_most else 'NOT MET'}"
        figures = " against ".join(_figure(median(values)) for values in (self.ours, self.theirs))
        spread = f"{min(ratios):.2f} to {max(ratios):.2f}" if len(ratios) > 1 else ""
        return f"| {self.measure} | {ratio:.2f} | {spread} | {target} | {figures} {self.unit} |"


def _figure(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def interleaved(rounds, **contenders):
    """Each contender's results. They take turns, and take turns to go first; a first round warms them up."""
    results = {name: [] for name in contenders}
    names = list(contenders)
    for number in range(rounds + 1):
        for name in names[number % len(names) :] + names[: number % len(names)]:
            results[name].append(contenders[name]())
    return {name: values[1:] for name, values in results.items()}
