"""`casekeeper replay`: score and audit records with no server."""

import sys
from pathlib import Path
from typing import Any

import click

from events.refusal import Refusal
from events.wire.documents import encoded, parsed
from events.wire.names import Guests
from events.wire.problems import problem
from events.wire.records import LARGEST_RECORD, replayed
from events.wire.reports import report
from service.cli._definitions import defined_in
from service.cli._files import read_file
from service.cli._score_sheet import print_score_sheet


@click.command()
@click.argument("files", nargs=-1, required=True, metavar="FILE...", type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print one line a file: its report, or its problem.")
@click.option(
    "--definition",
    metavar="FILE",
    type=click.Path(path_type=Path),
    help="Score by this game's definition, in place of any that a record holds.",
)
def replay(files: tuple[Path, ...], as_json: bool, definition: Path | None) -> None:
    """Score and audit records, with no server. A FILE of - is standard input."""
    refused, game = False, defined_in(definition) if definition else None
    for file in files:
        answer = _answer(file, game.definition if game else None)
        refused |= "code" in answer
        if as_json:
            click.echo(encoded(answer))
        elif "code" in answer:
            place = f", action {answer['action']}" if "action" in answer else ""
            click.echo(f"{file}{place}: {answer['detail']} ({answer['code']})", err=True)
        else:
            print_score_sheet(str(file), answer)
    sys.exit(refused)


def _answer(file: Path, definition: str | None) -> Any:
    names = Guests()
    try:
        record = parsed(read_file(file, LARGEST_RECORD))
        if definition and isinstance(record, dict):
            record["definition"] = definition
        timeline = replayed(record, names.resolve)
    except Refusal as refusal:
        return names.render(problem(refusal))
    return names.render(report(timeline.table, timeline.hands()))
