"""What is asked for, and what comes back: each reply has a part for every board that has such hands."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from events import limits
from events.fields import Name, Player
from events.languages import translated
from events.projections.stats.backlog import Freshness
from events.stats.hands import Board
from events.stats.partners import GameRecord, Partnership
from events.stats.rivalries import Rivalry
from events.stats.running import RunningLine
from events.stats.standings import RankBy, Standing
from events.stats.topics import Topic
from events.wire.names import folded
from events.wire.records import GameName
from service.http.queries import Number, Period
from service.sheets.downloads import Plain

Among = Annotated[str, Meta(description="Only these players, with commas between them.")]


class Selecting(Period, frozen=True, kw_only=True):
    game: GameName | None = None
    label: Annotated[Name | None, Meta(description="A board's label, such as a tally's name.")] = None
    unit: Literal["points", "chips"] | None = None
    low_wins: bool | None = None
    size: Annotated[int, Meta(ge=1, le=limits.PLAYERS_AT_A_TABLE, description="Players dealt in.")] | None = (
        None
    )

    def takes(self, board: Board) -> bool:
        # A page asks by the label that it was given, which is in its own language.
        labels = folded(board.label), folded(translated(board.label))
        is_its_label = not self.label or folded(self.label) in labels
        is_its_kind = self.unit in (None, board.unit) and self.low_wins in (None, board.low_wins)
        return self.game in (None, board.game) and is_its_label and is_its_kind


class Filter(Selecting, frozen=True, kw_only=True):
    format: Literal["json", "csv", "xlsx"] = "json"


class ClubFilter(Filter, frozen=True, kw_only=True):
    player: Player | None = None


class ClubRivalries(ClubFilter, frozen=True, kw_only=True):
    among: Among | None = None


class Ranking(Filter, frozen=True, kw_only=True):
    rank_by: RankBy = "total"
    min_hands: Annotated[Number, Meta(description="Players with fewer have no rank.")] = 0
    plain: Plain = False


class ClubRanking(Ranking, frozen=True, kw_only=True):
    player: Player | None = None


class Chart(Filter, frozen=True, kw_only=True):
    points: Annotated[int, Meta(ge=1, le=5_000, description="The most that a line may have.")] = 200


class ClubChart(Chart, frozen=True, kw_only=True):
    player: Player | None = None
    among: Among | None = None


class BoardPart(Struct):
    game: str
    label: str
    unit: Literal["points", "chips"]
    low_wins: bool
    hands: Annotated[int, Meta(description="Those that the filters select, whoever played them.")]


class Leaderboard(BoardPart):
    players: list[Standing]


class RunningTotalsBoard(BoardPart):
    lines: list[RunningLine]


class HeadToHeadBoard(BoardPart):
    pairs: list[Rivalry]


class TopicsBoard(BoardPart):
    topics: list[Topic]


class GamesBoard(BoardPart):
    players: list[GameRecord]


class PartnersBoard(BoardPart):
    partnerships: list[Partnership]


class PlayerBoard(BoardPart):
    standing: Standing
    pairs: list[Rivalry]
    topics: list[Topic]


class Leaderboards(Struct):
    freshness: Freshness
    boards: list[Leaderboard]


class RunningTotals(Struct):
    freshness: Freshness
    boards: list[RunningTotalsBoard]


class HeadToHead(Struct):
    freshness: Freshness
    boards: list[HeadToHeadBoard]


class Topics(Struct):
    freshness: Freshness
    boards: list[TopicsBoard]


class GamesWon(Struct):
    freshness: Freshness
    boards: list[GamesBoard]


class Partners(Struct):
    freshness: Freshness
    boards: list[PartnersBoard]


class PlayerStats(Struct):
    freshness: Freshness
    player: Player
    player_id: str
    boards: list[PlayerBoard]
