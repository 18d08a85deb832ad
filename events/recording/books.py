"""Recording in a club's own stream."""

from collections.abc import Sequence

from events.clubs.log import TYPES, Booked, Event
from events.projections.entries import project
from events.store import log
from events.store.codec import encode
from events.store.database import Connection
from events.store.log import Stamp, Stream


def record_in_books(db: Connection, locked: Stream, events: Sequence[Event], stamp: Stamp) -> Stream:
    # Only under the books' lock is it certain that a table has not just been withdrawn.
    for table in {event.table for event in events if isinstance(event, Booked) and event.table}:
        if at_table := log.find(db, table):
            at_table.require_standing()
    stream = log.append(db, locked, [(TYPES[type(event)], encode(event)) for event in events], stamp)
    project(db, locked.id, enumerate(events, locked.version + 1))
    return stream
