"""A leaderboard as a sheet to pass round the club: a player's words, and the figures that the page shows."""

from collections.abc import Callable, Mapping
from decimal import Decimal

from events.stats.standings import Standing
from events.wire.names import Names
from service.api.stats.replies import Leaderboard, Leaderboards, PlayerStats
from service.http.call import Download
from service.sheets.downloads import download
from service.sheets.writing import Cell, Format


def _tenths(figure: float | None) -> Decimal | None:
    return None if figure is None else Decimal(repr(figure)).quantize(Decimal("0.1"), "ROUND_HALF_UP")


_FIGURES: Mapping[str, Callable[[Standing], Cell]] = {
    "Total": lambda one: one.total,
    "Hands": lambda one: one.hands,
    "Won": lambda one: one.won,
    "Drawn": lambda one: one.drawn,
    "Lost": lambda one: one.lost,
    "Win rate (%)": lambda one: _tenths(100 * one.won / one.hands),
    "Mean per hand": lambda one: _tenths(one.mean),
    "Best hand": lambda one: one.best.score,
    "Worst hand": lambda one: one.worst.score,
    "Most wins in a row": lambda one: one.longest_winning_streak,
    "Most losses in a row": lambda one: one.longest_losing_streak,
    "Rating": lambda one: _tenths(one.rating.ordinal if one.rating else None),
}


def for_players(report: Leaderboards | PlayerStats, names: Names, file_format: Format) -> Download:
    rows: list[list[Cell]] = [
        [board.label, one.rank, names.name(one.player), *(figure(one) for figure in _FIGURES.values())]
        for board in report.boards
        for one in (board.players if isinstance(board, Leaderboard) else [board.standing])
    ]
    title = f"{report.boards[0].label} statistics" if len(report.boards) == 1 else "Statistics"
    return download(title, ["Game", "Rank", "Player", *_FIGURES], rows, file_format)
