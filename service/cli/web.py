import os
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from wsgiref.types import WSGIApplication

import click
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from events.store.migrations import migrate
from service.cli._logging import log_format_option, log_level_option
from service.cli._options import deployed_settings, host_option, port_option
from service.local.address import Address, sign_in_link
from service.local.folder import DataFolder
from service.local.watchdog import Watchdog
from service.observability import logs
from service.settings import Settings

# Granian counts idle keep-alive connections against this, and a phone holds several.
CONNECTIONS = 1_024
FINISH_SECONDS = 3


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
@log_format_option
@log_level_option
def web(
    host: str,
    port: int,
    processes: int,
    threads: int,
    proxies: int,
    log_format: str | None,
    log_level: str | None,
) -> None:
    """Serve the API and the pages, on DATABASE_URL and REDIS_URL."""
    settings = deployed_settings()
    address = Address.free(host, port)
    migrate(settings.database_url)
    if not settings.admin_token:
        folder = DataFolder(settings.data)
        first_start = not folder.has_token
        token = folder.admin_token()
        settings = replace(settings, admin_token=token)
        # Only once, since a service manager keeps what is printed.
        if first_start:
            click.echo(f"Sign in: {sign_in_link(settings.public_url or address.url, token)}")
    logs.configure(log_format, log_level)
    server = Granian(
        "casekeeper",
        interface=Interfaces.WSGI,
        address=address.host,
        port=address.port,
        workers=processes,
        blocking_threads=threads,
        backpressure=CONNECTIONS,
        websockets=False,
        log_level=LogLevels.error,
        log_access=False,
        log_dictconfig={"loggers": {"_granian": {"propagate": True}}},
        respawn_failed_workers=True,
        workers_kill_timeout=FINISH_SECONDS,
    )
    with ExitStack() as stack:
        if processes > 1:
            # Each keeps its counts in a file there, and whichever is scraped adds them all up.
            watchdog = stack.enter_context(closing(Watchdog()))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(watchdog.folder())
        load = partial(_load, settings, threads, proxies, log_format, log_level)
        server.serve(target_loader=load, wrap_loader=False)


def _load(
    settings: Settings, threads: int, proxies: int, log_format: str | None, log_level: str | None
) -> WSGIApplication:
    """In each of granian's processes, which may be forked or new, and must have a pool of its own."""
    logs.configure(log_format, log_level)
    # Not before now: prometheus_client looks for its folder as it is imported.
    from service.app import create_app

    return create_app(settings, connections=threads, proxies=proxies)
