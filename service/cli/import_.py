from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import click
import msgspec

from events.refusal import Refusal
from events.store import players
from events.store.database import connect, one_snapshot
from events.wording import counted, listed
from service.cli._answers import answer_options, answers_from, offer, questions_put
from service.cli._clubs import club_named, club_option
from service.cli._files import read_file
from service.cli._jobs import wait_for
from service.cli._options import data_option, running_settings
from service.http.call import ADMIN
from service.sheets.grid import BYTES
from service.sheets.uploads import ImportAnswers, upload_of
from workers.imports import Import, playing
from workers.imports.planning import plan
from workers.imports.reports import ImportReport
from workers.jobs import submit

STATUSES = {"new": "new", "extended": "carried on", "known": "imported before", "skipped": "skipped"}


@click.command("import")
@click.argument("file", metavar="SHEET", type=click.Path(path_type=Path))
@club_option
@click.option("--preview", is_flag=True, help="Say what it would add, and store nothing.")
@answer_options(ImportAnswers)
@data_option
def import_(file: Path, club: str | None, preview: bool, data: Path | None, **flags: Any) -> None:
    """Import a sheet or records into a club, all or nothing, as its owner.

    SHEET is CSV, TSV, xlsx, ods or JSON; - is standard input. What was imported before is passed over.
    """
    answers, content = answers_from(flags, ImportAnswers), read_file(file, BYTES)
    settings = running_settings(data)
    with connect(settings.database_url) as db, questions_put():
        into = club_named(db, club)
        upload = upload_of(
            content, file.name, answers, ADMIN, is_owner=True, members=players.members(db, into.id)
        )
        for note in upload.notes:
            click.echo(note, err=True)
        with one_snapshot(db):
            names = players.read_names(db, into.id)
            parts = plan(db, into, names, upload, datetime.now(UTC))
        try:
            if preview:
                told = playing.preview(db, into, names, upload, parts)
            else:
                told = wait_for(db, settings, submit(db, into.id, Import(upload)), "Importing")
        except Refusal as refusal:
            raise click.ClickException(names.render(refusal.detail)) from None
        _show(msgspec.convert(players.read_names(db, into.id).render(told), ImportReport), preview)


def _show(report: ImportReport, is_preview: bool) -> None:
    for table in report.tables:
        day = table.played_at.date() if table.played_at else "No date"
        hands = f", {counted(table.hands, 'hand')}" if table.hands else ""
        click.echo(f"{day}: {table.label}, {STATUSES[table.status]}{', amended' * table.amended}{hands}")
    if report.new_players:
        click.echo(f"New players: {listed(report.new_players)}")
    for likely in report.likely:
        click.echo(offer(likely.name, likely.player))
    if report.as_before:
        flags = (f"--{term.replace('_', '-')}" for term in report.as_before)
        click.echo(f"Its earlier tables were given {listed(flags)}, and the new ones have not been.")
    for total in report.totals:
        click.echo(f"{total.label}, in {total.unit}:")
        for name, balance in total.balances.items():
            click.echo(f"  {balance:>+12,}  {name}")
    added = counted(sum(table.status in ("new", "extended") for table in report.tables), "table")
    paid = ", as paid" if report.paid else ""
    click.echo(
        f"Would import {added}{paid}. Nothing was stored." if is_preview else f"Imported {added}{paid}."
    )
