"""Excel's workbooks."""

import io
import re
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.read_only import EMPTY_CELL

from events.languages import message
from service.sheets.cells import UNSAVED, as_text
from service.sheets.grid import CELLS, Row, too_large
from service.sheets.numbers import CURRENCY

# openpyxl warns of each feature that it would lose on saving, and nothing is saved here.
warnings.filterwarnings("ignore", category=UserWarning, module="openpyxl")

# In a number's format, `[$-409]` only names a language, and `_€` only leaves room for a sign.
NO_SIGN = re.compile(r"\[\$-[^\]]*\]|_.")


def worksheets(content: bytes) -> Iterator[tuple[str, list[Row]]]:
    @cache
    def book(values: bool) -> Any:
        return load_workbook(io.BytesIO(content), read_only=True, data_only=values, keep_links=False)

    # Empty cells cost nothing in the file but must be walked, so they are counted, over all worksheets.
    walked = 0
    for sheet in book(True).worksheets:
        if sheet.sheet_state != "visible":
            continue
        rows, valueless = {}, set[tuple[int, int]]()
        for line, cells in _rows(sheet):
            walked += len(cells) + 1
            if walked > CELLS:
                raise too_large(message("sheet.cells", most=CELLS))
            if cells:
                rows[line] = list(map(_text, cells))
                valueless.update((line, place) for place, cell in enumerate(cells) if _is_valueless(cell))
        # openpyxl reads either a sheet's values or its formulas, so it takes both to miss one.
        for line, cells in _rows(book(False)[sheet.title]) if valueless else ():
            for place, cell in enumerate(cells):
                if cell.data_type == "f" and (line, place) in valueless:
                    rows[line][place] = UNSAVED
        yield sheet.title, [Row(line, cells) for line, cells in rows.items()]


def _rows(sheet: Any) -> Iterator[tuple[int, Any]]:
    # Some programs declare a wrong extent, which would cut rows off.
    sheet.reset_dimensions()
    return enumerate(sheet.iter_rows(), 1)


def _is_valueless(cell: Any) -> bool:
    """A formula that came to empty text has a value, and says so by its type."""
    return cell is not EMPTY_CELL and cell.value is None and cell.data_type == "n"


def _text(cell: Any) -> str:
    if not isinstance(cell.value, int | float):
        return as_text(cell.value)
    in_currency, with_cents = _shown_as(cell.number_format)
    return as_text(cell.value, in_currency=in_currency, with_cents=with_cents)


@lru_cache(maxsize=256)
def _shown_as(number_format: str) -> tuple[bool, bool]:
    shown = NO_SIGN.sub("", number_format)
    return bool(CURRENCY.search(shown)), bool(re.search(r"\.00(?![0%E])", shown))
