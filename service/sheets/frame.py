"""The table within a sheet: its header, its columns and the rows below, read a column at a time."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from itertools import islice

from events.languages import Message, Words, message
from service.sheets import dates, numbers
from service.sheets.answers import Answers, ask
from service.sheets.grid import ROWS, SPARE_ROWS, Row, fault, on_line, quoted, too_many_rows
from service.sheets.headings import Role, in_every_language, plain
from service.sheets.names import Aliases
from service.sheets.numbers import Number

TOTAL = re.compile(
    r"((grand|sub|sous) ?)?(totals?|totaux|sum|somme)( (\d+|general|scores?|points|soiree|du jour))*"
    r"|final scores?|scores? finaux|score final|"
    + "|".join(re.escape(plain(word)) for word in in_every_language(message("export.total")))
)


@dataclass(frozen=True)
class Column:
    place: int
    heading: str
    role: Role | None
    mapped: bool = False

    def __str__(self) -> str:
        return str(quoted(self.heading) if self.heading else message("sheet.column", number=self.place + 1))

    def figure(self, row: Row) -> Number | None:
        """For a cell that is only compared, not stored."""
        return numbers.likely_value(row.cells[self.place])


@dataclass(frozen=True)
class Frame:
    header_line: int
    columns: list[Column]
    rows: list[Row]
    answers: Answers
    notes: list[Words]
    # The header, and what stands above it.
    top: list[Row]
    # The lines on which the header stands again.
    repeats: list[int]

    @cached_property
    def aliases(self) -> Aliases:
        return Aliases(self.answers.aliases)

    def all(self, *roles: Role | None) -> list[Column]:
        return [column for column in self.columns if column.role in roles]

    def first(self, role: Role) -> Column | None:
        """The column that was mapped to the role, or else the first that seems to have it."""
        return max(self.all(role), key=lambda column: column.mapped, default=None)

    def the(self, role: Role) -> Column:
        """As `first`, for a role that the sheet's layout is known to have."""
        return max(self.all(role), key=lambda column: column.mapped)

    def labels(self) -> list[Column]:
        """Those that say what a row is: a number, a date, or a word such as "Total"."""
        return self.all("hand", "date") + [column for column in self.columns[:1] if not column.heading]

    def person(self, cell: str) -> str:
        """Who is meant, in a form that only serves to compare."""
        return plain(self.aliases.meant(cell))

    def cells(self, column: Column) -> dict[str, int]:
        """Each different cell of a column that is not empty, with the line on which it first stands."""
        lines: dict[str, int] = {}
        for line, cells in self.rows:
            lines.setdefault(cells[column.place], line)
        lines.pop("", None)
        return lines

    def names_the_headings(self, column: Column) -> bool:
        """Whether most of its cells mention somebody who has a column of their own."""
        headings = {plain(other.heading) for other in self.all(None, "score")} - {""}
        cells = [f" {plain(cell)} " for cell in islice(self.cells(column), SPARE_ROWS)]
        return 2 * sum(any(f" {name} " in cell for name in headings) for cell in cells) >= len(cells) > 0

    def totals_lines(self) -> set[int]:
        cells = {cell for row in self.rows for cell in row.cells if cell[:1] not in "-0123456789"}
        labels = {cell for cell in cells if TOTAL.fullmatch(plain(cell))}
        # A row with a player's id is a player's, whatever they have called themselves.
        account = self.first("player_id")
        rows = (row for row in self.rows if not labels.isdisjoint(row.cells))
        return {line for line, cells in rows if not account or cells[account.place] in ("", *labels)}

    def numbers(self, columns: Iterable[Column]) -> dict[str, Number]:
        """The value of each cell that is a number. The clear ones say how to read those like `1,450`."""
        lines = {cell: line for column in columns for cell, line in self.cells(column).items()}
        found = {cell: values for cell in lines if (values := numbers.readings(cell))}
        marks = {mark for values in found.values() if len(values) == 1 for mark in values}
        mark = self.answers.decimal_mark or (marks.pop() if len(marks) == 1 else None)
        for cell, values in found.items():
            if not mark and len(set(values.values())) > 1:
                as_thousands = max(values, key=lambda mark: numbers.size(values[mark]))
                line, (one, other) = lines[cell], values.values()
                detail = message("sheet.ask_decimal_mark", cell=quoted(cell), one=one, other=other)
                raise ask("decimal_mark", on_line(line, detail), list(values), as_thousands, line=line)
        return {cell: values.get(mark or ".", next(iter(values.values()))) for cell, values in found.items()}

    def only_numbers(self, columns: Sequence[Column]) -> dict[str, Number]:
        """As `numbers`, but any cell that is neither a number nor blank is a fault."""
        values = self.numbers(columns)
        for column in columns:
            for cell, line in self.cells(column).items():
                if cell not in values and not numbers.is_blank(cell):
                    row = next(row.cells for row in self.rows if row.line == line)
                    if sum(map(bool, row)) > 2 and not any(map(numbers.readings, row)):
                        detail = message("sheet.another_table", cell=quoted(cell), column=column)
                        raise fault(line, detail, way_on={"header_line": line})
                    raise fault(line, message("sheet.not_a_number", cell=quoted(cell), column=column))
        return values

    def keeping(self, rows: list[Row], others: Message) -> "Frame":
        """The same frame with fewer rows. `others` says what the rest are, for the notes."""
        kept = {row.line for row in rows}
        if left := [row.line for row in self.rows if row.line not in kept]:
            shown = (
                [*left[:10], message("sheet.other_lines", count=len(left) - 10)] if len(left) > 10 else left
            )
            self.notes.append(message("sheet.ignored_lines", count=len(left), lines=shown, why=others))
        return replace(self, rows=rows)

    def days(self, rows: Sequence[Row]) -> dict[int, date | None]:
        """The date on each line. One that is written once, even on a row of its own, holds until the next."""
        if len(rows) > ROWS:
            raise too_many_rows()
        column, wanted = self.first("date"), {row.line for row in rows}
        written: dict[int, str] = {}
        for line, cells in self.rows:
            if line in wanted:
                if column and not numbers.is_blank(cell := cells[column.place]) and cell not in ('"', "idem"):
                    written[line] = cell
            elif cell := next(filter(dates.is_date, cells), ""):
                written[line] = cell
        lines: dict[str, int] = {}
        for line, cell in written.items():
            lines.setdefault(cell, line)
        read = dates.read_dates(lines, self.answers)
        days, day = {}, self.answers.day
        for line, _ in self.rows:
            day = days[line] = read[written[line]] if line in written else day
        return days

    def note_unused(self, used: Iterable[Column]) -> None:
        places = {column.place for column in (*used, self.first("date"), *self.all("hand")) if column}
        if unused := [column for column in self.columns if column.place not in places and self.cells(column)]:
            self.notes.append(message("sheet.ignored_columns", columns=unused))
