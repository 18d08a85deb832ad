"""A tournament as replies give it. None of this is money."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from events.fields import Player
from events.languages import message
from events.tournaments.evening import Evening
from events.tournaments.log import Hands, Method, Rounds, TableSize, TieBreak
from events.tournaments.standings import Standing
from events.tournaments.state import Draw, Status, players_in


class DrawnTable(Struct):
    id: str
    number: int
    players: Annotated[list[Player], Meta(description="In order of play. The first deals first.")]
    hands: Annotated[int, Meta(description="That have been scored.")]
    hands_due: Annotated[int | None, Meta(description="For each player to play the tournament's `hands`.")]
    playing: Annotated[bool, Meta(description="Its round is on, and it is open and has hands to play.")]
    disputed: bool
    withdrawn: bool


class RoundView(Struct):
    number: int
    tables: list[DrawnTable]
    byes: list[Player]


class PenaltyView(Struct):
    id: str
    player: Player
    points: int
    reason: str


class TournamentSummary(Struct):
    id: str
    version: Annotated[int, Meta(description="Of its own log, which a table's hands do not move.")]
    name: str
    game: str
    label: str
    played_at: datetime
    status: Status
    rounds: Rounds
    drawn: Annotated[int, Meta(description="How many rounds have been.")]
    players: Annotated[int, Meta(description="How many are in the standings.")]
    leaders: list[Player]


class TournamentView(TournamentSummary):
    club_id: str
    rules: dict[str, Any]
    rate: str | None
    stake: str | None
    unit: Literal["points", "chips"]
    low_wins: bool
    table_size: TableSize
    hands: Hands
    seating: Method
    tie_break: TieBreak
    pairs: bool
    seed: int
    present: Annotated[list[Player], Meta(description="Who will be in the next draw. Pairs are two by two.")]
    left: list[Player]
    repeats: Annotated[int, Meta(description="Meetings of two who had met before, in the rounds so far.")]
    draws: list[RoundView]
    standings: Annotated[list[Standing], Meta(description="Best first.")]
    penalties: list[PenaltyView]


def summary_of(evening: Evening) -> TournamentSummary:
    tournament = evening.tournament
    ranked = evening.standings if evening.has_begun and evening.is_playable else []
    return TournamentSummary(
        id=evening.id,
        version=evening.version,
        name=tournament.name,
        game=tournament.pattern.game,
        label=evening.label if evening.is_playable else str(message("tournament.no_game")),
        played_at=evening.played_at,
        status=tournament.status,
        rounds=tournament.terms.rounds,
        drawn=len(tournament.rounds),
        players=len(evening.players),
        leaders=[row.player for row in ranked if row.rank == 1],
    )


def view_of(evening: Evening, club: str) -> TournamentView:
    tournament, terms = evening.tournament, evening.tournament.terms
    present = players_in(tournament.present)
    return TournamentView(
        **asdict(summary_of(evening)),
        club_id=club,
        rules=tournament.pattern.rules,
        rate=tournament.pattern.rate,
        stake=tournament.pattern.stake,
        unit=evening.unit,
        low_wins=evening.low_wins,
        table_size=terms.table_size,
        hands=terms.hands,
        seating=terms.seating,
        tie_break=terms.tie_break,
        pairs=tournament.pairs,
        seed=tournament.seed,
        present=present,
        left=[player for player in dict.fromkeys(players_in(tournament.entrants)) if player not in present],
        repeats=evening.repeats,
        draws=[round_view(evening, draw) for draw in tournament.rounds],
        standings=evening.standings,
        penalties=[PenaltyView(**asdict(penalty)) for penalty in tournament.penalties],
    )


def round_view(evening: Evening, draw: Draw) -> RoundView:
    tables = [_table(evening, number, table) for number, table in enumerate(draw.tables, 1)]
    return RoundView(draw.number, tables, evening.byes(draw))


def _table(evening: Evening, number: int, table: str) -> DrawnTable:
    own = evening.scores[table]
    return DrawnTable(
        id=table,
        number=number,
        players=list(own.balances),
        hands=own.hands,
        hands_due=evening.hands_due(table),
        playing=evening.is_playing(table),
        disputed=own.disputed,
        withdrawn=own.withdrawn,
    )
