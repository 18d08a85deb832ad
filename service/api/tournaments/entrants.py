"""Who comes and goes, and the organiser's penalties."""

from typing import Annotated

from msgspec import Meta

from events.fields import Player, Positive, Text, Value
from events.languages import message
from events.refusal import Refusal
from events.store.database import new_id
from events.tournaments import deciding
from events.tournaments.log import Pardoned, Penalised
from service.api.tournaments.views import TournamentView, view_of
from service.http.at_tournament import AtTournament
from service.http.call import Call
from service.http.routes import Routes

routes = Routes("Tournaments")


class SomePlayers(Value, frozen=True):
    players: Annotated[tuple[Player, ...], Meta(min_length=1)]


class NewPenalty(Value, frozen=True, kw_only=True):
    player: Player
    points: Positive
    reason: Text = ""


@routes.post("/tournaments/<tournament>/arrivals", "recorder", example={"players": ["Eve"]})
def enter_players(call: Call, tournament: AtTournament, body: SomePlayers) -> TournamentView:
    """Put latecomers, or those who had left, in the draws to come. Pairs go two by two."""
    at = tournament.locked()
    at.record(deciding.arrival(at.tournament, body.players))
    return view_of(at.evening, tournament.club.id)


@routes.post("/tournaments/<tournament>/departures", "recorder", example={"players": ["Eve"]})
def withdraw_players(call: Call, tournament: AtTournament, body: SomePlayers) -> TournamentView:
    """Leave players, and their partners, out of the draws to come. What they have scored stands."""
    at = tournament.locked()
    at.record(deciding.departure(at.tournament, body.players))
    return view_of(at.evening, tournament.club.id)


@routes.post(
    "/tournaments/<tournament>/penalties", "recorder", status=201, example={"player": "Ann", "points": 10}
)
def penalise(call: Call, tournament: AtTournament, body: NewPenalty) -> TournamentView:
    """Count points against a player in the standings. Unlike a table's `adjust`, nobody gains them."""
    at = tournament.locked()
    deciding.require_standing(at.tournament)
    deciding.require_among([body.player], [row.player for row in at.evening.standings])
    at.record(Penalised(id=new_id("pn"), player=body.player, points=body.points, reason=body.reason))
    return view_of(at.evening, tournament.club.id)


@routes.delete("/tournaments/<tournament>/penalties/<penalty>", "recorder")
def lift_penalty(call: Call, tournament: AtTournament, penalty: str) -> None:
    """Take back a penalty."""
    at = tournament.locked()
    if all(one.id != penalty for one in at.tournament.penalties):
        raise Refusal("not_found", message("tournament.no_such_penalty"))
    at.record(Pardoned(penalty))
