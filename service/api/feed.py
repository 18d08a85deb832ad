from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Annotated

from flask import request
from msgspec import DecodeError, Meta, Struct
from msgspec.structs import asdict

from events.fields import Value
from events.languages import message
from events.refusal import Refusal
from events.store import clubs, feed, players
from events.store.chain import Link
from events.store.clubs import Club
from events.store.codec import Damaged
from events.store.database import one_snapshot
from events.store.feed import Cursor
from events.store.log import Stream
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
    views = {stream: _view_for(call, club, stream) for stream in {one.stream for one in placed}}
    return {cursor: _item(link, stream, views[stream]) for link, stream, cursor in placed}


def messages(items: dict[Cursor, FeedItem], names: Names) -> bytes:
    return b"".join(
        b"id: %s\ndata: %s\n\n" % (str(cursor).encode(), names.put_in(encoded(item)))
        for cursor, item in items.items()
    )


def _view_for(call: Call, club: Club, stream: Stream) -> Callable[[Link], EventView]:
    """One table that cannot be replayed must not stop the club's feed, nor show its hidden cards."""
    if not (call.is_viewer and stream.id.startswith("tb_")):
        return stored_view
    table = AtTable(call, club, stream)
    with suppress(Damaged, Refusal):
        if table.present:
            return partial(event_view, table)
    return _blank_view


def _blank_view(link: Link) -> EventView:
    return EventView(link.version, link.type, link.recorded_at, link.recorder, {}, None)


def _item(link: Link, stream: Stream, view_of: Callable[[Link], EventView]) -> FeedItem:
    try:
        view = view_of(link)
    except (Damaged, DecodeError):
        view = _blank_view(link)
    return FeedItem(**asdict(view), stream=stream.id)


def _cursor(sent: str | None) -> Cursor:
    if cursor := Cursor.parse(sent) if sent else feed.START:
        return cursor
    raise Refusal("invalid_request", message("asking.feed_cursor"))
