"""The books line by line: one player's statement, and the club's whole ledger."""

from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.clubs.books import Line, LineKind
from events.clubs.log import Expense, Payment
from events.clubs.reckoning import Played, summed
from events.fields import Account, Player
from events.ledger.money import in_major_units
from events.projections import balances, totals
from events.store import clubs
from events.store.clubs import Club
from events.store.players import Member
from events.wire.names import Names
from events.wording import counted
from service.http.call import Call, Download
from service.http.queries import Period
from service.http.routes import Routes
from service.sheets.downloads import SHEETS, download
from service.sheets.writing import Cell, Format

routes = Routes("Money")

_POSTINGS = {"dues": "Dues", "prize": "Prize", "write_off": "Written off", "entry_fee": "Entry fee"}


class StatementQuery(Period, frozen=True, kw_only=True):
    format: Literal["json", "csv", "xlsx"] = "json"


class PeriodAsASheet(Period, frozen=True, kw_only=True):
    format: Format = "csv"


class StatementLine(Struct):
    dated: datetime
    kind: LineKind
    text: str
    amount: Annotated[int, Meta(description="The change to what the player is owed.")]
    balance: int
    table_id: str | None
    entry_id: Annotated[str | None, Meta(description="The payment, posting or expense.")]


class Statement(Struct):
    player: Player
    currency: str
    decimals: int
    brought_forward: Annotated[int, Meta(description="The balance before the period.")]
    lines: list[StatementLine]
    balance: int


@routes.get("/players/<player>/statement", "viewer", downloads=SHEETS)
def read_statement(call: Call, player: Member, query: StatementQuery) -> Statement | Download:
    """Explain a player's balance in money, line by line. A sheet has 12.50 where JSON has 1250."""
    club = clubs.find(call.db, player.club_id)
    assert club
    statement = _statement(call, club, player.id, query)
    if query.format == "json":
        return statement
    rows: list[list[Cell]] = [
        [
            line.dated.date(),
            line.text,
            in_major_units(line.amount, club.decimals),
            in_major_units(line.balance, club.decimals),
        ]
        for line in statement.lines
    ]
    if query.since:
        rows.insert(
            0,
            [
                query.since.date(),
                "Brought forward",
                None,
                in_major_units(statement.brought_forward, club.decimals),
            ],
        )
    header = ["Date", "What", f"Amount ({club.currency})", f"Balance ({club.currency})"]
    return download(f"Statement for {player.name}", header, rows, query.format)


@routes.get("/clubs/<club>/exports/ledger", "viewer", downloads=SHEETS)
def export_club_ledger(call: Call, club: Club, query: PeriodAsASheet) -> Download:
    """Export the club's money as a sheet: a row for each player in each table, payment and posting."""
    books = balances.of_club(call.db, club, call.names, query.since, query.until)
    header = ["Date", "Account", "Kind", "What", f"Amount ({club.currency})", "Table"]
    rows: Iterator[list[Cell]] = (
        [
            line.dated.date(),
            call.names.name(party),
            line.kind,
            _worded(line, party, call.names),
            in_major_units(amount, club.decimals),
            line.table.id if line.table else None,
        ]
        for line in books.lines
        for party, amount in line.changes.items()
    )
    return download(f"Ledger of {club.name}", header, rows, query.format)


def _statement(call: Call, club: Club, player: Player, period: Period) -> Statement:
    statement = Statement(player, club.currency, club.decimals, 0, [], 0)
    for line in totals.books_about(call.db, club, call.names, player).lines:
        if (amount := line.changes.get(player)) is None or (period.until and line.dated >= period.until):
            continue
        statement.balance += amount
        if period.since and line.dated < period.since:
            statement.brought_forward += amount
            continue
        table, entry = line.table.id if line.table else None, line.entry.event.id if line.entry else None
        text = _worded(line, player, call.names)
        statement.lines.append(
            StatementLine(line.dated, line.kind, text, amount, statement.balance, table, entry)
        )
    return statement


def _worded(line: Line, party: Account, names: Names) -> str:
    if line.entry is None:
        assert line.table
        if line.kind == "cash":
            return f"{line.table.label}: settled at the table"
        return _result(line.table, party, names)
    event, reversal = line.entry.event, line.entry.reversal
    if isinstance(event, Payment):
        what = f"{names.name(event.source)} paid {names.name(event.target)}"
    elif isinstance(event, Expense):
        what = f"Shared expense, paid by {names.name(event.paid_by)}"
    else:
        what = _POSTINGS[event.kind]
    if line.kind == "reversal" and reversal:
        return ": ".join(filter(None, ["Taken back", what, reversal.reason]))
    return ": ".join(filter(None, [what, event.reason]))


def _result(table: Played, party: Account, names: Names) -> str:
    score, won = (summed([part], names.current).get(party, 0) for part in (table.scores, table.won))
    how = "" if score == won else f"a score of {score:,} comes to "
    points = f"{table.label}: {how}{counted(won, table.unit.removesuffix('s'))} at {table.opening.rate} each"
    stake, games = table.opening.stake, summed([table.games], names.current).get(party, 0)
    if not (stake and games):
        return points
    game = f"won the game, at {stake} from each loser" if games > 0 else f"lost the game, at {stake}"
    return f"{table.label}: {game}" if table.opening.rate == "0" else f"{points}; {game}"
