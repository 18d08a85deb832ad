import signal
from contextlib import suppress
from pathlib import Path

import click

from events.games.registry import complaints
from service.cli._options import data_option, host_option, port_option
from service.cli._welcome import welcome
from service.demo import fill
from service.local import machine, nightly
from service.local.instance import started
from service.settings import Settings

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@click.command(epilog=machine.SUPPORTED)
@host_option
@port_option
@data_option
@click.option("--demo", is_flag=True, help="Add a demo club with a season of simulated evenings, once.")
def serve(host: str, port: int, data: Path | None, demo: bool) -> None:
    """Start everything: PostgreSQL, the broker, a worker, the web server and nightly backups.

    With DATABASE_URL or REDIS_URL set, that server is used and none is started in its place.
    """
    if reason := machine.unsupported():
        click.echo(f"{reason} It will try with what is installed.", err=True)
    for complaint in complaints():
        click.echo(complaint, err=True)
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, _interrupt)
    with suppress(KeyboardInterrupt), started(Settings.from_environment(data), host, port) as instance:
        club = fill(instance.settings) if demo else None
        more = [f"  Demo club:    sign in and choose '{club.name}' ({club.id})"] if club else []
        click.echo(f"{welcome(instance.address.url, instance.settings, *more)}\nPress Ctrl-C to stop.")
        nightly.start(instance.settings)
        instance.supervise()


def _interrupt(*_: object) -> None:
    """Only once: a launcher such as uv may pass on a signal that we have had already."""
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, signal.SIG_IGN)
    raise KeyboardInterrupt
