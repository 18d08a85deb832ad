"""Which columns of a score sheet are players. Headings suggest it, and rows that sum to zero prove it."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, combinations, islice

from events.languages import message
from events.wire.names import folded
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.frame import Column, Frame
from service.sheets.grid import fault, quoted
from service.sheets.headings import plain, unmarked
from service.sheets.numbers import Number

SOMEBODYS_SCORE = re.compile(r"(.+?)( s)? (scores?|points|pts)")
SAMPLE = 60
SETS_TRIED = 1_000

Values = list[Number | None]


def name_of(column: Column) -> str:
    return unmarked(column.heading)


def score_columns(frame: Frame, totals: set[int]) -> list[Column]:
    """The players' columns, and the house's if it has one."""
    if frame.answers.players:
        return [_headed(frame, name) for name in frame.answers.players] + frame.all("house")[:1]
    numeric = [c for c in frame.columns if c.heading and c.role != "date" and _is_numeric(frame, c)]
    value_of = frame.numbers(numeric)
    rows = [row for row in frame.rows if row.line not in totals]
    values = {column: [value_of.get(row.cells[column.place]) for row in rows] for column in numeric}
    likely = [column for column in numeric if column.role in ("score", "house", "seat", None)]
    likely = [column for column in likely if not _accumulates(column, likely, values)]
    likely = [column for column in likely if column.role or not _is_in_a_box(frame, column)]
    likely = _without_workings(likely)
    if frame.answers.zero_sum is not False:
        doubtful = [column for column in numeric if column not in likely and not column.mapped]
        if balancing := _balancing(likely, doubtful, values):
            return balancing
        if frame.answers.zero_sum is None:
            _ask_of_an_odd_column(likely, values)
    return [c for c in likely if c.role == "score" or (c.role != "house" and not _counts_rows(values[c]))]


def _ask_of_an_odd_column(columns: list[Column], values: dict[Column, Values]) -> None:
    """Too few rows balance without it to prove that it is no player's, but all of them do."""
    for column in columns if len(columns) > 2 else ():
        rows = list(zip(*(values[other] for other in columns if other != column), strict=True))
        balance = any(map(any, rows)) and not any(numbers.summed(filter(None, row)) for row in rows)
        if balance and column.role is None and all(values[column]):
            detail = message("sheet.ask_odd_column", column=column)
            raise ask("columns", detail, ["score", "ignore"], None, column=column.heading)


def _without_workings(columns: list[Column]) -> list[Column]:
    """Beside "Ann score" and "Ben score", a column such as "Ann bid" is no further player."""
    scored = {said[1] for column in columns if (said := SOMEBODYS_SCORE.fullmatch(plain(column.heading)))}
    return [
        column
        for column in columns
        if len(scored) < 2
        or column.role
        or SOMEBODYS_SCORE.fullmatch(words := plain(column.heading))
        or not any(words.startswith(f"{name} ") for name in scored)
    ]


def _is_in_a_box(frame: Frame, column: Column) -> bool:
    """Of figures beside the table: one is its heading, or it follows a gap and a list of the players."""
    if numbers.readings(column.heading):
        return True
    before = frame.columns[: column.place]
    gaps = [other.place for other in before[1:] if not other.heading and not frame.cells(other)]
    return bool(gaps) and any(map(frame.names_the_headings, before[gaps[-1] + 1 :]))


def _headed(frame: Frame, name: str) -> Column:
    for column in frame.columns:
        if folded(name_of(column)) == folded(name):
            return Column(column.place, column.heading, "score")
    detail = message("sheet.other_headings", heading=quoted(name), others=frame.columns[:20])
    raise fault(frame.header_line, detail)


def _is_numeric(frame: Frame, column: Column) -> bool:
    """One slip of the pen does not make a column of scores into one of remarks."""
    written = (cell for row in frame.rows if not numbers.is_blank(cell := row.cells[column.place]))
    cells = list(islice(written, SAMPLE))
    return column.role == "score" or 0 < len(cells) <= 2 * sum(bool(numbers.readings(cell)) for cell in cells)


def _counts_rows(values: Values) -> bool:
    written = [value for value in values if value is not None]
    return len(written) > 2 and written == list(range(1, len(written) + 1))


def _accumulates(column: Column, columns: Sequence[Column], values: dict[Column, Values]) -> bool:
    """Whether the column is the running total of an earlier one under the same name."""
    for earlier in columns[: columns.index(column)]:
        if earlier.heading.casefold() == column.heading.casefold():
            sums = accumulate(value or 0 for value in values[earlier])
            return all(value in (None, total) for value, total in zip(values[column], sums, strict=True))
    return False


def _balancing(likely: list[Column], doubtful: list[Column], values: dict[Column, Values]) -> list[Column]:
    """The set of columns under which the most rows sum to zero, if at least half of them do."""
    rows = zip(*(values[column] for column in likely), strict=True)
    sums = {place: numbers.summed(filter(None, row)) for place, row in enumerate(rows) if any(row)}
    off = [place for place, total in sums.items() if total]
    if not off:
        return likely
    sample = sorted({*islice(sums, SAMPLE), *off[:SAMPLE]})
    written = {column: [cells[place] or 0 for place in sample] for column, cells in values.items()}
    filled = {column: _carried_down(cells) for column, cells in values.items()}
    carried = {column: [cells[place] or 0 for place in sample] for column, cells in filled.items()}

    def balanced(columns: list[Column]) -> set[int]:
        readings = (zip(*(reading[c] for c in columns), strict=True) for reading in (written, carried))
        return max(
            ({n for n, row in enumerate(rows) if any(row) and not numbers.summed(row)} for rows in readings),
            key=len,
        )

    best, proof = likely, balanced(likely)
    for columns in islice(_sets(likely, doubtful), SETS_TRIED):
        # A column that helps most rows to balance is a player's: to drop it would only hide a slip.
        if 2 * len(proof) >= len(sample) and any(
            written[c][n] for c in best if c not in columns for n in proof
        ):
            continue
        # One row that happens to balance proves nothing against a heading.
        if len(rows_balanced := balanced(columns)) >= len(proof) + 2:
            best, proof = columns, rows_balanced
    return best if 2 * len(proof) >= len(sample) else []


def _carried_down(values: Values) -> Values:
    """In running totals, a blank stands for the total above it."""
    above: Number | None = None
    return [(above := above if value is None else value) for value in values]


def _sets(likely: list[Column], doubtful: list[Column]) -> Iterator[list[Column]]:
    """The other sets of columns that could be the players, the least surprising first."""
    for column in doubtful:
        yield sorted([*likely, column], key=lambda column: column.place)
    guessed = [column for column in likely if column.role != "score" and not column.mapped]
    for count in range(1, len(likely) - 1):
        # Many columns that are no player stand to the left and right of those that are.
        ends = (guessed[:left] + guessed[len(guessed) - count + left :] for left in range(count + 1))
        for dropped in combinations(guessed, count) if count < 3 else ends:
            yield [column for column in likely if column not in dropped]
