"""The page behind a public link. It runs no script and takes no token, so other sites may frame it."""

import re
from contextlib import nullcontext

from flask import Blueprint, Response, render_template, request

from events.projections import tournaments
from events.projections.championships import championship
from events.store import clubs, players, public_links, seasons
from events.store.database import Connection, one_snapshot
from events.store.pool import Pool
from events.store.public_links import CODE_LENGTH, PublicLink
from service.api.results import sheets
from service.api.results.sheets import ResultsSheet
from service.http.metering import metered
from service.http.turns import TURN, Heavy, Turn

POLICY = "default-src 'none'; style-src 'self'; img-src data:; base-uri 'none'; form-action 'none'"
HEADERS = {"Content-Security-Policy": POLICY, "Cache-Control": "no-store", "X-Robots-Tag": "noindex"}
_CODE = re.compile(f"[0-9a-f]{{{CODE_LENGTH}}}")


def blueprint(pool: Pool) -> Blueprint:
    public = Blueprint("public", __name__, template_folder="templates")

    @public.get("/public/<code>")
    def standings(code: str) -> Response:
        turn: Turn | None = request.environ.get(TURN)
        if turn and turn.reply:
            return turn.reply
        sheet = None
        with pool.connection() as db, one_snapshot(db):
            if _CODE.fullmatch(code) and (link := public_links.at(db, code)):
                # A long season is work for a side process, out of its own club's share.
                with metered(db, Heavy(link.club_id, 0)) if turn else nullcontext():
                    sheet = _sheet(db, link)
        return Response(render_template("standings.html", sheet=sheet), 200 if sheet else 404, HEADERS)

    return public


def _sheet(db: Connection, link: PublicLink) -> ResultsSheet | None:
    club = clubs.find(db, link.club_id)
    assert club
    names = players.names(db, club)
    for season in seasons.of_club(db, club.id):
        if season.id == link.subject:
            return sheets.of_season(club, season, championship(db, club, season, names), names)
    evening = tournaments.evening(db, link.subject, names)
    return None if evening.tournament.status == "cancelled" else sheets.of_evening(club, evening, names)
