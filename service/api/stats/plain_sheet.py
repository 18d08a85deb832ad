"""A leaderboard as a sheet to pass round the club: a player's words, and the figures that the page shows."""

from collections.abc import Iterator
from decimal import Decimal

from events.fields import Player
from events.languages import message, translated
from events.projections.stats.partners import game_records
from events.projections.stats.reading import Selection
from events.stats.standings import Standing
from service.api.stats.replies import Ranking
from service.api.stats.reports import boards_for, standings
from service.http.call import Call, Download
from service.sheets.downloads import download
from service.sheets.writing import Cell, Format

_COLUMNS = (
    *("game", "rank", "player", "total", "games_won", "games", "hands", "won", "drawn", "lost"),
    *("win_rate", "mean", "best", "worst", "winning_streak", "losing_streak", "rating"),
)
_OF_GAMES = ("games_won", "games")


def for_players(
    call: Call, club: str, query: Ranking, player: Player | None, file_format: Format
) -> Download:
    lines = [line for hands, _ in boards_for(call, club, query) for line in _lines(hands, query, player)]
    # Most games are not played to a winner.
    has_games = any("games" in line for line in lines)
    columns = [column for column in _COLUMNS if has_games or column not in _OF_GAMES]
    games = {line["game"] for line in lines}
    title = message("stats.title_of_game", game=games.pop()) if len(games) == 1 else message("stats.title")
    header = [message(f"stats.column.{column}") for column in columns]
    rows = ([line.get(column) for column in columns] for line in lines)
    return download(title, header, rows, file_format, plain=True)


def _lines(hands: Selection, query: Ranking, player: Player | None) -> Iterator[dict[str, Cell]]:
    records = {record.player: record for record in game_records(hands, player)}
    for one in standings(hands, query, player):
        line = _figures(one) | {"game": translated(hands.board.label), "player": hands.names.name(one.player)}
        if record := records.get(one.player):
            line |= {"games_won": record.won, "games": record.games}
        yield line


def _figures(one: Standing) -> dict[str, Cell]:
    return {
        "rank": one.rank,
        "total": one.total,
        "hands": one.hands,
        "won": one.won,
        "drawn": one.drawn,
        "lost": one.lost,
        "win_rate": _tenths(100 * one.won / one.hands),
        "mean": _tenths(one.mean),
        "best": one.best.score,
        "worst": one.worst.score,
        "winning_streak": one.longest_winning_streak,
        "losing_streak": one.longest_losing_streak,
        "rating": _tenths(one.rating.ordinal if one.rating else None),
    }


def _tenths(figure: float | None) -> Decimal | None:
    return None if figure is None else Decimal(repr(figure)).quantize(Decimal("0.1"), "ROUND_HALF_UP")
