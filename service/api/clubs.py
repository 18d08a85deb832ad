from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from events.clubs.currencies import Currency
from events.fields import Name, TimeZone, Value
from events.languages import message
from events.projections.stats import counting
from events.refusal import Refusal
from events.store import clubs
from events.store.clubs import Club
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("Clubs")


class ClubChange(Value, frozen=True):
    name: Name | None = None
    time_zone: TimeZone | None = None


class NewClub(Value, frozen=True):
    name: Name
    currency: Currency | None = None
    time_zone: TimeZone | None = None


class ClubView(Struct):
    id: str
    name: str
    currency: str
    decimals: Annotated[int, Meta(description="Of the currency. Money is given in its minor units.")]
    created_at: datetime
    locked_through: date | None
    time_zone: Annotated[str, Meta(description="Of its dates, periods and lock.")]


@routes.post("/clubs", "admin", status=201, example={"name": "Thursday tarot", "currency": "EUR"})
def create_club(call: Call, body: NewClub) -> ClubView:
    """Start a club. Its currency, the euro by default, cannot be changed. Its time zone is UTC by default."""
    return _view(clubs.create(call.db, body.name, body.currency or "EUR", body.time_zone or "UTC"))


@routes.get("/clubs", "viewer")
def list_clubs(call: Call, query: Paging) -> Page[ClubView]:
    """List the clubs that the token can see."""
    rows = clubs.listed(call.db, call.caller.club_id, query.cursor, query.limit + 1)
    return page(rows, query, lambda club: club.serial, _view)


@routes.get("/clubs/<club>", "viewer")
def read_club(call: Call, club: Club) -> ClubView:
    """Read a club."""
    return _view(club)


@routes.patch("/clubs/<club>", "owner", example={"name": "Friday tarot"})
def rename_club(call: Call, club: Club, body: ClubChange) -> ClubView:
    """Rename a club, or change its time zone. What was given a bare date keeps that date."""
    if not (body.name or body.time_zone):
        raise Refusal("invalid_request", message("clubs.nothing_to_change"))
    if body.name:
        club = clubs.rename(call.db, club, body.name)
    if body.time_zone and body.time_zone != club.time_zone:
        club = clubs.move(call.db, club, body.time_zone)
        # The zone says where the lock ends, so what was admitted by the old one goes first.
        clubs.held(call.db, club.id, alone=True)
        counting.start_again(call.db, club.id)
    return _view(club)


def _view(club: Club) -> ClubView:
    return ClubView(
        club.id, club.name, club.currency, club.decimals, club.created_at, club.locked_through, club.time_zone
    )
