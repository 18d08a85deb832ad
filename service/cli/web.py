import os
from dataclasses import replace

import click
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from events.store.migrations import migrate
from service.cli._options import deployed_settings, host_option, port_option
from service.local.address import Address, sign_in_link
from service.local.folder import DataFolder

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
def web(host: str, port: int, processes: int, threads: int) -> None:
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
    # Each of granian's processes makes its own app, and so its own pool, from the environment.
    os.environ.update(settings.environment())
    Granian(
        "service.app:create_app",
        factory=True,
        interface=Interfaces.WSGI,
        address=address.host,
        port=address.port,
        workers=processes,
        blocking_threads=threads,
        backpressure=CONNECTIONS,
        websockets=False,
        log_level=LogLevels.error,
        log_access=False,
        respawn_failed_workers=True,
        workers_kill_timeout=FINISH_SECONDS,
    ).serve()
