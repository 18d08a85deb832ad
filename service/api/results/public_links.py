"""Making and revoking the public link to an evening's or a season's standings."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from events.projections import entries
from events.store import public_links, seasons
from events.store.clubs import Club
from events.store.public_links import PublicLink
from service.http.at_tournament import AtTournament
from service.http.call import Call
from service.http.queries import Page
from service.http.routes import Routes

routes = Routes("Results")


class PublicLinkView(Struct):
    subject: Annotated[str, Meta(description="The id of the tournament or the season.")]
    name: str
    path: Annotated[str, Meta(description="Of a page on this server that needs no token, and may be framed.")]
    created_at: datetime


@routes.get("/clubs/<club>/public-links", "viewer")
def list_public_links(call: Call, club: Club) -> Page[PublicLinkView]:
    """List all that the club has made public, the latest first."""
    return Page([_view(link, name) for link, name in public_links.of_club(call.db, club.id)], None)


@routes.post("/tournaments/<tournament>/public-link", "owner", status=201)
def publish_tournament(call: Call, tournament: AtTournament) -> PublicLinkView:
    """Let anybody with the link read the standings. If there is a link already, it is given."""
    link = public_links.make(call.db, tournament.club.id, tournament.id)
    return _view(link, tournament.evening.tournament.name)


@routes.delete("/tournaments/<tournament>/public-link", "owner")
def unpublish_tournament(call: Call, tournament: AtTournament) -> None:
    """Revoke the link, at once and for good. A later one has another address."""
    public_links.revoke(call.db, tournament.id)


@routes.post("/clubs/<club>/seasons/<season>/public-link", "owner", status=201)
def publish_championship(call: Call, club: Club, season: str) -> PublicLinkView:
    """Let anybody with the link read the championship. If there is a link already, it is given."""
    entries.hold_club(call.db, club.id)
    found = seasons.find(call.db, club.id, season)
    return _view(public_links.make(call.db, club.id, found.id), found.name)


@routes.delete("/clubs/<club>/seasons/<season>/public-link", "owner")
def unpublish_championship(call: Call, club: Club, season: str) -> None:
    """Revoke the link, at once and for good. A later one has another address."""
    public_links.revoke(call.db, seasons.find(call.db, club.id, season).id)


def _view(link: PublicLink, name: str) -> PublicLinkView:
    return PublicLinkView(link.subject, name, f"/public/{link.code}", link.created_at)
