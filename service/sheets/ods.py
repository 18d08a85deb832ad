"""OpenDocument spreadsheets, as LibreOffice and Google Sheets save them.

They end in a million repeated empty rows, so they are walked here rather than loaded by a library.
"""

import re
from collections.abc import Iterator
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import iterparse  # type: ignore[import-untyped]

from events.languages import message
from service.sheets.cells import UNSAVED, as_text
from service.sheets.grid import BYTES, CELLS, COLUMNS, ROWS, SPARE_ROWS, Row, too_large

CONTENT = "content.xml"
OFFICE, STYLE, TABLE, TEXT = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{part}:1.0}}" for part in ("office", "style", "table", "text")
)
SPACES = (f"{TEXT}s", f"{TEXT}tab", f"{TEXT}line-break")


def worksheets(archive: ZipFile) -> Iterator[tuple[str, list[Row]]]:
    hidden, rows, line, spelled_out = set[str | None](), list[Row](), 1, 0
    for _, element in iterparse(archive.open(CONTENT)):
        if element.tag == f"{STYLE}style":
            if any(part.get(f"{TABLE}display") == "false" for part in element):
                hidden.add(element.get(f"{STYLE}name"))
        elif element.tag == f"{TABLE}table-row":
            times = _times(element, "rows")
            if cells := _cells(element):
                # Repeating is a second kind of packing, and is held to the same bounds.
                spelled_out += times * sum(len(cell) + 1 for cell in cells)
                if len(rows) + times > ROWS + SPARE_ROWS or spelled_out > BYTES + CELLS:
                    raise too_large(message("sheet.rows_unpacked", rows=ROWS, megabytes=BYTES >> 20))
                rows += [Row(line + again, cells) for again in range(times)]
            line += times
            element.clear()
        elif element.tag == f"{TABLE}table":
            if element.get(f"{TABLE}style-name", "") not in hidden:
                yield element.get(f"{TABLE}name", ""), rows
            rows, line = [], 1


def _times(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{TABLE}number-{what}-repeated", 1)))


def _cells(row: Element) -> list[str]:
    """Up to the last that holds anything."""
    cells, width = list[str](), 0
    for cell in row:
        times = _times(cell, "columns")
        if text := _text(cell):
            if width + times > COLUMNS:
                raise too_large(message("sheet.columns", most=COLUMNS))
            cells += [""] * (width - len(cells)) + [text] * times
        width += times
    return cells


def _text(cell: Element) -> str:
    # Only the cell's own paragraphs: a comment on it has some too.
    shown = "\n".join("".join(_words(paragraph)) for paragraph in cell.findall(f"{TEXT}p"))
    kind = cell.get(f"{OFFICE}value-type")
    if kind in ("float", "currency"):
        with_cents = bool(re.search(r"\d[.,]\d\d(?!\d)", shown))
        return as_text(
            float(cell.attrib[f"{OFFICE}value"]), in_currency=kind != "float", with_cents=with_cents
        )
    if kind == "date":
        return cell.attrib[f"{OFFICE}date-value"]
    is_unsaved = cell.get(f"{TABLE}formula") and kind is None and cell.find(f"{TEXT}p") is None
    return UNSAVED if is_unsaved else shown


def _words(element: Element) -> Iterator[str]:
    yield " " if element.tag in SPACES else element.text or ""
    for part in element:
        yield from _words(part)
        yield part.tail or ""
