"""Records random tables while faults strike, and then checks that nothing was lost or doubled.

uv run python -m tests.faults.harness --seed 2 --faults 204
"""

import math
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager, suppress
from random import Random
from typing import NamedTuple

import click
import psycopg

from events.games.registry import GAMES
from events.store.database import connect
from service.local.watchdog import Watchdog
from tests.faults.checks import CHECKS
from tests.faults.clients import FEWEST_TABLES, NAMES, Acknowledged, Recorder
from tests.faults.faults import FAULTS, WORKERS, Manager, schedule
from tests.faults.readers import ByPages, ByStream
from tests.support.api import Client, Club
from tests.support.disks import Disk
from tests.support.servers import Live, ScratchPostgres
from workers.audits import AuditClub
from workers.jobs import submit
from workers.rebuilds import Rebuild

CLIENTS = math.ceil(len(GAMES) / FEWEST_TABLES)


class Outcome(NamedTuple):
    # What each check found wrong, by its name.
    failures: dict[str, list[str]]
    counts: Counter
    games: set[str]


@contextmanager
def servers(watchdog):
    with (
        closing(Disk(watchdog.folder())) as disk,
        ScratchPostgres(watchdog, disk) as postgres,
        Live(watchdog, postgres, webs=2, workers=2) as live,
    ):
        yield live


def run(live, seed, faults, tell=lambda _: None):
    """The seed fixes the cards and the faults. Where each fault lands depends on timing too."""
    clubs = [Club(Client(live.url, live.admin_token), NAMES) for _ in range(2)]
    books = [Acknowledged(club, club.table("tally", NAMES[:4])) for club in clubs]
    with ExitStack() as stack:
        for book in books:
            for kind, client in ((ByPages, book.club.owner), (ByStream, book.club.viewer)):
                book.readers.append(stack.enter_context(kind(live, book.club.path, client.token, seed)))
        return _round(live, books, seed, faults, tell)


def _round(live, books, seed, faults, tell):
    # A rebuild would mend a damaged ledger before the checks saw it, so one club never has any.
    rebuilt, as_written = books
    recorders = [
        Recorder(
            live, rebuilt if number % 2 else as_written, f"{seed}.{number}", first_game=FEWEST_TABLES * number
        )
        for number in range(CLIENTS)
    ]
    manager, chance, counts = Manager(live), Random(seed), Counter()

    def written():
        return sum(recorder.counts["writes"] for recorder in recorders)

    with ThreadPoolExecutor(CLIENTS) as threads:
        running = [threads.submit(recorder.run) for recorder in recorders]
        try:
            for number, name in enumerate(schedule(live, faults, chance), 1):
                # So that each fault strikes a service that is at work.
                due = written() + chance.randint(10, 60)
                manager.wait_for(lambda n=due: written() >= n or all(r.done() for r in running), "recording")
                if FAULTS[name].servers is WORKERS:
                    _ask_for(live, *chance.choice([(rebuilt, Rebuild()), (as_written, AuditClub())]))
                manager.inflict(FAULTS[name], chance)
                counts[f"faults: {name}"] += 1
                tell(f"{number}: {name}")
        finally:
            for recorder in recorders:
                recorder.enough.set()
            manager.wait_for(lambda: all(client.done() for client in running), "the clients to finish")

    manager.restore()
    # The last job's call is certainly lost, and no later call makes up for it.
    for server in (*live.webs, *live.workers, live.broker):
        server.kill()
    for book in books:
        _ask_for(live, book, AuditClub())
    manager.restore()

    failures = {"replies_agree": [repr(client.exception()) for client in running if client.exception()]}
    failures |= {check.__name__: [found for book in books for found in check(live, book)] for check in CHECKS}
    counts += sum((recorder.counts for recorder in recorders), _totals(live, books))
    games = {table.model.table.game.name for book in books for table in book.tables.values()}
    return Outcome({name: found for name, found in failures.items() if found}, counts, games)


def _ask_for(live, book, task):
    """As `casekeeper rebuild` does, but with no call to the broker."""
    with suppress(psycopg.OperationalError), connect(live.database_url) as db:
        book.jobs.append(submit(db, book.club.id, task))


def _totals(live, books):
    tables = [table for book in books for table in book.tables.values()]
    events = [event for table in tables for event in table.events]
    kinds = Counter(event.action.kind() for event in events)
    with connect(live.database_url) as db:
        kinds_of_job = db.execute("SELECT 'jobs: ' || kind, count(*) FROM jobs GROUP BY kind").fetchall()
    starts = [line for log in live.logs().values() for line in log.splitlines() if '"job started"' in line]
    return Counter(
        {
            "tables": len(tables),
            "actions": len(events) + sum(len(book.adjustments) for book in books),
            "actions: corrections": kinds["correct"] + kinds["undo"],
            "actions: disputes": kinds["dispute"],
            "payments": sum(len(book.payments) for book in books),
            "readings of a feed that failed": sum(
                one.interruptions for book in books for one in book.readers
            ),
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
    with closing(Watchdog()) as watchdog, servers(watchdog) as live:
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
