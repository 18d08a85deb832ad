from pathlib import Path

import click

from events.projections.upgrading import upgrade
from service.cli._options import data_option, running_settings


@click.command()
@data_option
def migrate(data: Path | None) -> None:
    """Bring the database up to this release."""
    applied = upgrade(running_settings(data).database_url)
    click.echo("\n".join(f"Applied {name}." for name in applied) or "The database is up to date.")
