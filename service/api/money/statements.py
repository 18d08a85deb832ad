"""The books line by line: one player's statement, and the club's whole ledger."""

from collections.abc import Iterator
from datetime import datetime
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.clubs.books import Line, LineKind
from events.fields import Account, Player
from events.languages import Message, message, translated
from events.ledger.money import in_major_units
from events.ledger.transfers import HOUSE
from events.projections import balances, totals
from events.store import clubs
from events.store.clubs import Club
from events.store.players import Member
from service.api.money.wording import worded
from service.http.call import Call, Download
from service.http.queries import Period
from service.http.routes import Routes
from service.sheets.downloads import SHEETS, Plain, download, sheet_language
from service.sheets.writing import Cell, Format

routes = Routes("Money")


class StatementQuery(Period, frozen=True, kw_only=True):
    format: Literal["json", "csv", "xlsx"] = "json"
    plain: Plain = False


class PeriodAsASheet(Period, frozen=True, kw_only=True):
    format: Format = "csv"
    plain: Plain = False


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
    if query.format == "json":
        return _statement(call, club, player.id, query)
    with sheet_language(query.plain):
        rows = _statement_rows(_statement(call, club, player.id, query), query.since)
        header = _header(club, "date", "what", "amount", "balance")
        title = message("books.statement", player=player.name)
        return download(title, header, rows, query.format, plain=query.plain)


@routes.get("/clubs/<club>/exports/ledger", "viewer", downloads=SHEETS)
def export_club_ledger(call: Call, club: Club, query: PeriodAsASheet) -> Download:
    """Export the club's money as a sheet: a row for each player in each table, payment and posting."""
    books = balances.of_club(call.db, club, call.names, query.since, query.until)

    def row(line: Line, party: Account) -> list[Cell]:
        who, kind, table = call.names.name(party), str(line.kind), line.table.id if line.table else None
        if query.plain:
            who = str(message("books.house")) if party == HOUSE else who
            kind = str(message(f"books.kind.{line.kind}"))
            table = translated(line.table.label) if line.table else None
        amount = in_major_units(line.changes[party], club.decimals)
        return [line.dated.date(), who, kind, worded(line, party, call.names, club.currency), amount, table]

    with sheet_language(query.plain):
        rows = (row(line, party) for line in books.lines for party in line.changes)
        header = _header(club, "date", "account", "kind", "what", "amount", "table")
        title = message("books.ledger", club=club.name)
        return download(title, header, rows, query.format, plain=query.plain)


def _header(club: Club, *columns: str) -> list[Message]:
    return [message(f"books.column.{column}", currency=club.currency) for column in columns]


def _statement_rows(statement: Statement, since: datetime | None) -> Iterator[list[Cell]]:
    major = partial(in_major_units, decimals=statement.decimals)
    if since:
        yield [since.date(), str(message("books.brought_forward")), None, major(statement.brought_forward)]
    for line in statement.lines:
        yield [line.dated.date(), line.text, major(line.amount), major(line.balance)]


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
        text = worded(line, player, call.names, club.currency)
        statement.lines.append(
            StatementLine(line.dated, line.kind, text, amount, statement.balance, table, entry)
        )
    return statement
