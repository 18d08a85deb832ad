"""Whether costs stay flat as a table, and then the database, grows."""

import time
from statistics import median

import psutil

from events.store import jobs
from tests.benchmarks.bench import Line, interleaved
from tests.benchmarks.load import Connection, request
from tests.benchmarks.workload import Club, script
from workers import statistics
from workers.broker import WORK, celery_on, wake
from workers.jobs import submit
from workers.rebuilds import Rebuild

# Naming the dealer makes it lawful at any table. The rest of the evening follows from the deal.
A_HAND = [b'{"type": "deal", "dealer": "Ann"}', *script(0)[1:]]


def posts(club, table, bodies=A_HAND):
    return [request("POST", f"/tables/{table}/actions", club.token, body) for body in bodies]


def milliseconds(web, messages, average=median):
    with Connection(web.address.port) as connection:
        return 1_000 * average([connection.timed(message) for message in messages])


def mean(values):
    return sum(values) / len(values)


def table_length(bench, scale):
    site = bench.site()
    club, web = Club(site.db), site.web()
    lengths = {"long": int(20_000 * scale), "short": 200}

    def warm(length):
        return milliseconds(web, posts(club, club.table(length)), mean)

    times = interleaved(5, **{name: lambda length=length: warm(length) for name, length in lengths.items()})
    measure = f"An action at a table of {lengths['long']:,} events, against one of 200"
    yield Line(measure, times["long"], times["short"], "ms", at_most=1.3)

    # Each table is left in the middle of a hand, so that the restarted server must find its state.
    tables = {name: [club.table(length) for _ in range(5)] for name, length in lengths.items()}
    half = len(A_HAND) // 2
    for table in (*tables["long"], *tables["short"]):
        milliseconds(web, posts(club, table, A_HAND[:half]))
    times = {name: [] for name in lengths}
    for body in A_HAND[half : half + 7]:
        web.stop()
        web.start()
        milliseconds(web, posts(club, club.table()))
        firsts = [
            [milliseconds(web, posts(club, table, [body])) for table in pair]
            for pair in zip(*tables.values(), strict=True)
        ]
        for name, measured in zip(lengths, zip(*firsts, strict=True), strict=True):
            times[name].append(median(measured))
    yield Line("The same, as its first after a restart", times["long"], times["short"], "ms", at_most=1.3)


class Installation:
    """One club of 20 tables, among others of 200 tables each."""

    def __init__(self, bench, events):
        self.site = bench.site()
        self.club = Club(self.site.db)
        self.tables = [self.club.table(100, seed) for seed in range(20)]
        with self.site.worker():
            for number in range(events // 100 - len(self.tables)):
                if number % 200 == 0:
                    other = Club(self.site.db)
                other.table(100, number % 4)
            self.settle()
        self.site.db.execute("VACUUM ANALYZE")
        self.web = self.site.web()

    def settle(self):
        """Waits for the workers to bring the statistics up to date."""
        while statistics.is_behind(self.site.db):
            time.sleep(0.2)

    def action(self):
        return milliseconds(self.web, posts(self.club, self.club.table()), mean)

    def state(self):
        return milliseconds(
            self.web, [request("GET", f"/tables/{t}", self.club.token) for t in self.tables * 5]
        )

    def leaderboard(self):
        return milliseconds(self.web, [request("GET", f"/clubs/{self.club.id}/stats", self.club.token)] * 30)

    def rebuild(self):
        """Seconds until statistics too are whole again, and the largest worker process's peak megabytes."""
        db, peak = self.site.db, 0
        with self.site.worker() as worker:
            # A first job shows that the worker is up, so that its start is not timed.
            for club in (self.club.id, None):
                job, started = submit(db, club, Rebuild()), time.perf_counter()
                wake(celery_on(self.site.settings.redis_url), WORK)
                while jobs.find(db, job).result is None or statistics.is_behind(db):
                    family = [parent := psutil.Process(worker.pid), *parent.children(recursive=True)]
                    peak = max(peak, *(process.memory_info().rss for process in family))
                    time.sleep(0.2)
                assert jobs.find(db, job).status == "done"
            return time.perf_counter() - started, peak / 1e6


def database_size(bench, scale):
    sizes = int(2_000_000 * scale), int(200_000 * scale)
    large, small = (Installation(bench, events) for events in sizes)
    stored = f"with {sizes[0]:,} events stored, against {sizes[1]:,}"
    for title, measure in (
        ("A leaderboard", Installation.leaderboard),
        ("A table's state", Installation.state),
        ("An action", Installation.action),
    ):
        times = interleaved(9, large=lambda m=measure: m(large), small=lambda m=measure: m(small))
        yield Line(f"{title} {stored}", times["large"], times["small"], "ms", at_most=1.3)

    seconds, megabytes = zip(large.rebuild(), small.rebuild(), strict=True)
    yield Line("Rebuilding ten times the events", [seconds[0]], [seconds[1]], "s", at_most=11)
    yield Line(
        "Its largest worker process", [megabytes[0]], [megabytes[1]], "MB, of 200 allowed", at_most=1.1
    )
