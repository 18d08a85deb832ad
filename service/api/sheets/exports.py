from collections.abc import Iterator

from events.clubs.reckoning import summed
from events.fields import Value
from events.languages import Message, message
from events.ledger.transfers import ACCOUNTS, HOUSE, net
from events.projections import balances, history, ledger
from events.table.hand import players_only
from service.api.history import ledger_line
from service.http.call import AtTable, Call, Download
from service.http.routes import Routes
from service.sheets.downloads import SHEETS, Plain, download, sheet_language
from service.sheets.score_sheet import ScoreRow, score_sheet
from service.sheets.writing import Cell, Format

routes = Routes("Imports and exports")

# What moves a balance outside any hand.
_LABELS = {
    "adjust": message("export.adjustment"),
    "cash_out": message("export.count"),
    "close": message("export.closing"),
}
_LEDGER: tuple[str, ...] = ("number", "hand", "from", "to", "amount", "reason", "reverses")


class AsASheet(Value, frozen=True):
    format: Format = "csv"
    plain: Plain = False


@routes.get("/tables/<table>/exports/score-sheet", "viewer", downloads=SHEETS)
def export_score_sheet(call: Call, table: AtTable, query: AsASheet) -> Download:
    """Export a row for each hand as it now stands, and for each adjustment.

    It imports back, as a tally, to the same balances.
    """
    name, day = call.names.name, table.played_at(table.seen.opening)
    # Two who sat here may since have been merged.
    players = list(dict.fromkeys(map(name, table.seen.position.seats.everyone)))
    with sheet_language(query.plain):
        rows = [ScoreRow(label, day, summed([scores], name)) for label, scores in _scores(table)]
        header, cells = score_sheet(players, rows, _for_players(HOUSE) if query.plain else HOUSE)
        return download(_title(table, "scores"), header, cells, query.format, plain=query.plain)


@routes.get("/tables/<table>/exports/ledger", "viewer", downloads=SHEETS)
def export_ledger(call: Call, table: AtTable, query: AsASheet) -> Download:
    """Export every transfer, and every reversal of one."""
    with sheet_language(query.plain):
        lines = call.names.render([ledger_line(table, row) for row in ledger.read(call.db, table.id)])
        if query.plain:
            columns, unit = _LEDGER, balances.played(call.db, table.id).unit
            header = [str(message(f"export.heading_{unit if one == 'amount' else one}")) for one in columns]
            lines = [line | {end: _for_players(line[end]) for end in ("from", "to")} for line in lines]
        else:
            columns = (*_LEDGER, "version")
            header = [column.title() for column in columns]
        rows: Iterator[list[Cell]] = ([line[column] for column in columns] for line in lines)
        return download(_title(table, "ledger"), header, rows, query.format, plain=query.plain)


def _for_players(account: str) -> str:
    return str(message(f"export.heading_{account}")) if account in ACCOUNTS else account


def _scores(table: AtTable) -> Iterator[tuple[int | str, dict[str, int]]]:
    """In order of play. A hand's scores take in its rulings."""
    hands = {hand.number: hand for hand in history.hands(table.call.db, table.id, table.present)}
    for slot in history.slots(table.call.db, table.id, table.present, 0):
        for step in slot.steps:
            if step.opens and step.hand:
                yield step.hand, hands[step.hand].scores
            elif step.hand is None and (moved := players_only(net(step.outcome.transfers))):
                yield str(_LABELS.get(step.action.kind(), _LABELS["adjust"])), moved


def _title(table: AtTable, what: str) -> Message:
    state = table.seen
    game, day = state.game.worded(state.game.label(state.rules)), table.played_at(state.opening).date()
    return message(f"export.title_{what}", game=game, day=day.isoformat())
