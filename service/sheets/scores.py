"""Score sheets, which become tallies: a column a player, or a row a player with a net result."""

import re
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from events.ledger.transfers import HOUSE
from events.wire.names import folded
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.frame import Column, Frame
from service.sheets.grid import Row, fault, quoted
from service.sheets.headings import plain
from service.sheets.layout import is_name, lacking
from service.sheets.names import Roster, player_name
from service.sheets.score_columns import name_of, score_columns
from service.sheets.score_rows import Scores, read_rows, sums
from service.sheets.tables import Sheet
from service.sheets.tallies import tallies

SUMMARY = re.compile(
    r"average|avg|mean|moyenne|rank(ing)?|rang|classement|place|position|wins|victoires|max|min"
)


def read_scores(frame: Frame) -> Sheet:
    labels = frame.all("hand", "date") + [column for column in frame.columns[:1] if not column.heading]
    totals_lines = frame.totals_lines()
    frame = frame.keeping(_without_summaries(frame, labels, totals_lines), "a summary")
    columns = score_columns(frame, totals_lines)
    names = _names(frame, columns)
    frame.note_unused(columns)

    scored = frame.keeping([row for row in frame.rows if not _is_remark(row, columns)], "no scores")
    value_of = scored.only_numbers(columns)
    written = {
        line: {name: value_of[cells[place]] for place, name in names.items() if cells[place] in value_of}
        for line, cells in scored.rows
    }
    body = [row for row in scored.rows if row.line not in totals_lines]
    if _ends_in_totals(frame, body, written, labels):
        totals_lines.add(body.pop().line)
    days = frame.days(body)
    rows = [Scores(line, days[line], written[line], game) for line, game in _in_order(frame, body)]
    totals = [Scores(line, None, written[line]) for line in sorted(totals_lines) if line in written]
    players = [name for name in names.values() if name != HOUSE]
    return tallies(frame, read_rows(rows, totals, frame.answers), players, value_of)


def read_nets(frame: Frame) -> Sheet:
    """The rows of one date and hand number are a hand. A name that comes again begins the next."""
    player, net = frame.the("player"), frame.first("net") or frame.the("points")
    frame.note_unused([player, net])
    totals = frame.totals_lines()
    rows = [
        row for row in frame.rows if row.line not in totals and not numbers.is_blank(row.cells[net.place])
    ]
    days, value_of = frame.days(rows), frame.keeping(rows, "no player's result").only_numbers([net])
    roster, hands = Roster(frame.cells(player)), list[Scores]()
    latest: dict[tuple[date | str | None, ...], Scores] = {}
    for line, cells in rows:
        name = roster.name(cells[player.place], line)
        key = (days[line], *(cells[column.place] for column in frame.all("hand")))
        if key not in latest or name in latest[key].of:
            latest[key] = Scores(line, days[line], {})
            hands.append(latest[key])
        latest[key].of[name] = value_of[cells[net.place]]
    if len(players := list(sums(hands))) < 2:
        raise fault(frame.header_line, "the headings are followed by the results of fewer than two players.")
    return tallies(frame, read_rows(hands, [], frame.answers), players, value_of)


def _without_summaries(frame: Frame, labels: Sequence[Column], totals_lines: set[int]) -> list[Row]:
    """Below the last totals, any row that is labelled in words is a summary too, such as what each owes."""
    end = max(totals_lines, default=0)
    ends_in_totals = any(row.line < end for row in frame.rows)

    def is_hand(row: Row) -> bool:
        cells = [cell for label in labels if (cell := row.cells[label.place])]
        if ends_in_totals and row.line > end and cells:
            return any(map(str.isdecimal, "".join(cells)))
        return not any(map(is_summary, cells))

    return list(filter(is_hand, frame.rows))


def is_summary(label: str) -> bool:
    return not label[:1].isdecimal() and bool(SUMMARY.fullmatch(plain(label)))


def _names(frame: Frame, columns: Sequence[Column]) -> dict[int, str]:
    """Whose scores stand in each place."""
    line, names = frame.header_line, dict[int, str]()
    who = frame.first("player")
    if who and sum(map(is_name, frame.cells(who))) > 1 and not frame.answers.players:
        raise fault(line, f"{who} heads a row for each player, but no column is a buy-in or a net result.")
    for column in columns:
        name = HOUSE if column.role == "house" else player_name(name_of(column), line)
        if folded(name) in map(folded, names.values()):
            raise fault(line, f"two columns are headed {quoted(name)}.")
        names[column.place] = name
    if len(set(names.values()) - {HOUSE}) < 2:
        raise fault(
            line, lacking(frame.columns) or "fewer than two headings are players with scores below them."
        )
    return names


def _in_order(frame: Frame, body: Sequence[Row]) -> Iterator[tuple[int, int]]:
    """The lines in order of play, each with how often the hands' numbering has started again."""
    labels = [[row.cells[column.place] for row in body] for column in frame.all("hand")]
    counts = [list(map(int, cells)) for cells in labels if all(map(numbers.WHOLE.fullmatch, cells))]
    if any(all(above == below + 1 for above, below in pairwise(count)) for count in counts):
        yield from ((row.line, 0) for row in reversed(body))
        return
    game = 0
    for place, row in enumerate(body):
        game += place > 0 and any(count[place] == 1 < count[place - 1] for count in counts)
        yield row.line, game


def _is_remark(row: Row, columns: Sequence[Column]) -> bool:
    cells = [row.cells[column.place] for column in columns]
    if any(map(numbers.readings, cells)):
        return False
    # Passing over a new row of names would give their scores to the wrong players.
    names = {cell.casefold() for cell in cells if is_name(cell)}
    if len(names) > 1 and [cell.casefold() for cell in cells] != [c.heading.casefold() for c in columns]:
        raise fault(row.line, "there are new headings. Give each player one column, under a single header.")
    return True


def _ends_in_totals(
    frame: Frame, body: Sequence[Row], written: dict[int, dict[str, numbers.Number]], labels: Sequence[Column]
) -> bool:
    """Whether the last row is a totals row, though it is not called one."""
    if len(body) < 3 or frame.answers.rows == "running" or body[-1].line != max(written):
        return False
    if frame.answers.last_row:
        return frame.answers.last_row == "totals"
    last = body[-1]
    if not any(written[last.line].values()):
        return False
    if written[last.line] != sums([Scores(row.line, None, written[row.line]) for row in body[:-1]]):
        return False
    for label in labels:
        if all(row.cells[label.place][-1:].isdecimal() for row in body[:-1]):
            return not last.cells[label.place][-1:].isdecimal()
    detail = f"Line {last.line} is the sum of the rows above it. Is it their totals, or one more hand?"
    raise ask("last_row", detail, ["totals", "hand"], "totals", line=last.line)
