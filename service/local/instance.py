"""A whole Casekeeper on this machine: its servers started in order, kept running, and stopped in reverse."""

import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from itertools import cycle
from typing import NoReturn

import click

from events.projections.upgrading import upgrade
from events.refusal import Refusal
from service.local.address import Address
from service.local.broker import Broker
from service.local.child import Child
from service.local.folder import DataFolder
from service.local.parts import Web, Worker
from service.local.postgres import Postgres
from service.settings import Settings

DATABASE = "casekeeper"
CHECK_SECONDS = 0.5
# Looking for a stuck child costs a connection, so it is done at only one check in so many.
CHECKS_A_LOOK = 10
LONGEST_PAUSE_SECONDS = 30
# A child that has lasted this long is taken to be well again.
STEADY_SECONDS = 60


@dataclass(frozen=True)
class Instance:
    settings: Settings
    address: Address
    children: tuple[Child, ...]

    def supervise(self) -> NoReturn:
        """Starts again whatever dies, with longer pauses for a child that keeps dying."""
        pauses = dict.fromkeys(self.children, CHECK_SECONDS)
        restarted = dict.fromkeys(self.children, time.monotonic())
        looks = cycle(range(CHECKS_A_LOOK))
        while True:
            time.sleep(CHECK_SECONDS)
            is_a_look = next(looks) == 0
            for child in self.children:
                if is_a_look and child.running and child.is_stuck():
                    click.echo(f"{child.name} takes no new connections.", err=True)
                    child.stop()
                lasted = time.monotonic() - restarted[child]
                if lasted > STEADY_SECONDS:
                    pauses[child] = CHECK_SECONDS
                if not child.running and lasted > pauses[child]:
                    _restart(child)
                    restarted[child] = time.monotonic()
                    pauses[child] = min(2 * pauses[child], LONGEST_PAUSE_SECONDS)


@contextmanager
def started(settings: Settings, host: str, port: int) -> Iterator[Instance]:
    """Starts the servers that `settings` has no URL for, then a worker and the web server."""
    if settings.redis_url:
        settings.check_redis_url()
    folder = DataFolder(settings.data)
    with folder.claimed() as watchdog, ExitStack() as stack:
        address = Address.free(host, port)
        children: list[Child] = []
        if not settings.database_url:
            postgres = stack.enter_context(Postgres(watchdog, folder.cluster, folder.log("postgres")))
            children.append(postgres)
            settings = replace(settings, database_url=postgres.ensure_database(DATABASE))
        upgrade(settings.database_url)
        if not settings.redis_url:
            broker = stack.enter_context(Broker(watchdog, folder.log("broker")))
            children.append(broker)
            settings = replace(settings, redis_url=broker.url)
        settings = replace(
            settings,
            admin_token=settings.admin_token or folder.admin_token(),
            public_url=settings.public_url or address.network_url(),
        )
        folder.publish(settings)
        children.append(stack.enter_context(Worker(watchdog, settings)))
        children.append(stack.enter_context(Web(watchdog, settings, address)))
        yield Instance(settings, address, tuple(children))


def _restart(child: Child) -> None:
    click.echo(f"{child.name} stopped. Starting it again.", err=True)
    try:
        child.launch()
    except Refusal as refusal:
        click.echo(refusal.detail, err=True)
