import json
from pathlib import Path
from typing import Any

import click

from events.clubs.likeness import misspellings
from service.cli._answers import answer_options, answers_from, offer, questions_put
from service.cli._files import read_file
from service.sheets.answers import Answers
from service.sheets.checking import check
from service.sheets.grid import BYTES
from service.sheets.reading import read_sheet


@click.command()
@click.argument("file", metavar="SHEET", type=click.Path(path_type=Path))
@answer_options(Answers)
def convert(file: Path, **flags: Any) -> None:
    """Read a score sheet as an import would, and print one record a line.

    SHEET is CSV, TSV, xlsx, ods or JSON; - is standard input. What was ignored goes to standard error.
    """
    with questions_put():
        sheet = read_sheet(read_file(file, BYTES), file.name, answers_from(flags, Answers))
        check(sheet)
    for note in sheet.notes:
        click.echo(note, err=True)
    for name, likely in misspellings(sheet.records).items():
        click.echo(offer(name, likely), err=True)
    for record in sheet.records:
        # Bytes, so that the output is UTF-8 in any locale.
        click.echo(json.dumps(record, ensure_ascii=False).encode(errors="backslashreplace"))
