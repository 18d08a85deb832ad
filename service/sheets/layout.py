"""Finds the header among a sheet's first rows, and tells the sheet's shape from it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Literal

from events.languages import Message, Words, message
from service.sheets import dates, numbers
from service.sheets.answers import Answers
from service.sheets.cells import UNSAVED
from service.sheets.frame import TOTAL, Column, Frame
from service.sheets.grid import SPARE_ROWS, Row, fault, quoted, unreadable
from service.sheets.headings import Role, plain, role_of

Layout = Literal["tarot", "chips", "nets", "scores"]

# A header has a layout when it has one role from each of its sets.
NEEDS: dict[Layout, tuple[set[Role], ...]] = {
    "tarot": ({"declarer"}, {"contract"}, {"oudlers"}, {"points", "defence_points"}),
    "chips": ({"player"}, {"buy_in"}, {"cash_out", "stack", "net"}),
    "nets": ({"player"}, {"net", "points"}),
}
UNIT = re.compile(r"[(\[].*[)\]]|pts|points?|chips|jetons|[$€£]", re.IGNORECASE)


def layout_of(columns: Iterable[Column]) -> Layout:
    roles = {column.role for column in columns}
    return next((layout for layout, needs in NEEDS.items() if all(roles & need for need in needs)), "scores")


def lacking(columns: Iterable[Column]) -> Message | None:
    """What a header needs, if it is one column short of a tarot sheet or a ledger of chips."""
    roles = {column.role for column in columns}
    for layout in ("tarot", "chips"):
        missing = [need for need in NEEDS[layout] if not roles & need]
        if len(missing) == 1:
            needed = [message(f"sheet.role_{role}") for role in sorted(missing[0])]
            return message(f"sheet.lacking_in_{layout}", needed=needed)
    return None


def find_frame(rows: list[Row], answers: Answers, notes: list[Words]) -> Frame:
    header = _header(rows, answers)
    named = {_key(heading) for heading in header.cells} | {str(n + 1) for n in range(len(header.cells))}
    for heading in answers.columns:
        if _key(heading) not in named:
            raise fault(header.line, message("sheet.no_such_heading", heading=quoted(heading)))
    above, below = rows[: rows.index(header)], rows[rows.index(header) + 1 :]
    if above:
        notes.append(message("sheet.ignored_top", line=header.line))
    columns = _columns(header, answers)
    columns = [_by_content(column, below[:SPARE_ROWS]) for column in columns]
    # A long sheet repeats its header on each page, and some have a row of units under it.
    repeats = [row.line for row in below if row.cells == header.cells]
    below = [row for row in below if row.cells != header.cells]
    if below and all(
        UNIT.fullmatch(cell) and not numbers.readings(cell) for cell in filter(None, below[0].cells)
    ):
        del below[0]
    frame = Frame(header.line, columns, below, answers, notes, [*above, header], repeats)
    _check_formulas(frame)
    return frame


def with_totals_as_scores(frame: Frame) -> Frame:
    """In a row a player that has no other score, a column such as "Total score" is the score."""
    who = frame.first("player")
    totals = [c for c in frame.all("ignore") if not c.mapped and TOTAL.fullmatch(plain(c.heading))]
    if not who or not totals or frame.all("buy_in", "cash_out") or frame.names_the_headings(who):
        return frame
    return replace(frame, columns=[replace(c, role="net") if c == totals[0] else c for c in frame.columns])


def _check_formulas(frame: Frame) -> None:
    """A formula with no saved value can be passed over only where it sums up cells that are there."""
    unsaved = [row for row in frame.rows if UNSAVED in row.cells]
    if not unsaved:
        return
    spare = frame.all("ignore", "hand") + (frame.all("net") if frame.all("cash_out", "stack") else [])
    needed = [column for column in frame.columns if column.heading and column not in spare]
    totals = frame.totals_lines()
    for line, cells in unsaved:
        for column in needed if line not in totals else ():
            if cells[column.place] == UNSAVED:
                raise fault(line, message("sheet.unsaved_formula", column=column), "unsaved_formula")
    frame.notes.append(message("sheet.ignored_formulas", line=unsaved[0].line))


def _key(heading: str) -> str:
    return plain(heading) or heading


def _columns(header: Row, answers: Answers) -> list[Column]:
    given = {_key(heading): role for heading, role in answers.columns.items()}
    columns = []
    for place, heading in enumerate(header.cells):
        role = given.get(_key(heading)) or given.get(str(place + 1))
        columns.append(Column(place, heading, role or role_of(heading), mapped=bool(role)))
    return columns


def _by_content(column: Column, sample: list[Row]) -> Column:
    """A column of dates is that whatever its heading, and a "Day" of Mondays or numbers is not.

    Nor is a "Balance" of words, such as "paid", anybody's result.
    """
    cells = [cell for row in sample if (cell := row.cells[column.place])]
    if column.mapped:
        return column
    if column.role in (None, "hand") and 2 * sum(map(dates.is_date, cells)) > len(cells):
        return replace(column, role="date")
    if column.role == "date" and "date" not in plain(column.heading) and not any(map(dates.readings, cells)):
        return replace(column, role="hand")
    if column.role == "net" and cells and all(map(is_name, cells)):
        return replace(column, role="ignore")
    return column


def _header(rows: list[Row], answers: Answers) -> Row:
    if answers.header_line:
        for row in rows:
            if row.line == answers.header_line:
                return row
        raise fault(answers.header_line, message("sheet.no_headings_here"))
    top = rows[:SPARE_ROWS]
    for row in top:
        if layout_of(_columns(row, Answers(columns=_by_heading(answers)))) != "scores":
            return row
    # Otherwise it is the row that puts the most names over the first row of numbers.
    first = next((row for row in top if sum(bool(numbers.readings(cell)) for cell in row.cells) > 1), None)
    above = top[: top.index(first)] if first else top

    def names(row: Row) -> tuple[int, int]:
        named = {place: cell for place, cell in enumerate(row.cells) if is_name(cell)}
        return len({cell for place, cell in named.items() if not first or first.cells[place]}), len(named)

    header = max(reversed(above) if first else above, key=names, default=None)
    if across := _over_players_down_the_side([*above, *([first] if first else [])], header):
        return across
    if header is None or names(header)[1] < 2:
        raise unreadable(message("sheet.no_headings"))

    def scored(row: Row) -> list[int]:
        """The place of each number that stands under one of its names."""
        places = [place for place, cell in enumerate(row.cells) if is_name(cell)]
        below = rows[top.index(row) + 1 :][:SPARE_ROWS] if len(places) > 1 else []
        return [place for other in below for place in places if numbers.readings(other.cells[place])]

    # That may be the heading of a box of totals, with the longer table beside it.
    taken = set(scored(header))
    beside = (row for row in top[len(above) :] if taken.isdisjoint(scored(row)))
    return max([header, *beside], key=lambda row: len(scored(row)))


def _over_players_down_the_side(rows: list[Row], header: Row | None) -> Row | None:
    """A row of dates, or of hands counted from one, where no row above it could be the header."""
    for row in rows:
        labels = [cell for cell in row.cells if cell and not is_name(cell)]
        counts = labels == [str(number + 1) for number in range(len(labels))]
        if len(labels) > 1 and (counts or all(dates.is_date(c) or dates.SERIAL.fullmatch(c) for c in labels)):
            is_headed = header and header.line < row.line and sum(map(is_name, header.cells)) >= len(labels)
            return None if is_headed else row
    return None


def _by_heading(answers: Answers) -> dict[str, Role]:
    """The mapping without its column numbers, which would fit any row."""
    return {heading: role for heading, role in answers.columns.items() if not heading.isdecimal()}


def is_name(cell: str) -> bool:
    return not (
        numbers.is_blank(cell) or numbers.readings(cell) or dates.is_date(cell) or UNIT.fullmatch(cell)
    )
