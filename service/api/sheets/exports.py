from collections.abc import Iterator

from events.clubs.reckoning import summed
from events.fields import Value
from events.ledger.transfers import net
from events.projections import history, ledger
from events.table.hand import players_only
from service.api.history import ledger_line
from service.http.call import AtTable, Call, Download
from service.http.routes import Routes
from service.sheets.downloads import SHEETS, download
from service.sheets.score_sheet import ScoreRow, score_sheet
from service.sheets.writing import Cell, Format

routes = Routes("Imports and exports")

# What moves a balance outside any hand.
_LABELS = {"adjust": "Adjustment", "cash_out": "Count", "close": "Closing"}


class AsASheet(Value, frozen=True):
    format: Format = "csv"


@routes.get("/tables/<table>/exports/score-sheet", "viewer", downloads=SHEETS)
def export_score_sheet(call: Call, table: AtTable, query: AsASheet) -> Download:
    """Export a row for each hand as it now stands, and for each adjustment.

    It imports back, as a tally, to the same balances.
    """
    name, day = call.names.name, table.played_at(table.seen.opening)
    rows = [ScoreRow(label, day, summed([scores], name)) for label, scores in _scores(table)]
    # Two who sat here may since have been merged.
    header, cells = score_sheet(list(dict.fromkeys(map(name, table.seen.position.seats.everyone))), rows)
    return download(_title(table, "scores"), header, cells, query.format)


@routes.get("/tables/<table>/exports/ledger", "viewer", downloads=SHEETS)
def export_ledger(call: Call, table: AtTable, query: AsASheet) -> Download:
    """Export every transfer, and every reversal of one."""
    lines = call.names.render([ledger_line(table, row) for row in ledger.read(call.db, table.id)])
    columns = ["number", "hand", "from", "to", "amount", "reason", "reverses", "version"]
    rows: Iterator[list[Cell]] = ([line[column] for column in columns] for line in lines)
    return download(_title(table, "ledger"), [column.title() for column in columns], rows, query.format)


def _scores(table: AtTable) -> Iterator[tuple[int | str, dict[str, int]]]:
    """In order of play. A hand's scores take in its rulings."""
    hands = {hand.number: hand for hand in history.hands(table.call.db, table.id, table.present)}
    for slot in history.slots(table.call.db, table.id, table.present, 0):
        for step in slot.steps:
            if step.opens and step.hand:
                yield step.hand, hands[step.hand].scores
            elif step.hand is None and (moved := players_only(net(step.outcome.transfers))):
                yield _LABELS.get(step.action.kind(), "Adjustment"), moved


def _title(table: AtTable, what: str) -> str:
    state = table.seen
    return f"{state.game.label(state.rules)} {table.played_at(state.opening).date()} {what}"
