from datetime import date

from msgspec import Struct, field

from events.fields import Day, Name, Value
from events.projections import entries
from events.store import seasons
from events.store.clubs import Club
from events.store.database import new_id
from events.store.seasons import Season
from service.http.call import Call
from service.http.queries import Page
from service.http.routes import Routes

routes = Routes("Money")


class NewSeason(Value, frozen=True):
    name: Name
    first_day: Day = field(name="from")
    last_day: Day = field(name="until")


class SeasonChange(Value, frozen=True):
    name: Name | None = None
    first_day: Day | None = field(name="from", default=None)
    last_day: Day | None = field(name="until", default=None)


class SeasonView(Struct):
    id: str
    name: str
    first_day: date = field(name="from")
    last_day: date = field(name="until")


_EXAMPLE = {"name": "Autumn 2026", "from": "2026-09-01", "until": "2026-11-30"}


@routes.post("/clubs/<club>/seasons", "owner", status=201, example=_EXAMPLE)
def add_season(call: Call, club: Club, body: NewSeason) -> SeasonView:
    """Name a period. Both days are included, and seasons may overlap."""
    entries.hold_club(call.db, club.id)
    return _saved(call, club, Season(new_id("ss"), body.name, body.first_day, body.last_day))


@routes.get("/clubs/<club>/seasons", "viewer")
def list_seasons(call: Call, club: Club) -> Page[SeasonView]:
    """List the club's seasons, the latest first. Their `from` and `until` suit any period."""
    return Page([SeasonView(*season) for season in seasons.of_club(call.db, club.id)], None)


@routes.patch("/clubs/<club>/seasons/<season>", "owner", example={"name": "Autumn"})
def change_season(call: Call, club: Club, season: str, body: SeasonChange) -> SeasonView:
    """Rename a season, or change its dates. No money moves."""
    was = _held(call, club, season)
    days = body.first_day or was.first_day, body.last_day or was.last_day
    return _saved(call, club, Season(was.id, body.name or was.name, *days))


@routes.delete("/clubs/<club>/seasons/<season>", "owner")
def delete_season(call: Call, club: Club, season: str) -> None:
    """Forget a season, with its championship's scoring and public link. Its tables and payments stay."""
    seasons.delete(call.db, _held(call, club, season))


def _held(call: Call, club: Club, season_id: str) -> Season:
    entries.hold_club(call.db, club.id)
    return seasons.find(call.db, club.id, season_id)


def _saved(call: Call, club: Club, season: Season) -> SeasonView:
    seasons.save(call.db, club.id, season)
    return SeasonView(*season)
