"""Reading a season's championship, and choosing how it is decided."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from events.languages import message
from events.projections.championships import championship
from events.refusal import Refusal
from events.store import definitions, seasons
from events.store.clubs import Club
from events.store.seasons import Season
from events.tournaments.championship import Contender, Scoring
from events.tournaments.state import Status
from service.api.results.sheets import explained
from service.http.call import Call
from service.http.routes import Routes

routes = Routes("Results")


class SeasonsEvening(Struct):
    id: str
    name: str
    game: str
    played_at: datetime
    status: Status
    counts: bool


class ChampionshipView(Struct):
    id: Annotated[str, Meta(description="The season's.")]
    name: str
    first_day: date = field(name="from")
    last_day: date = field(name="until")
    scoring: Scoring
    explanation: Annotated[list[str], Meta(description="The scoring, in sentences.")]
    low_wins: bool
    evenings: Annotated[list[SeasonsEvening], Meta(description="Those with a scored hand, earliest first.")]
    standings: Annotated[list[Contender], Meta(description="Best first.")]


@routes.get("/clubs/<club>/seasons/<season>/championship", "viewer")
def read_championship(call: Call, club: Club, season: str) -> ChampionshipView:
    """Rank the players over the season's tournaments, as they stand after every correction."""
    return _view(call, club, seasons.find(call.db, club.id, season))


@routes.post(
    "/clubs/<club>/seasons/<season>/championship",
    "owner",
    example={"by": "places", "points": [10, 6, 4, 2], "best": 8},
)
def score_championship(call: Call, club: Club, season: str, body: Scoring) -> ChampionshipView:
    """Choose how the championship is decided, in place of any earlier choice. No money moves."""
    found = seasons.find(call.db, club.id, season)
    if list(body.points) != sorted(body.points, reverse=True):
        raise Refusal("points_out_of_order", message("results.points_out_of_order"))
    if body.game not in (None, seasons.scoring(call.db, found).game):
        definitions.game_in(call.db, club.id, body.game or "")
    seasons.save_scoring(call.db, found, body)
    return _view(call, club, found)


def _view(call: Call, club: Club, season: Season) -> ChampionshipView:
    own = championship(call.db, club, season, call.names)
    counting = {one.id for one in own.evenings}
    evenings = [
        SeasonsEvening(
            one.id,
            one.tournament.name,
            one.tournament.pattern.game,
            one.played_at,
            one.tournament.status,
            one.id in counting,
        )
        for one in own.begun
    ]
    return ChampionshipView(*season, own.scoring, explained(own), own.low_wins, evenings, own.standings())
