"""The page behind a public link. It runs no script and takes no token, so other sites may frame it."""

import re
from contextlib import nullcontext

from flask import Blueprint, Response, request

from events.languages import message
from events.projections import tournaments
from events.projections.championships import championship
from events.store import clubs, players, public_links, seasons
from events.store.database import Connection, one_snapshot
from events.store.pool import Pool
from events.store.public_links import CODE_LENGTH, PublicLink
from service.api.results import sheets
from service.http.metering import metered
from service.http.turns import TURN, Heavy, Turn
from service.public.page import nothing_to_show, showing

_CODE = re.compile(f"[0-9a-f]{{{CODE_LENGTH}}}")


def blueprint(pool: Pool) -> Blueprint:
    public = Blueprint("public", __name__, template_folder="templates")

    @public.get("/public/<code>")
    def standings(code: str) -> Response:
        turn: Turn | None = request.environ.get(TURN)
        if turn and turn.reply:
            return turn.reply
        with pool.connection() as db, one_snapshot(db):
            if not (_CODE.fullmatch(code) and (link := public_links.at(db, code))):
                return nothing_to_show(message("public.switched_off"))
            # A long season is work for a side process, out of its own club's share.
            with metered(db, Heavy(link.club_id, 0)) if turn else nullcontext():
                return _page_at(db, link)

    return public


def _page_at(db: Connection, link: PublicLink) -> Response:
    club = clubs.find(db, link.club_id)
    assert club
    names = players.names(db, club)
    for season in seasons.of_club(db, club.id):
        if season.id == link.subject:
            return showing(sheets.of_season(club, season, championship(db, club, season, names), names))
    evening = tournaments.evening(db, link.subject, names)
    if evening.tournament.status == "cancelled":
        return nothing_to_show(message("public.switched_off"))
    if not evening.is_playable:
        return nothing_to_show(message("tournament.game_not_installed"))
    return showing(sheets.of_evening(club, evening, names))
