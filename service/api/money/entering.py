"""What payments, postings and expenses have in common, as entries in the club's books."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from events.clubs.log import Entry, Event, Reversal
from events.clubs.reckoning import Played
from events.fields import Text, Time, Value
from events.languages import message
from events.projections import balances, entries
from events.recording.books import record_in_books
from events.refusal import Refusal
from events.store import clubs, log
from events.store.clubs import Club
from events.store.log import Stream
from events.store.tournaments import is_tournament
from service.http.call import Call
from service.http.queries import Page, Paging, page

View = TypeVar("View")

# Any JSON reader holds this exactly. A larger debt takes several payments.
LARGEST_SUM = 10**15

Sum = Annotated[int, Meta(ge=1, le=LARGEST_SUM)]
TableId = Annotated[str, Meta(max_length=40)]
Dated = Annotated[Time | None, Meta(description="Now by default. An entry for a table takes its date.")]


class NewReversal(Value, frozen=True):
    reason: Text = ""


class EntryFilter(Paging, frozen=True, kw_only=True):
    table: TableId | None = None


class ReversalView(Struct):
    recorded_at: datetime
    reason: str


def place_in_the_books(
    call: Call, club: Club, table: str | None, dated: datetime | None
) -> tuple[Played | None, datetime | None]:
    """A new entry's table, or else its date, provided that the books are open to the caller there."""
    if table is not None and dated:
        raise Refusal("invalid_request", message("money.dated_with_its_table"))
    club = clubs.held(call.db, club.id)
    if table is None:
        dated = dated or club.local(call.stamp.at)
        call.require_unlocked(club, dated)
        return None, dated
    played = balances.played(call.db, own_table(call, club, table).id)
    call.require_unlocked(club, played.played_at)
    return played, None


def listed(
    call: Call,
    club: Club,
    kind: type[Event],
    paging: Paging,
    table: str | None,
    view: Callable[[Entry], View],
) -> Page[View]:
    table, before = table and own_table(call, club, table).id, paging.cursor or log.LAST
    rows = entries.latest(call.db, club.id, kind, table=table, before=before, limit=paging.limit + 1)
    return page(rows, paging, lambda entry: entry.version, view)


def reversed_entry(call: Call, club: Club, kind: type[Event], reversal: Reversal) -> Entry:
    stream = entries.locked_stream(call.db, club.id)
    if entry_named(call, club, kind, reversal.of).reversal:
        raise Refusal("already_reversed", message(f"money.reversed.{kind.__name__.lower()}"))
    record_in_books(call.db, stream, [reversal], call.stamp)
    return entry_named(call, club, kind, reversal.of)


def entry_named(call: Call, club: Club, kind: type[Event], entry_id: str) -> Entry:
    entry = entries.find(call.db, club.id, entry_id)
    if entry is None or not isinstance(entry.event, kind):
        raise Refusal("not_found", message(f"money.no_such.{kind.__name__.lower()}"))
    return entry


def reversal_view(entry: Entry) -> ReversalView | None:
    return (
        ReversalView(entry.reversed_at, entry.reversal.reason)
        if entry.reversal and entry.reversed_at
        else None
    )


def own_table(call: Call, club: Club, table: str) -> Stream:
    stream = log.find(call.db, table)
    if stream is None or stream.club_id != club.id or stream.id == club.id or is_tournament(stream.id):
        raise Refusal("not_found", message("money.no_such.table"))
    return stream
