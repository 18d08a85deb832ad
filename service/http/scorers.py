"""What a scorer's token opens: one table of a tournament, to record at only during its round."""

from flask import request

from events.languages import message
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
_POSTS = tuple(f"/tables/<table>/{part}" for part in ("actions", "preview", "audits", "what-if"))


def require_own(db: Connection, table: str) -> None:
    assert request.url_rule and request.view_args is not None
    route, path = request.url_rule.rule.removeprefix("/api/v1"), request.view_args
    if request.method not in ("GET", "HEAD"):
        is_allowed = route in _POSTS and path["table"] == table
    elif route == "/tournaments/<tournament>":
        is_allowed = any(place.id == path["tournament"] for place in tournaments.places(db, [table]).values())
    else:
        is_allowed = route in _READS or path.get("table") == table
    if not is_allowed:
        raise Refusal("forbidden", message("access.another_table"))


def require_in_play(db: Connection, table: str) -> None:
    """For a view to ask, so that the repeat of a write still gets its first reply once the round is over."""
    place = tournaments.places(db, [table]).get(table)
    if not (place and table in folded(log.read(db, place.id)).in_play):
        raise Refusal("round_over", message("access.round_over"))
