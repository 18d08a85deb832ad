"""The totals rows of a ledger, which have no name or are called totals. They must sum the rows of players."""

from itertools import accumulate

from events.languages import message
from service.sheets import numbers
from service.sheets.claims import disagreement
from service.sheets.frame import Column, Frame
from service.sheets.grid import Row, fault
from service.sheets.headings import Role
from service.sheets.numbers import Number
from service.sheets.scores import summaries_among
from service.sheets.stints import amount_columns

# A total may take in what stands in a column of its own.
TAKES_IN: dict[Role | None, Role] = {"buy_in": "rebuy", "cash_out": "stack"}


def without_totals(frame: Frame, rows: list[Row], labelled: set[int]) -> list[Row]:
    """A total is of the rows since the last one, of those so far, or of them all."""
    player, columns = frame.the("player"), amount_columns(frame)
    summaries = summaries_among(frame, player)
    rows = [row for row in rows if row.cells[player.place] not in summaries]
    kept = [row for row in rows if row.cells[player.place] and row.line not in labelled]
    names, value_of = {row.cells[player.place] for row in kept}, frame.numbers(columns)

    def amount(row: Row, column: Column) -> Number:
        return numbers.size(value_of.get(row.cells[column.place], 0))

    # What each column comes to over the first so many players' rows.
    running = {column: [0, *accumulate(amount(row, column) for row in kept)] for column in columns}

    def check(row: Row, column: Column, since: int, place: int) -> None:
        said, own = amount(row, column), [running[column]]
        both = own + [running[other] for other in columns if other.role == TAKES_IN[column.role]]
        spans = ((since, place), (0, place), (0, len(kept)))
        totals = [
            sum(part[end] - part[start] for part in parts) for start, end in spans for parts in (own, both)
        ]
        if not said or any(numbers.agree(said, total) for total in totals):
            return
        if row.line not in labelled and column == frame.the("buy_in"):
            raise fault(row.line, message("sheet.nobodys_buy_in", amount=said))
        if row.line in labelled and frame.answers.check_totals is not False and not frame.all("rebuy_count"):
            found = totals[0] or totals[-2]
            raise disagreement(
                row.line, message("sheet.ask_columns_total", column=column, said=said, found=found)
            )

    since = place = 0
    for row in rows:
        if place < len(kept) and row is kept[place]:
            place += 1
        # A row of one player's totals says nothing of the whole column.
        elif row.cells[player.place] not in names:
            for column in (column for column in columns if column.role in TAKES_IN):
                check(row, column, since, place)
            since = place
    return kept
