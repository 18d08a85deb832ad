"""Results and seating as files."""

from typing import Literal

from events.fields import Value
from events.languages import message
from events.projections.championships import championship
from events.store import seasons
from events.store.clubs import Club
from service.api.results import sheets
from service.api.results.sheets import ResultsLine, ResultsSheet, headings
from service.http.at_tournament import AtTournament
from service.http.call import Call, Download
from service.http.routes import Routes
from service.sheets.downloads import SHEETS, download
from service.sheets.writing import Cell, Format

routes = Routes("Results")


class ResultsFormat(Value, frozen=True):
    format: Literal["json", "csv", "xlsx"] = "json"


class SeatingFormat(Value, frozen=True):
    format: Format = "csv"


@routes.get("/tournaments/<tournament>/results", "viewer", downloads=SHEETS)
def export_results(call: Call, tournament: AtTournament, query: ResultsFormat) -> ResultsSheet | Download:
    """Give the standings under headings that people can read."""
    return _as_asked(sheets.of_evening(tournament.club, tournament.evening, call.names), query)


@routes.get("/clubs/<club>/seasons/<season>/results", "viewer", downloads=SHEETS)
def export_championship(call: Call, club: Club, season: str, query: ResultsFormat) -> ResultsSheet | Download:
    """Give the championship under headings that people can read."""
    found = seasons.find(call.db, club.id, season)
    own = championship(call.db, club, found, call.names)
    return _as_asked(sheets.of_season(club, found, own, call.names), query)


@routes.get("/tournaments/<tournament>/seating", "viewer", downloads=SHEETS)
def export_seating(call: Call, tournament: AtTournament, query: SeatingFormat) -> Download:
    """Give a row for each player in each round. A bye has no table."""
    evening, name = tournament.evening, call.names.name
    rows: list[list[Cell]] = []
    for draw in evening.tournament.rounds:
        for table, balances in evening.balances(draw).items():
            seats = enumerate(balances.items(), 1)
            rows += [[draw.number, table, seat, name(player), score] for seat, (player, score) in seats]
        rows += [[draw.number, None, None, name(player), None] for player in evening.byes(draw)]
    header = headings("round", "table", "seat", "player", "score")
    title = message("results.seating_of", name=evening.tournament.name)
    return download(title, header, rows, query.format, plain=True)


def _as_asked(sheet: ResultsSheet, query: ResultsFormat) -> ResultsSheet | Download:
    if query.format == "json":
        return sheet
    # A spreadsheet reads a number in brackets as a negative one, so what is dropped has a column instead.
    drops = any(line.dropped for line in sheet.lines)
    header = [*headings("rank", "player"), *sheet.columns, *headings("not_counted") * drops]
    rows = ([line.rank, line.player, *line.figures, *[_dropped(line)] * drops] for line in sheet.lines)
    return download(sheet.title, header, rows, query.format, plain=True)


def _dropped(line: ResultsLine) -> int:
    return sum(line.figures[place] or 0 for place in line.dropped)
