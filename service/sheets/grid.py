"""A file as rows of text, which is all that the rest of the reader sees; and the bounds on it."""

from collections.abc import Iterable
from typing import NamedTuple

from events.languages import Message, message
from events.refusal import Refusal

BYTES = 10 * 2**20
ROWS = 100_000
COLUMNS = 256
CELLS = 5_000_000
# All that a spreadsheet has; some save their empty lines too.
LINES = 1_048_576
# Titles, headings and totals, which do not count as rows.
SPARE_ROWS = 50


class Row(NamedTuple):
    line: int
    cells: list[str]


def grid(rows: Iterable[Row]) -> list[Row]:
    """The rows that hold anything, trimmed and brought to one width."""
    kept: list[Row] = []
    width = 0
    for line, written in rows:
        if not "".join(written).strip():
            continue
        cells = [cell.strip() for cell in written]
        while not cells[-1]:
            cells.pop()
        kept.append(Row(line, cells))
        width = max(width, len(cells))
        if len(kept) > ROWS + SPARE_ROWS:
            raise too_many_rows()
        if width > COLUMNS:
            raise too_large(message("sheet.columns", most=COLUMNS))
        if width * len(kept) > CELLS:
            raise too_large(message("sheet.cells", most=CELLS))
    for row in kept:
        row.cells.extend([""] * (width - len(row.cells)))
    return kept


def too_large(limit: Message) -> Refusal:
    return Refusal("too_large", message("sheet.too_large", limit=limit))


def too_many_rows() -> Refusal:
    return too_large(message("sheet.rows", most=ROWS))


def unreadable(detail: Message) -> Refusal:
    return Refusal("unreadable_sheet", detail)


def on_line(line: int, what: Message) -> Message:
    return message("sheet.on_line", line=line, what=what)


def fault(line: int, detail: Message, code: str = "invalid_sheet", **extra: object) -> Refusal:
    """`way_on`, among the extras, is the answers with which the sheet would be read as it is."""
    said = {name: value for name, value in extra.items() if value is not None}
    return Refusal(code, on_line(line, detail), line=line, **said)


def quoted(cell: str) -> Message:
    """A cell as a message shows it: short, and with nothing that a terminal would obey."""
    shown = "".join(character if character.isprintable() else " " for character in cell[:60])
    return message("sheet.quoted", text=shown + "…" * (len(cell) > 60))
