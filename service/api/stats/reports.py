"""Each report, for a whole club or with `player` for one of its members."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from msgspec.structs import asdict

from events.fields import Player
from events.languages import translated
from events.projections.stats import reading
from events.projections.stats.backlog import freshness
from events.projections.stats.reading import Selection
from events.stats.standings import Standing, ranked
from events.store.definitions import game_in
from service.api.stats import replies
from service.api.stats.replies import Chart, Filter, Ranking
from service.http.call import Call


def leaderboards(call: Call, club: str, query: Ranking, player: Player | None) -> replies.Leaderboards:
    boards = [
        replies.Leaderboard(**about, players=players)
        for hands, about in boards_for(call, club, query)
        if (players := standings(hands, query, player))
    ]
    return replies.Leaderboards(freshness(call.db, club), boards)


def running_totals(
    call: Call, club: str, query: Chart, player: Player | None, among: str | None = None
) -> replies.RunningTotals:
    boards = [
        replies.RunningTotalsBoard(**about, lines=lines)
        for hands, about in boards_for(call, club, query)
        if (lines := hands.running(player, ceil(about["hands"] / query.points), _players(call, among)))
    ]
    return replies.RunningTotals(freshness(call.db, club), boards)


def head_to_head(
    call: Call, club: str, query: Filter, player: Player | None, among: str | None = None
) -> replies.HeadToHead:
    boards = [
        replies.HeadToHeadBoard(**about, pairs=pairs)
        for hands, about in boards_for(call, club, query)
        if (pairs := hands.rivalries(player, _players(call, among)))
    ]
    return replies.HeadToHead(freshness(call.db, club), boards)


def topics(call: Call, club: str, query: Filter, player: Player | None) -> replies.Topics:
    boards = [
        replies.TopicsBoard(**about, topics=found)
        for hands, about in boards_for(call, club, query)
        if (found := hands.topics(player))
    ]
    return replies.Topics(freshness(call.db, club), boards)


def player_stats(call: Call, club: str, query: Ranking, player: Player) -> replies.PlayerStats:
    boards = [
        replies.PlayerBoard(
            **about, standing=line, pairs=hands.rivalries(player), topics=hands.topics(player)
        )
        for hands, about in boards_for(call, club, query)
        for line in standings(hands, query, player)
    ]
    return replies.PlayerStats(freshness(call.db, club), player, player, boards)


def _players(call: Call, among: str | None) -> list[Player] | None:
    return [call.names.resolve(sent) for sent in among.split(",")] if among else None


def standings(hands: Selection, query: Ranking, player: Player | None) -> list[Standing]:
    """One player keeps the rank that they have among all."""
    everyone = ranked(hands.standings(), query.rank_by, query.min_hands, low_wins=hands.board.low_wins)
    return [standing for standing in everyone if player in (None, standing.player)]


def boards_for(call: Call, club: str, query: Filter) -> Iterator[tuple[Selection, dict[str, Any]]]:
    """The most played first, each with the fields of a `BoardPart`."""
    boards, game = reading.boards(call.db, club), query.game
    # A club's own game may have been removed since it was played.
    if game and all(board.game != game for board in boards.values()):
        game_in(call.db, club, game)
    selections = [
        Selection(call.db, call.names, board_id, board, query.since, query.until, query.size)
        for board_id, board in boards.items()
        if query.takes(board)
    ]
    for hands, selection in sorted(((one.hands(), one) for one in selections), key=lambda pair: -pair[0]):
        if hands:
            # A sheet for programs is the same in every language.
            label = translated(selection.board.label) if query.format == "json" else selection.board.label
            yield selection, asdict(selection.board) | {"label": label, "hands": hands}
