"""Reports as sheets: one flat table each, whose rows name their board and say how current they are."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from datetime import datetime
from decimal import Decimal
from typing import Any, NamedTuple, TypeVar

from events.stats.standings import Standing
from service.api.stats import replies
from service.http.call import Call, Download
from service.sheets.downloads import download
from service.sheets.writing import Cell

Row = tuple[Cell | float, ...]
Report = TypeVar(
    "Report",
    bound=replies.Leaderboards
    | replies.PlayerStats
    | replies.RunningTotals
    | replies.HeadToHead
    | replies.Topics
    | replies.GamesWon
    | replies.Partners,
)


class Layout(NamedTuple):
    title: str
    columns: str
    # Of one board.
    rows: Callable[[Any], Iterable[Row]]


def as_asked(call: Call, query: replies.Filter, report: Report) -> Report | Download:
    if query.format == "json":
        return report
    layout, fresh = _LAYOUTS[type(report)], report.freshness
    header = ["game", "label", "unit", *layout.columns.split(), "as_of", "current"]
    ending = (fresh.as_of.astimezone(call.zone), "yes" if fresh.current else "no")
    rows = (
        [board.game, board.label, board.unit, *(_cell(call, value) for value in row), *ending]
        for board in report.boards
        for row in layout.rows(board)
    )
    return download(layout.title, header, rows, query.format)


def _cell(call: Call, value: Cell | float) -> Cell:
    if isinstance(value, float):
        return Decimal(repr(value))
    if isinstance(value, datetime):
        return value.astimezone(call.zone)
    return call.names.name(value) if isinstance(value, str) else value


def _standing(one: Standing) -> Row:
    rating = (one.rating.mu, one.rating.sigma, one.rating.ordinal) if one.rating else (None, None, None)
    results = (one.hands, one.won, one.drawn, one.lost, one.win_rate)
    scores = (one.total, one.mean, one.spread, one.best.score, one.worst.score)
    streaks = (one.streak, one.longest_winning_streak, one.longest_losing_streak)
    return one.rank, one.player, *results, *scores, *streaks, *rating


def _running_totals(board: replies.RunningTotalsBoard) -> Iterator[Row]:
    for line in board.lines:
        for point in line.points:
            yield line.player, point.at_hand, point.played_at, point.hands, point.total, point.mu, point.sigma


def _head_to_head(board: replies.HeadToHeadBoard) -> Iterator[Row]:
    for p in board.pairs:
        yield p.player, p.opponent, p.hands, p.ahead, p.level, p.behind, p.margin, p.mean_margin


def _topics(board: replies.TopicsBoard) -> Iterator[Row]:
    for topic in board.topics:
        for row in topic.rows:
            measures: list[Row] = [(name, figure.sum, figure.mean) for name, figure in row.measures.items()]
            for measure in measures or [(None, None, None)]:
                yield topic.topic, row.player, row.key, row.count, *measure


def _games_won(board: replies.GamesBoard) -> Iterator[Row]:
    return ((one.player, one.games, one.won, one.win_rate) for one in board.players)


def _partners(board: replies.PartnersBoard) -> Iterator[Row]:
    for p in board.partnerships:
        yield p.player, p.partner, p.games, p.games_won, p.hands, p.won, p.drawn, p.lost, p.total, p.mean


_STANDING = """
    rank player hands won drawn lost win_rate total mean spread best worst
    streak longest_winning_streak longest_losing_streak mu sigma ordinal
"""
_LAYOUTS: Mapping[type, Layout] = {
    replies.Leaderboards: Layout("Leaderboards", _STANDING, lambda board: map(_standing, board.players)),
    replies.PlayerStats: Layout("Standings", _STANDING, lambda board: [_standing(board.standing)]),
    replies.RunningTotals: Layout(
        "Running totals", "player at_hand played_at hands total mu sigma", _running_totals
    ),
    replies.HeadToHead: Layout(
        "Head to head", "player opponent hands ahead level behind margin mean_margin", _head_to_head
    ),
    replies.GamesWon: Layout("Games won", "player games won win_rate", _games_won),
    replies.Partners: Layout(
        "Partners", "player partner games games_won hands won drawn lost total mean", _partners
    ),
    replies.Topics: Layout("Topics", "topic player key count measure sum mean", _topics),
}
