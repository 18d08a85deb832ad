"""Times statistics on live servers of its own: `python -m tests.events.stats.time_statistics`."""

import time
from contextlib import closing
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import median

from events.games.actions import Result
from events.games.registry import GAMES
from events.projections.recording import Recording
from events.store.database import connect
from events.store.log import Stamp
from events.table.opening import open_table
from events.table.simulation import robot_for
from events.table.timeline import Timeline
from service.local.watchdog import Watchdog
from tests.support.api import Client, Club
from tests.support.servers import Live, ScratchPostgres

TABLES, HANDS = 2_000, 50
ROUTES = ("", "/running-totals", "/head-to-head", "/topics")

chance = Random(0)


def load(live, club):
    """Tarot results for four, which all appear at once, as an import's do."""
    seated = tuple(club.players.values())[:4]
    table, results = Timeline.opening(open_table(GAMES["overtrumps"], seated)).table, []
    while len(results) < 500:
        if isinstance(action := robot_for(table, chance).open(), Result):
            results.append(action)
    now = datetime.now(UTC)
    with connect(live.database_url) as db, db.transaction():
        for day in range(TABLES, 0, -1):
            opening = open_table(table.game, seated, played_at=now - timedelta(days=day))
            recording = Recording.new_table(db, club.id, opening, Stamp("admin", now))
            for action in chance.sample(results, HANDS):
                recording.record(action)
            recording.save()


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
    load(live, large)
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
