from pathlib import Path
from typing import BinaryIO

import click

from events.projections import restoring
from events.projections.upgrading import upgrade
from events.store.database import connect
from events.wording import counted
from service.cli._options import data_option, running_settings


@click.command()
@click.argument("file", type=click.File("rb"))
@data_option
def restore(file: BinaryIO, data: Path | None) -> None:
    """Bring a club in from the FILE that `casekeeper backup` wrote, whole or not at all.

    - is standard input. The club keeps its ids, tokens, chains and receipts, and must not be here already.
    """
    database_url = running_settings(data).database_url
    upgrade(database_url)
    with connect(database_url) as db:
        club = restoring.restore(db, file)
    held = f"{counted(club.tables, 'table')} and {counted(club.events, 'event')}"
    click.echo(f"Restored {club.name} ({club.club_id}), with {held}. Every chain is whole.")
