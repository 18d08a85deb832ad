"""Records random tables while faults strike, and then checks that nothing was lost or doubled.

uv run python -m tests.faults.harness --seed 1 --faults 240
"""

import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from random import Random
from typing import NamedTuple

import click
import psycopg

from events.store.database import connect
from service.local.watchdog import Watchdog
from tests.faults.checks import CHECKS
from tests.faults.clients import NAMES, Acknowledged, Recorder
from tests.faults.faults import FAULTS, WORKERS, Manager, schedule
from tests.support.api import Client, Club
from tests.support.servers import Live, ScratchPostgres
from workers.audits import AuditClub
from workers.jobs import submit
from workers.rebuilds import Rebuild

CLIENTS = 5


class Outcome(NamedTuple):
    # What each check found wrong, by its name.
    failures: dict[str, list[str]]
    counts: Counter
    games: set[str]


def run(live, seed, faults, tell=lambda _: None):
    """The seed fixes the cards and the faults. Where each fault lands depends on timing too."""
    club = Club(Client(live.url, live.admin_token), NAMES)
    book = Acknowledged(club, club.table("tally", NAMES[:4]))
    recorders = [Recorder(live, book, f"{seed}.{number}", 2 * number) for number in range(CLIENTS)]
    manager, chance, counts = Manager(live), Random(seed), Counter()

    def written():
        return sum(recorder.counts["writes"] for recorder in recorders)

    with ThreadPoolExecutor(CLIENTS) as threads:
        running = [threads.submit(recorder.run) for recorder in recorders]
        try:
            for number, name in enumerate(schedule(faults, chance), 1):
                # So that each fault strikes a service that is at work.
                due = written() + chance.randint(10, 60)
                manager.wait_for(lambda n=due: written() >= n or all(r.done() for r in running), "recording")
                if FAULTS[name].servers is WORKERS:
                    _ask_for(chance.choice([Rebuild(), AuditClub()]), live, book)
                manager.inflict(FAULTS[name], chance)
                counts[f"faults: {name}"] += 1
                tell(f"{number}: {name}")
        finally:
            for recorder in recorders:
                recorder.enough.set()
            manager.wait_for(lambda: all(client.done() for client in running), "the clients to finish")

    manager.restore()
    # The last job's call is certainly lost, and no later call makes up for it.
    for server in (*live.workers, live.broker):
        server.kill()
    _ask_for(AuditClub(), live, book)
    manager.restore()

    failures = {"replies_agree": [repr(client.exception()) for client in running if client.exception()]}
    failures |= {check.__name__: list(check(live, book)) for check in CHECKS}
    counts += sum((recorder.counts for recorder in recorders), _totals(live, book))
    games = {table.model.table.game.name for table in book.tables.values()}
    return Outcome({name: found for name, found in failures.items() if found}, counts, games)


def _ask_for(task, live, book):
    """As `casekeeper rebuild` does, but with no call to the broker."""
    with suppress(psycopg.OperationalError), connect(live.database_url) as db:
        book.jobs.append(submit(db, book.club.id, task))


def _totals(live, book):
    events = [event for table in book.tables.values() for event in table.events]
    kinds = Counter(event.action.kind() for event in events)
    with connect(live.database_url) as db:
        kinds_of_job = db.execute("SELECT 'jobs: ' || kind, count(*) FROM jobs GROUP BY kind").fetchall()
    starts = [line for log in live.logs().values() for line in log.splitlines() if '"job started"' in line]
    return Counter(
        {
            "tables": len(book.tables),
            "actions": len(events) + len(book.adjustments),
            "actions: corrections": kinds["correct"] + kinds["undo"],
            "actions: disputes": kinds["dispute"],
            "payments": len(book.payments),
            "jobs or parts started more than once": sum('"attempt":2' in line for line in starts),
            **dict(kinds_of_job),
        }
    )


@click.command()
@click.option("--seed", default=1, show_default=True)
@click.option("--faults", default=240, show_default=True)
def main(seed, faults):
    """Run a round on servers of its own, in temporary folders."""
    started = time.monotonic()
    with (
        closing(Watchdog()) as watchdog,
        ScratchPostgres(watchdog) as postgres,
        Live(watchdog, postgres, webs=2, workers=2) as live,
    ):
        outcome = run(live, seed, faults, lambda news: click.echo(news, err=True))
    for name, count in sorted(outcome.counts.items()):
        click.echo(f"{count:>9,}  {name}")
    for name, found in outcome.failures.items():
        click.echo(f"FAILED {name}, {len(found)} times. The first: {found[0]}")
    verdict = "failed" if outcome.failures else "passed"
    click.echo(f"Seed {seed} with {faults} faults {verdict} in {time.monotonic() - started:.0f} s.")
    raise SystemExit(bool(outcome.failures))


if __name__ == "__main__":
    main()
