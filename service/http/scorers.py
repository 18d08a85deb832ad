"""What a scorer's token opens: one table of a tournament, to record at only during its round."""

from flask import request

from events.projections import tournaments
from events.refusal import Refusal
from events.store import log
from events.store.database import Connection
from events.store.tournaments import folded

# Lists of what is allowed, so that a new route starts shut. A table's page needs these to show itself.
_READS = (
    "/me",
    "/games",
    "/clubs",
    "/clubs/<club>",
    "/clubs/<club>/players",
    "/clubs/<club>/seasons",
    "/jobs/<job>",
)
_RECORDS = ("/tables/<table>/actions", "/tables/<table>/preview")
_ASKS = ("/tables/<table>/audits", "/tables/<table>/what-if")


def require_own(db: Connection, table: str) -> None:
    """Call it under the lock that a write takes at a table, for which the next draw waits."""
    assert request.url_rule and request.view_args is not None
    route, path = request.url_rule.rule.removeprefix("/api/v1"), request.view_args
    is_reading, is_there = request.method in ("GET", "HEAD"), path.get("table") == table
    if is_reading and route == "/tournaments/<tournament>":
        place = tournaments.places(db, [table]).get(table)
        is_there = place is not None and place.id == path["tournament"]
    if is_there and not is_reading and route in _RECORDS:
        require_in_play(db, table)
    elif not (is_there or route in _READS if is_reading else is_there and route in _ASKS):
        raise Refusal("forbidden", "A scorer's link is for its own table alone.")


def require_in_play(db: Connection, table: str) -> None:
    place = tournaments.places(db, [table]).get(table)
    if not (place and table in folded(log.read(db, place.id)).in_play):
        raise Refusal("round_over", "This table's round is over. Ask the organiser to record it.")
