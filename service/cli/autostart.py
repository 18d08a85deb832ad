import os
from dataclasses import replace
from pathlib import Path

import click

from events.refusal import Refusal
from service.cli._options import data_option, host_option
from service.cli._welcome import welcome
from service.local.address import Address
from service.local.child import wait_until
from service.local.folder import DataFolder
from service.local.parts import is_alive
from service.local.systemd import Manager
from service.settings import Settings

# A first start may have PostgreSQL to fetch.
PATIENCE_SECONDS = 300


@click.command()
@host_option
@click.option("--port", type=click.IntRange(1, 65535), default=8000, show_default=True)
@data_option
@click.option("--print", "only_print", is_flag=True, help="Print the unit, and change nothing.")
@click.option("--remove", is_flag=True, help="Stop it, and start it at boot no more. The data stays.")
def autostart(host: str, port: int, data: Path | None, only_print: bool, remove: bool) -> None:
    """Run `casekeeper serve` now and at every boot, under systemd.

    It runs as you, with the settings that are in your environment now. Run this again to change them.
    """
    manager, settings = Manager.ours(), Settings.from_environment(data)
    unit, folder = manager.unit(host, port, settings.data), DataFolder(settings.data)
    if only_print:
        click.echo(unit, nl=False)
        return
    if remove:
        manager.remove()
        click.echo("Casekeeper does not start at boot. Its data folder is untouched.")
        return
    if not manager.is_running:
        if folder.serving():
            raise Refusal(
                "data_in_use", "Stop the `casekeeper serve` that is running, and then run this again."
            )
        Address.free(host, port)
    manager.install(unit, os.environ)
    click.echo(f"Casekeeper now starts at boot ({manager.unit_file}). Waiting for it to answer...", err=True)
    address = Address(host, port)
    wait_until(lambda: folder.serving() and is_alive(address), PATIENCE_SECONDS)
    if not ((serving := folder.serving()) and is_alive(address)):
        raise Refusal("start_failed", f"It has not answered yet. `{manager.log_command}` says why.")
    serving = replace(serving, admin_token=settings.admin_token or serving.admin_token)
    click.echo(welcome(address.url, serving, f"  Its log:      {manager.log_command}"))
