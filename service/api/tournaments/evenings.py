"""A tournament from its opening to its end."""

import secrets
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import asdict, replace

from events.fields import Count, Name, Player, Text, Time, Value
from events.languages import message
from events.limits import AMOUNT, SEATS
from events.projections import tournaments
from events.recording import purse
from events.recording.tournaments import Organising
from events.refusal import Refusal
from events.store import clubs, log
from events.store.clubs import Club
from events.store.definitions import opening_in
from events.table.actions import Rate, Stake
from events.table.log import Opening
from events.tournaments import deciding
from events.tournaments.log import (
    MOST_PLAYERS,
    Amended,
    Cancelled,
    Hands,
    Method,
    Reopened,
    Rounds,
    TableSize,
    Terms,
    TieBreak,
)
from events.wire.records import GameName, NewTable
from service.api.games import A_TABLE
from service.api.history import After, EventView, stored_view
from service.api.tournaments.views import TournamentSummary, TournamentView, summary_of, view_of
from service.http.at_tournament import AtTournament
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("Tournaments")


class NewTournament(Terms, frozen=True, kw_only=True):
    game: GameName
    players: Annotated[tuple[Player, ...], Meta(max_length=MOST_PLAYERS, description="Who has come so far.")]
    rules: Annotated[dict[str, Any] | None, Meta(description="Options, which override the preset.")] = None
    preset: Name | None = None
    rate: Rate | None = None
    stake: Stake | None = None
    played_at: Time | None = None
    pairs: Annotated[
        bool | None, Meta(description="Take `players` two by two. By default, if the game has partnerships.")
    ] = None
    seed: Annotated[Count | None, Meta(description="Of its draws; by default a random one.")] = None


class NewTerms(Value, frozen=True, kw_only=True):
    name: Name | None = None
    table_size: TableSize | None = None
    rounds: Rounds | None = None
    seating: Method | None = None
    hands: Hands | None = None
    tie_break: TieBreak | None = None


class Finish(Value, frozen=True):
    confirm: Annotated[bool, Meta(description="Even though a table has hands to play.")] = False


class Cancellation(Value, frozen=True):
    reason: Text = ""


_EXAMPLE = {"name": "Friday", "game": A_TABLE["game"], "players": ["Ann", "Ben", "Cy", "Dee", "Eve"]} | {
    "table_size": 4,
    "rounds": 5,
    "hands": 4,
    "seating": "fresh",
}


@routes.post("/clubs/<club>/tournaments", "recorder", status=201, example=_EXAMPLE)
def open_tournament(call: Call, club: Club, body: NewTournament) -> TournamentView:
    """Open a tournament. Its game, rules and rate are those of each of its tables."""
    pattern = _pattern(call, club, body)
    call.require_unlocked(clubs.held(call.db, club.id), pattern.played_at or call.stamp.at)
    terms = Terms(**{name: getattr(body, name) for name in Terms.__struct_fields__})
    seed = secrets.randbelow(AMOUNT) if body.seed is None else body.seed
    opening = deciding.opening(terms, pattern, body.players, pairs=body.pairs, seed=seed)
    return view_of(Organising.new(call.db, club.id, opening, call.names, call.stamp).evening, club.id)


@routes.get("/clubs/<club>/tournaments", "viewer")
def list_tournaments(call: Call, club: Club, query: Paging) -> Page[TournamentSummary]:
    """List the club's tournaments, the latest opened first, but for those that were cancelled."""
    rows = tournaments.listed(call.db, club.id, before=query.cursor, limit=query.limit + 1)
    return page(
        rows,
        query,
        lambda row: row[1],
        lambda row: summary_of(tournaments.evening(call.db, row[0], call.names)),
    )


@routes.get("/tournaments/<tournament>", "viewer")
def read_tournament(call: Call, tournament: AtTournament) -> TournamentView:
    """Read who sits where, which tables are still playing, and the standings."""
    return view_of(tournament.evening, tournament.club.id)


@routes.patch("/tournaments/<tournament>", "recorder", example={"rounds": 6})
def change_terms(call: Call, tournament: AtTournament, body: NewTerms) -> TournamentView:
    """Change what is given. The rounds that have been drawn keep their seats and their number of hands."""
    at = tournament.locked()
    was = at.tournament
    deciding.require_standing(was)
    terms = replace(was.terms, **{name: value for name, value in asdict(body).items() if value is not None})
    deciding.require_fitting(terms, at.evening.pattern, pairs=was.pairs, drawn=len(was.rounds))
    at.record(Amended(terms) if terms != was.terms else None)
    return view_of(at.evening, tournament.club.id)


@routes.post("/tournaments/<tournament>/finish", "recorder", example={"confirm": True})
def finish_tournament(call: Call, tournament: AtTournament, body: Finish) -> TournamentView:
    """End the last round, and close the tables. The standings go on following corrections and rulings."""
    at = tournament.locked()
    if not at.tournament.finished:
        at.finish(confirm=body.confirm)
    return view_of(at.evening, tournament.club.id)


@routes.post("/tournaments/<tournament>/cancellation", "recorder", example={"reason": "opened twice"})
def cancel_tournament(call: Call, tournament: AtTournament, body: Cancellation) -> TournamentView:
    """Take a tournament off the list. Its rounds, fees and prizes must have been taken back."""
    at = tournament.locked()
    if at.tournament.rounds or purse.postings(call.db, tournament.club.id, at.tournament):
        raise Refusal("tournament_in_use", message("tournament.in_use"))
    at.record(Cancelled(body.reason) if at.tournament.status != "cancelled" else None)
    return view_of(at.evening, tournament.club.id)


@routes.post("/tournaments/<tournament>/reopening", "recorder")
def reopen_tournament(call: Call, tournament: AtTournament) -> TournamentView:
    """Take back the finish, or the cancellation. Tables that were closed stay closed."""
    at = tournament.locked()
    at.record(Reopened() if at.tournament.ended else None)
    return view_of(at.evening, tournament.club.id)


@routes.get("/tournaments/<tournament>/events", "viewer")
def list_tournament_events(call: Call, tournament: AtTournament, query: After) -> Page[EventView]:
    """List the events of a tournament's own log, after the version `after`."""
    after = max(query.after, query.cursor)
    links = log.read(call.db, tournament.id, after, after + query.limit + 1)
    return page(links, query, lambda link: link.version, stored_view)


def _pattern(call: Call, club: Club, new: NewTournament) -> Opening:
    """With a number in every seat, so that only its game and rules can be refused."""
    table = NewTable(
        game=new.game,
        players=tuple(map(str, range(1, SEATS + 1))),
        rules=new.rules,
        preset=new.preset,
        rate=new.rate,
        stake=new.stake,
        played_at=new.played_at,
    )
    return replace(opening_in(call.db, club.id, table), players=table.players[: new.table_size])
