"""Rows as CSV or xlsx. Text stays text in a spreadsheet, even `=1+1`, and reads back unchanged."""

import csv
import io
import re
from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime
from decimal import Decimal
from itertools import chain
from types import SimpleNamespace
from typing import Literal

from babel.numbers import get_decimal_symbol

from events.languages import spoken
from service.sheets.text import GUARDED

Cell = str | int | Decimal | date | None
Format = Literal["csv", "xlsx"]

NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
MEDIA_TYPES: dict[Format, str] = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


def write_sheet(
    header: Sequence[str], rows: Iterable[Sequence[Cell]], file_format: Format, *, plain: bool = False
) -> bytes:
    """A `plain` CSV is as a spreadsheet in the reader's language expects it. A workbook suits any."""
    if file_format == "xlsx":
        return _as_xlsx(header, rows)
    return b"".join(csv_lines(header, rows, decimal_comma=plain and get_decimal_symbol(spoken()) == ","))


def csv_lines(
    header: Sequence[str], rows: Iterable[Sequence[Cell]], *, decimal_comma: bool = False
) -> Iterator[bytes]:
    # Without the byte-order mark, Excel takes UTF-8 for the local code page.
    yield BOM_UTF8
    separator = ";" if decimal_comma else ","
    # Text is quoted, so that a spreadsheet which splits on semicolons finds no new cell inside it.
    writer = csv.writer(SimpleNamespace(write=str.encode), delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in chain([header], rows):
        cells = (_WithComma(cell) if decimal_comma and isinstance(cell, Decimal) else cell for cell in row)
        yield writer.writerow(map(_guarded, cells))


class _WithComma(Decimal):
    """Still a number, so that it is neither quoted nor guarded."""

    def __str__(self) -> str:
        return f"{self:f}".replace(".", ",")


def _guarded(cell: Cell) -> Cell:
    if isinstance(cell, date):
        return cell.isoformat()
    if isinstance(cell, str) and (cell.startswith(GUARDED) or cell.lstrip().startswith(GUARDED)):
        return f"'{cell}"
    return cell


def _as_xlsx(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    # Not before now: it is slow to load, and most processes never make a workbook.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet("Casekeeper")
    sheet.freeze_panes = "A2"
    for place, heading in enumerate(header, 1):
        sheet.column_dimensions[get_column_letter(place)].width = max(12, len(heading) + 2)

    def stored(value: Cell, font: Font | None = None) -> object:
        # A workbook has no time zones.
        if isinstance(value, datetime):
            value = value.isoformat()
        if not isinstance(value, str):
            return value
        cell = WriteOnlyCell(sheet, NOT_XML.sub("\ufffd", value))
        cell.data_type = "s"
        if font:
            cell.font = font
        return cell

    sheet.append([stored(heading, Font(bold=True)) for heading in header])
    for row in rows:
        sheet.append([stored(value) for value in row])
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
