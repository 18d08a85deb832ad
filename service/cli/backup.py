import sys
from collections.abc import Iterable
from pathlib import Path

import click

from events.refusal import Refusal
from events.store.backups import writing
from events.store.database import connect, one_snapshot
from service.cli._clubs import club_named, club_option
from service.cli._options import data_option, running_settings
from service.local.files import replace_whole


@click.command()
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
@club_option
@data_option
def backup(file: Path, club: str | None, data: Path | None) -> None:
    """Write a whole club to FILE, for `casekeeper restore`, while recording goes on.

    - is standard output. The file holds names, hidden cards and the tokens' hashes, so keep it private.
    """
    with connect(running_settings(data).database_url) as db, one_snapshot(db):
        chosen = club_named(db, club)
        try:
            _write(file, writing.backup(db, chosen.id))
        except OSError as error:
            raise Refusal("unwritable_file", f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Backed up {chosen.name} ({chosen.id}).", err=True)


def _write(file: Path, lines: Iterable[bytes]) -> None:
    if str(file) == "-":
        sys.stdout.buffer.writelines(lines)
    elif file.exists() and not file.is_file():
        with file.open("wb") as pipe:
            pipe.writelines(lines)
    else:
        replace_whole(file.resolve(), lines)
