"""Times statistics on live servers of its own: `python -m tests.benchmarks.time_statistics [TABLES]`."""

import sys
import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median

from events.games.actions import Result
from events.games.registry import GAMES
from events.recording.tables import Recording
from events.store.database import connect
from events.store.log import Stamp
from events.table.opening import open_table
from events.table.simulation import robot_for
from service.local.watchdog import Watchdog
from tests.support.api import Client, Club
from tests.support.servers import Live, ScratchPostgres

TABLES = int(sys.argv[1]) if sys.argv[1:] else 2_000
HANDS = 50
ROUTES = ("", "/running-totals", "/head-to-head", "/topics")

chance = Random(0)


def load(database_url, club):
    """An evening of tarot results for four, copied to each earlier day. All appear at once, as imports do."""
    now = datetime.now(UTC)
    opening = open_table(GAMES["overtrumps"], tuple(club.players.values())[:4], played_at=now)
    copy = """
        WITH days AS (SELECT n, 'tb_' || lpad(to_hex(n), 16, '0') copy FROM generate_series(1, %(copies)s) n),
        streams AS (
            INSERT INTO streams (id, club_id, version, head)
            SELECT copy, club_id, version, head FROM streams, days WHERE id = %(table)s
        ), tables AS (
            INSERT INTO tables
            SELECT copy, club_id, game, label, unit, opening, played_at - n * interval '1 day',
                players, hands, settled, cash, closed_at, hands_version FROM tables, days WHERE id = %(table)s
        )
        INSERT INTO hands SELECT copy, number, version, status, disputed,
            replace(convert_from(body, 'UTF8'), %(day)s::text, (%(day)s::date - n)::text)::bytea
        FROM days, hands WHERE table_id = %(table)s
    """
    with connect(database_url) as db, db.transaction():
        recording = Recording.new_table(db, club.id, opening, Stamp("admin", now))
        while recording.timeline.numbering.hands < HANDS:
            if isinstance(action := robot_for(recording.timeline.table, chance).open(), Result):
                recording.record(action)
        db.execute(copy, {"table": recording.save().id, "copies": TABLES - 1, "day": now.date()})


def wait_for_a_hand(club):
    """From the reply to a hand until the leaderboard has it, rated."""
    label = f"Game {chance.random()}"
    time.sleep(chance.random())
    club.table("tally", "Ann Ben", {"type": "result", "scores": {"Ann": 1, "Ben": -1}}, rules={"name": label})
    start = time.monotonic()
    while not any(b["players"][0]["rating"] for b in stats(club, label=label)["boards"]):
        time.sleep(0.05)
    return time.monotonic() - start


def stats(club, route="", **filters):
    return club.viewer.get(f"{club.path}/stats{route}", **filters)


def time_to_read(club, route, **filters):
    start = time.monotonic()
    stats(club, route, **filters)
    return time.monotonic() - start


def show(title, seconds):
    print(
        f"{title}: median {median(seconds):.3f} s, slowest {max(seconds):.3f} s of {len(seconds)}", flush=True
    )


def main(live):
    small, large = (Club(Client(live.url, live.admin_token)) for _ in range(2))
    show("A new hand, when idle", [wait_for_a_hand(small) for _ in range(30)])
    load(live.database_url, large)
    start, waits = time.monotonic(), []
    while not stats(large, label="none")["freshness"]["current"]:
        waits.append((wait_for_a_hand(small), wait_for_a_hand(large)))
    print(f"Counting and rating {TABLES * HANDS:,} hands: {time.monotonic() - start:.0f} s")
    show("A new hand meanwhile, in another club", [other for other, _ in waits])
    show("A new hand meanwhile, in the same club", [same for _, same in waits])

    season = {"from": (datetime.now(UTC) - timedelta(days=100)).isoformat()}
    for title, filters in ("All hands", {}), ("The last 100 evenings", season):
        for route in ROUTES:
            seconds = [time_to_read(large, route, game="overtrumps", **filters) for _ in range(5)]
            show(f"{title}, /stats{route}", seconds)


if __name__ == "__main__":
    with (
        closing(Watchdog()) as watchdog,
        ScratchPostgres(watchdog) as postgres,
        Live(watchdog, postgres) as live,
    ):
        main(live)
