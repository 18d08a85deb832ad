from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from events.clubs.currencies import Currency
from events.fields import Name, Value
from events.store import clubs
from events.store.clubs import Club
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("Clubs")


class ClubChange(Value, frozen=True):
    name: Name


class NewClub(ClubChange, frozen=True):
    currency: Currency | None = None


class ClubView(Struct):
    id: str
    name: str
    currency: str
    decimals: Annotated[int, Meta(description="Of the currency. Money is given in its minor units.")]
    created_at: datetime
    locked_through: date | None


@routes.post("/clubs", "admin", status=201, example={"name": "Thursday tarot", "currency": "EUR"})
def create_club(call: Call, body: NewClub) -> ClubView:
    """Start a club. Its currency, the euro by default, cannot be changed."""
    return _view(clubs.create(call.db, body.name, body.currency or "EUR"))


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
    """Rename a club."""
    return _view(clubs.rename(call.db, club, body.name))


def _view(club: Club) -> ClubView:
    return ClubView(club.id, club.name, club.currency, club.decimals, club.created_at, club.locked_through)
