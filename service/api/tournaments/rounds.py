"""Drawing a round, mending the draw, and its tables' scorers."""

from typing import Annotated

from flask import request
from msgspec import Meta, Struct
from msgspec.structs import replace

from events.fields import Player, Positive, Text, Value
from events.languages import message
from events.projections import tournaments
from events.refusal import Refusal
from events.store import tokens
from service.api.tournaments.views import RoundView, TournamentView, round_view, view_of
from service.http.at_tournament import AtTournament
from service.http.call import AtTable, Call
from service.http.gate import secret_in
from service.http.routes import Routes
from service.http.scorers import require_in_play

routes = Routes("Tournaments")

Seen = Annotated[Positive | None, Meta(description="The tournament's, as last read. Another is refused.")]


class NewRound(Value, frozen=True, kw_only=True):
    number: Annotated[
        Positive | None,
        Meta(description="If this round has just been drawn, it is given and not drawn again."),
    ] = None
    confirm: Annotated[bool, Meta(description="Even though a table has hands to play.")] = False


class Mistake(Value, frozen=True, kw_only=True):
    reason: Text = ""
    version: Seen = None


class Swap(Value, frozen=True, kw_only=True):
    player: Player
    other: Player
    version: Seen = None


class ScorersToken(Struct):
    id: str
    token: Annotated[str | None, Meta(description="Null when the request is a repeat by its key.")]

    def without_secrets(self) -> "ScorersToken":
        return replace(self, token=None)


@routes.post("/tournaments/<tournament>/rounds", "recorder", status=201, heavy=True, example={})
def draw_round(call: Call, tournament: AtTournament, body: NewRound) -> RoundView:
    """End the round that is on, draw the next, and open its tables.

    If the tournament has a number of `hands` and a table has not played them, it is `needs_confirming`.
    """
    at = tournament.locked()
    drawn = len(at.tournament.rounds)
    if body.number in (None, drawn + 1):
        at.draw(confirm=body.confirm)
    elif body.number != drawn:
        not_next = message("tournament.not_the_next_round", round=body.number)
        raise Refusal("not_this_round", not_next, round=body.number)
    return round_view(at.evening, at.tournament.rounds[-1])


@routes.post("/tournaments/<tournament>/rounds/<int:number>/reversal", "recorder", example={})
def take_back_round(call: Call, tournament: AtTournament, number: int, body: Mistake) -> TournamentView:
    """Take back the latest draw, and withdraw its tables, if nothing stands at any of them."""
    at = tournament.locked(body.version)
    at.take_back(number, body.reason)
    return view_of(at.evening, tournament.club.id)


@routes.post(
    "/tournaments/<tournament>/rounds/<int:number>/swaps",
    "recorder",
    example={"player": "Ann", "other": "Ben"},
)
def swap_seats(call: Call, tournament: AtTournament, number: int, body: Swap) -> TournamentView:
    """Swap two players, or their pairs, before their tables begin. One may have a bye, or have just come."""
    at = tournament.locked(body.version)
    at.swap(number, body.player, body.other)
    return view_of(at.evening, tournament.club.id)


@routes.post("/tables/<table>/scorers", "recorder", status=201)
def create_scorers_token(call: Call, table: AtTable) -> ScorersToken:
    """Get a token that records at this table of a tournament alone, and only during its round.

    The same caller gets the same token each time, until it is revoked.
    """
    if not (place := tournaments.places(call.db, [table.id]).get(table.id)):
        raise Refusal("not_in_a_tournament", message("tournament.table_not_in_one"))
    require_in_play(call.db, table.id)
    askers_secret = secret_in(request.headers["Authorization"])
    token, secret = tokens.issue_once(
        call.db, table.club.id, askers_secret, "scorer", "recorder", None, table.id
    )
    if not token.name:
        tokens.rename(call.db, table.club.id, token.id, f"{place.name} {place.round}/{place.number}")
    return ScorersToken(token.id, secret)
