"""What the worst ordinary correction costs: removing the first hand, which moves every later deal."""

import json
import re
import time
from datetime import UTC, datetime
from pathlib import Path
from random import Random

import requests

from events.recording.tables import Recording
from events.store.log import Stamp
from events.table.opening import open_table
from events.table.timeline import Timeline
from tests.benchmarks.bench import Line
from tests.benchmarks.load import Connection, request
from tests.benchmarks.workload import GAME, Club, hand
from tests.support.records import correct, record_of, scores
from tests.support.servers import children_of

REMOVAL = json.dumps(correct(1)).encode()


def results(club, count):
    """The id of a new table with that many hands, each by its result."""
    opening, chance = open_table(GAME, club.players), Random(1)
    some = [next(hand(Timeline.opening(opening), chance, card_by_card=False)) for _ in range(100)]
    with club.db.transaction():
        recording = Recording.new_table(club.db, club.id, opening, Stamp("admin", datetime.now(UTC)))
        for number in range(count):
            recording.record(some[number % len(some)])
        return recording.save().id


def peak_megabytes(web):
    statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in children_of(web))
    return max(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) / 1_024


def corrections(bench, scale):
    site = bench.site()
    club, web = Club(site.db), site.web()

    def removal(count):
        table = results(club, count)
        # Or the removal would be timed while the table itself is still being written out.
        site.db.execute("CHECKPOINT")
        with Connection(web.address.port) as connection:
            return connection.timed(request("POST", f"/tables/{table}/actions", club.token, REMOVAL))

    def within(measure, figures, allowed, unit):
        return Line(f"{measure}, against what is allowed", figures, [allowed] * len(figures), unit, at_most=1)

    removal(500)
    yield within("Removing the first of 500 hands", [removal(500) for _ in range(7)], 0.1, "s")
    longest = int(25_000 * scale)
    yield within(f"Removing the first of {longest:,}", [removal(longest) for _ in range(6)][1:], 3, "s")
    yield within("The largest web process meanwhile", [peak_megabytes(web)], 300, "MB")

    won = scores(Ann=2, Ben=-1, Cy=-1)
    record = record_of("tally", "Ann Ben Cy", [*[won] * 2_000, *[correct(1), correct(1, won)] * 300])

    def refusal():
        started, headers = time.perf_counter(), {"Authorization": f"Bearer {club.token}"}
        problem = requests.post(f"{web.url}/api/v1/replay", json=record, headers=headers, timeout=100).json()
        assert problem["code"] == "too_many_corrections"
        return time.perf_counter() - started

    yield within(
        "Refusing a record that does so 600 times to 2,000", [refusal() for _ in range(4)][1:], 2, "s"
    )
