"""The figures of docs/deploying.md: `uv run python -m tests.deploy.measure sizes`, or `overhead`."""

import os
import statistics
import time
from contextlib import closing
from random import Random
from types import SimpleNamespace

import click

from events.games.registry import GAMES
from events.store.database import connect
from service.local.child import wait_until
from service.local.watchdog import Watchdog
from service.observability import logs
from service.observability.requests import observed
from tests.faults.clients import NAMES, named
from tests.support.api import Client, Club
from tests.support.random_play import random_table
from tests.support.servers import Live, ScratchPostgres

ACTIONS_A_GAME = 1_500
# Fewer than the log lets wait, so that every line is written.
REQUESTS = 5_000


@click.group()
def main():
    pass


@main.command()
def sizes():
    """What the database grows by, with every game played out one action a request, each with a key."""
    with (
        closing(Watchdog()) as watchdog,
        ScratchPostgres(watchdog) as postgres,
        Live(watchdog, postgres) as live,
    ):
        club, chance, actions, hands = Club(Client(live.url, live.admin_token), NAMES), Random(1), 0, 0
        before = _bytes_by_table(live)
        for game in GAMES.values():
            enough = actions + ACTIONS_A_GAME
            while actions < enough:
                model, played = random_table(game, chance, hands=5)
                opening = model.table.opening
                table = club.table(game.name, named(opening.players), rules=named(opening.rules))
                for number, action in enumerate(named(played)):
                    club.recorder.post(f"{table}/actions", action, headers={"Idempotency-Key": str(number)})
                actions, hands = actions + len(played), hands + model.numbering.hands
        assert wait_until(lambda: club.viewer.get(f"{club.path}/stats")["freshness"]["current"], 600)
        grown = {name: size - before[name] for name, size in _bytes_by_table(live).items()}
    click.echo(f"Bytes an action, over {actions:,} actions in {hands:,} hands:")
    for name, size in sorted([*grown.items(), ("all", sum(grown.values()))], key=lambda item: -item[1]):
        click.echo(f"{size / actions:>8,.0f}  {name}")


def _bytes_by_table(live):
    with connect(live.database_url) as db:
        db.execute("VACUUM")
        return dict(
            db.execute("SELECT relname, pg_total_relation_size(relid) FROM pg_stat_user_tables").fetchall()
        )


@main.command()
def overhead():
    """The processor time that its id, log line and metrics add to a request, in all threads."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    logs.configure("json", "info")
    environ = {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": "/api/v1/tables/tb_0123456789abcdef/actions",
        "REMOTE_ADDR": "127.0.0.1",
        "werkzeug.request": SimpleNamespace(url_rule=SimpleNamespace(rule="/api/v1/tables/<table>/actions")),
    }

    def bare(_, start_response):
        start_response("201 CREATED", [("Content-Type", "application/json")])
        return [b"{}"]

    def cost(app):
        started = time.process_time()
        for _ in range(REQUESTS):
            app(environ, lambda *_: None)
        time.sleep(5 * logs.WRITE_SECONDS)
        return (time.process_time() - started) / REQUESTS

    added = statistics.median(cost(observed(bare)) - cost(bare) for _ in range(9))
    click.echo(f"{added * 1e6:.1f} microseconds a request")


if __name__ == "__main__":
    main()
