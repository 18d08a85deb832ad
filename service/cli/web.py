import logging
import os
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

import click

from events.games.registry import complaints
from events.projections.upgrading import upgrade
from service.cli._logging import log_format_option, log_level_option
from service.cli._options import deployed_settings, host_option, port_option
from service.front.listening import Listener
from service.local.address import Address, sign_in_link
from service.local.folder import DataFolder
from service.local.watchdog import Watchdog
from service.observability import logs
from service.settings import Settings

if TYPE_CHECKING:
    from service.front.front import Front


@click.command()
@host_option
@port_option
@click.option(
    "--processes", type=click.IntRange(1, 64), default=1, show_default=True, help="Up to one a core."
)
@click.option(
    "--threads", type=click.IntRange(1, 64), default=8, show_default=True, help="Requests at once, a process."
)
@click.option(
    "--proxies",
    type=click.IntRange(0, 8),
    default=0,
    envvar="CASEKEEPER_PROXIES",
    show_default=True,
    show_envvar=True,
    help="How many stand in front, each adding to X-Forwarded-For.",
)
@click.option(
    "--client-timeout",
    type=click.IntRange(1, 3_600),
    default=30,
    envvar="CASEKEEPER_CLIENT_TIMEOUT",
    show_default=True,
    show_envvar=True,
    help="Seconds after which a client that sends or reads nothing is dropped.",
)
@log_format_option
@log_level_option
def web(
    host: str,
    port: int,
    processes: int,
    threads: int,
    proxies: int,
    client_timeout: int,
    log_format: str | None,
    log_level: str | None,
) -> None:
    """Serve the API and the pages, on DATABASE_URL and REDIS_URL."""
    settings = deployed_settings()
    address = Address.free(host, port)
    upgrade(settings.database_url)
    if not settings.admin_token:
        folder = DataFolder(settings.data)
        first_start = not folder.has_token
        token = folder.admin_token()
        settings = replace(settings, admin_token=token)
        # Only once, since a service manager keeps what is printed.
        if first_start:
            click.echo(f"Sign in: {sign_in_link(settings.public_url or address.url, token)}")
    logs.configure(log_format, log_level)
    for complaint in complaints():
        logging.getLogger(__name__).warning(complaint)
    server = Listener(address, processes, client_timeout)
    with ExitStack() as stack:
        if processes > 1:
            # Each keeps its counts in a file there, and whichever is scraped adds them all up.
            watchdog = stack.enter_context(closing(Watchdog()))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(watchdog.folder())
        load = partial(_load, settings, threads, proxies, client_timeout, (log_format, log_level))
        server.serve(target_loader=load, wrap_loader=False)


def _load(
    settings: Settings, threads: int, proxies: int, patience: int, log_options: tuple[str | None, str | None]
) -> "Front":
    """In each of granian's processes, which may be forked or new, and must have a pool of its own."""
    logs.configure(*log_options)
    # Not before now: prometheus_client looks for its folder as it is imported.
    from service.app import create_app
    from service.front.followers import THREADS, Followers
    from service.front.front import TURN_SECONDS, Front
    from service.front.sides import Sides

    app = create_app(settings, connections=threads + THREADS, proxies=proxies, lock_seconds=TURN_SECONDS)
    followers = Followers(app.extensions["pool"], settings)
    return Front(app, Sides(settings, log_options), followers, threads, patience)
