import signal
from contextlib import suppress
from pathlib import Path

import click

from events.store.clubs import Club
from service.cli._options import data_option, host_option, port_option
from service.demo import fill
from service.local.address import sign_in_link
from service.local.instance import Instance, started
from service.settings import Settings

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


@click.command()
@host_option
@port_option
@data_option
@click.option("--demo", is_flag=True, help="Add a demo club with a season of simulated evenings, once.")
def serve(host: str, port: int, data: Path | None, demo: bool) -> None:
    """Start everything: PostgreSQL, the broker, a worker and the web server.

    With DATABASE_URL or REDIS_URL set, that server is used and none is started in its place.
    """
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, _interrupt)
    with suppress(KeyboardInterrupt), started(Settings.from_environment(data), host, port) as instance:
        _welcome(instance, fill(instance.settings) if demo else None)
        instance.supervise()


def _interrupt(*_: object) -> None:
    """Only once: a launcher such as uv may pass on a signal that we have had already."""
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, signal.SIG_IGN)
    raise KeyboardInterrupt


def _welcome(instance: Instance, demo_club: Club | None) -> None:
    url, settings = instance.address.url, instance.settings
    assert settings.admin_token
    lines = [
        f"Casekeeper is running at {url}",
        f"  Admin token:  {settings.admin_token}",
        f"  Sign in:      {sign_in_link(url, settings.admin_token)}",
    ]
    if settings.public_url and settings.public_url != url:
        lines.append(f"  On a phone:   {sign_in_link(settings.public_url, settings.admin_token)}")
    if demo_club:
        lines.append(f"  Demo club:    sign in and choose '{demo_club.name}' ({demo_club.id})")
    click.echo("\n".join([*lines, f"  Data folder:  {settings.data}", "Press Ctrl-C to stop."]))
