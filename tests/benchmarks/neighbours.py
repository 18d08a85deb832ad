"""What one club's heaviest work costs another club's writes."""

import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from datetime import date, timedelta
from itertools import count
from multiprocessing import get_context
from random import Random
from statistics import quantiles
from threading import Event

from events.store import jobs
from tests.benchmarks.bench import Line, interleaved
from tests.benchmarks.load import Connection, request
from tests.benchmarks.workload import Club as Recording
from tests.benchmarks.workload import script
from tests.support.api import Client, Club
from workers import statistics

PLAYERS = [f"Player {number}" for number in range(1, 13)]
HANDS = 4
PAUSE_SECONDS = 0.02


def season(tables, first_day):
    """A score sheet with a table a day."""
    chance, lines = Random(first_day), [",".join(["Date", *PLAYERS])]
    for day in range(first_day, first_day + tables):
        seated = chance.sample(PLAYERS, 4)
        for _ in range(HANDS):
            scores = [chance.randint(-99, 99) for _ in range(3)]
            by_player = dict(zip(seated, [*scores, -sum(scores)], strict=True))
            cells = [date(1905, 1, 1) + timedelta(day), *(by_player.get(name, "") for name in PLAYERS)]
            lines.append(",".join(map(str, cells)))
    return {"data": "\n".join(lines).encode(), "params": {"rows": "hands", "rate": "0.05"}}


def settle_down(site):
    while any(jobs.backlog(site.db)[:2]) or statistics.is_behind(site.db):
        time.sleep(0.2)


def p95_of(port, messages):
    with Connection(port) as connection:
        seconds = [time.sleep(PAUSE_SECONDS) or connection.timed(message) for message in messages]
    return 1_000 * quantiles(seconds, n=20)[-1]


def neighbours(bench, scale):
    site, tables = bench.site(), int(5_000 * scale)
    web, days = site.web(), count(tables, 100)
    bench.enter_context(site.worker())
    large = Club(Client(web.url, "admin"), PLAYERS)
    for first_day in range(0, tables, 500):
        large.owner.post(f"{large.path}/imports", **season(min(500, tables - first_day), first_day))
    settle_down(site)
    site.db.execute("VACUUM ANALYZE")

    neighbour, preview = Recording(site.db), season(tables // 10, 30_000)
    chores = (
        lambda api: api.post(f"{large.path}/imports/preview", **preview),
        lambda api: api.job(api.post(f"{large.path}/imports", **season(100, next(days)))["id"]),
        lambda api: api.request("GET", f"{large.path}/exports/ledger?format=xlsx").raise_for_status(),
        *[lambda api: api.get(f"{large.path}/settlement")] * 8,
    )

    # Apart, or the chores' own clients would hold up the clock.
    timer = bench.enter_context(ProcessPoolExecutor(1, get_context("spawn")))

    def slowest_writes():
        paths = [f"/tables/{neighbour.table()}/actions" for _ in range(2)]
        writes = [request("POST", path, neighbour.token, body) for path in paths for body in script(0)]
        return timer.submit(p95_of, web.address.port, writes).result()

    def beside_the_chores():
        enough = Event()

        def keep_at(chore):
            while not enough.is_set():
                chore(Client(web.url, large.owner.token))

        with ThreadPoolExecutor(len(chores)) as threads:
            running = [threads.submit(keep_at, chore) for chore in chores]
            try:
                p95 = slowest_writes()
            finally:
                enough.set()
        for chore in running:
            chore.result()
        settle_down(site)
        return p95

    times = interleaved(5, beside=beside_the_chores, quiet=slowest_writes)
    measure = (
        "The p95 of another club's write beside its previews, imports, exports and settlements, against quiet"
    )
    yield Line(measure, times["beside"], times["quiet"], "ms", at_most=3)
