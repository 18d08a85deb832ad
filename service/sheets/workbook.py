"""xlsx workbooks."""

import io
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from datetime import date
from typing import Any

from openpyxl import load_workbook

from events.refusal import Refusal
from service.sheets.grid import BYTES, CELLS, Row, grid, too_large, unreadable

# openpyxl warns of each feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")


def read_workbook(content: bytes) -> dict[str, list[Row]]:
    """The worksheets that hold anything, by name; the hidden ones are left out."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            # zipfile unpacks no more than a member declares, so this sum cannot understate.
            if sum(member.file_size for member in archive.infolist()) > BYTES:
                raise too_large(f"{BYTES >> 20} MB once unpacked")
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        visible = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        return {title: rows for title, written in _worksheets(visible) if (rows := grid(written))}
    except Refusal:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file, and lets any through.
        raise unreadable("The file is damaged, or is no xlsx workbook. Save it as xlsx or CSV.") from None


def _worksheets(sheets: Iterable[Any]) -> Iterator[tuple[str, list[Row]]]:
    # Empty cells cost nothing in the file but must be walked, so they are counted, over all worksheets.
    walked = 0
    for sheet in sheets:
        # Some programs declare a wrong extent, which would cut rows off.
        sheet.reset_dimensions()
        rows = []
        for line, values in enumerate(sheet.iter_rows(values_only=True), 1):
            walked += len(values) + 1
            if walked > CELLS:
                raise too_large(f"{CELLS:,} cells")
            if values:
                rows.append(Row(line, [_text(value) for value in values]))
        yield sheet.title, rows


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float):
        # Rounding clears a formula's binary noise. Never three decimals, which could be thousands.
        whole, _, decimals = f"{value:.9f}".rstrip("0").partition(".")
        return f"{whole}.{decimals}{'0' * (len(decimals) == 3)}" if decimals else whole
    return str(value)
