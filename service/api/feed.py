from collections.abc import Iterable
from typing import Annotated

from flask import request
from msgspec import Meta, Struct
from msgspec.structs import astuple

from events.fields import Value
from events.refusal import Refusal
from events.store import clubs, feed, players
from events.store.clubs import Club
from events.store.database import one_snapshot
from events.store.feed import Cursor, Placed
from events.wire.documents import encoded
from events.wire.names import Names
from service.api.history import EventView, event_view, stored_view
from service.http.call import AtTable, Call, Download
from service.http.routes import EVENT_STREAM, Routes
from service.http.turns import TURN, Follows

routes = Routes("Feed")

LATEST = "latest"


class FeedQuery(Value, frozen=True, kw_only=True):
    limit: Annotated[int, Meta(ge=1, le=1_000)] = 500
    cursor: Annotated[
        str | None, Meta(description="From an earlier reply, or `latest` to pass over all that has happened.")
    ] = None


class FeedItem(EventView):
    stream: Annotated[
        str, Meta(description="The id of its table, its tournament, or the club for its books.")
    ]


class FeedPage(Struct):
    items: list[FeedItem]
    cursor: Annotated[str, Meta(description="For what follows. An empty page means that nothing does yet.")]


@routes.get("/clubs/<club>/events", "viewer", follows=True, headers=("Last-Event-ID",))
def list_club_events(call: Call, club: Club, query: FeedQuery) -> FeedPage | Download:
    """List every event of the club exactly once, each stream's in order.

    With `Accept: text/event-stream` the reply stays open, and sends each item as one `data:` line. Its `id:`
    is a cursor, and `Last-Event-ID` resumes from any cursor.
    """
    sent = request.headers.get("Last-Event-ID") or query.cursor
    wants_a_stream = request.accept_mimetypes.best_match(("application/json", EVENT_STREAM)) == EVENT_STREAM
    feed.extend(call.db, club.id)
    with one_snapshot(call.db):
        after = feed.latest(call.db, club.id) if sent == LATEST else _cursor(sent)
        # Or a reader who was cut off before the first event would come back to a later `latest`.
        opening = f"id: {after}\n\n".encode() if sent == LATEST else b""
        if wants_a_stream and request.method == "GET" and TURN in request.environ:
            feed.require_known(call.db, club.id, after)
            raise Follows(club.id, call.caller, after, opening)
        items = read(call, club.id, after, query.limit)
    if wants_a_stream:
        # Without the front it would keep a thread, so it ends, and its reader comes back for more.
        return Download(opening + messages(items, call.names), EVENT_STREAM, "events.txt")
    return FeedPage(list(items.values()), str(max(items, default=after)))


def read(call: Call, club_id: str, after: Cursor, limit: int) -> dict[Cursor, FeedItem]:
    """Call it in one snapshot. It sets the names afresh, since an event may be newer than those."""
    club = clubs.find(call.db, club_id)
    assert club
    call.names = players.names(call.db, club)
    placed = feed.read(call.db, club.id, after, limit)
    tables = {one.stream.id: AtTable(call, club, one.stream) for one in _at_tables(placed)}
    items = {}
    for link, stream, cursor in placed:
        view = event_view(tables[stream.id], link) if stream.id in tables else stored_view(link)
        items[cursor] = FeedItem(*astuple(view), stream.id)  # type: ignore[call-arg]
    return items


def messages(items: dict[Cursor, FeedItem], names: Names) -> bytes:
    return b"".join(
        b"id: %s\ndata: %s\n\n" % (str(cursor).encode(), names.put_in(encoded(item)))
        for cursor, item in items.items()
    )


def _at_tables(placed: Iterable[Placed]) -> Iterable[Placed]:
    return (one for one in placed if one.stream.id.startswith("tb_"))


def _cursor(sent: str | None) -> Cursor:
    if cursor := Cursor.parse(sent) if sent else feed.START:
        return cursor
    raise Refusal(
        "invalid_request", "`cursor` and `Last-Event-ID` must be a cursor of this feed, or `latest`."
    )
