"""A file as rows of text, which is all that the rest of the reader sees; and the bounds on it."""

from collections.abc import Iterable
from typing import NamedTuple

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
            raise too_large(f"{ROWS:,} rows")
        if width > COLUMNS:
            raise too_large(f"{COLUMNS} columns")
        if width * len(kept) > CELLS:
            raise too_large(f"{CELLS:,} cells")
    for row in kept:
        row.cells.extend([""] * (width - len(row.cells)))
    return kept


def too_large(limit: str) -> Refusal:
    return Refusal("too_large", f"A sheet may hold at most {limit}. Split it, and import the parts.")


def unreadable(detail: str) -> Refusal:
    return Refusal("unreadable_sheet", detail)


def fault(line: int, detail: str, code: str = "invalid_sheet", **extra: object) -> Refusal:
    """`way_on`, among the extras, is the answers with which the sheet would be read as it is."""
    said = {name: value for name, value in extra.items() if value is not None}
    return Refusal(code, f"On line {line}, {detail}", line=line, **said)


def quoted(cell: str) -> str:
    """A cell as a message shows it: short, and with nothing that a terminal would obey."""
    shown = "".join(character if character.isprintable() else " " for character in cell[:60])
    return f'"{shown}{"…" if len(cell) > 60 else ""}"'
