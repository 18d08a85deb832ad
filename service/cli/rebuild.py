from pathlib import Path

import click

from events.store.database import connect
from events.wording import counted
from service.cli._jobs import wait_for
from service.cli._options import data_option, running_settings
from workers.jobs import submit
from workers.rebuilds import Rebuild


@click.command()
@data_option
def rebuild(data: Path | None) -> None:
    """Remake every projection from the log, on the workers, while recording goes on."""
    settings = running_settings(data)
    with connect(settings.database_url) as db:
        done = wait_for(db, settings, submit(db, None, Rebuild()), "Rebuilding")
    click.echo(f"Rebuilt {counted(done['streams'], 'stream')} from {counted(done['events'], 'event')}.")
