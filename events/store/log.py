"""The append-only log. Each stream is ordered by its own version; nothing orders one against another."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from functools import partial
from itertools import chain
from typing import NamedTuple

from events.languages import message
from events.refusal import Refusal
from events.store.chain import GENESIS, Link, digest
from events.store.database import Connection
from events.store.writes import Write, together

# The format of the bodies written now. A change to it adds an upcast to `events.store.codec`.
FORMAT = 1
LAST = 2**31 - 1
_PAGE = 2_000

# `Link._make` without its Python frame.
_as_link = partial(tuple.__new__, Link)


class Stream(NamedTuple):
    id: str
    club_id: str
    version: int
    head: bytes
    withdrawn: bool = False

    def ending_in(self, link: Link) -> "Stream":
        return Stream(self.id, self.club_id, link.version, link.hash, self.withdrawn)

    def require_standing(self) -> None:
        if self.withdrawn:
            raise Refusal("table_withdrawn", message("table.is_withdrawn"))


class Stamp(NamedTuple):
    """Who entered an event, by token, and when."""

    recorder: str
    at: datetime


def create(db: Connection, stream: str, club: str) -> Stream:
    db.execute(
        "INSERT INTO streams (id, club_id, version, head) VALUES (%s, %s, 0, %s)", [stream, club, GENESIS]
    )
    return Stream(stream, club, 0, GENESIS)


def find(db: Connection, stream: str, *, lock: bool = False) -> Stream | None:
    """Appends and rebuilds take the lock, and hold it until their transaction ends."""
    query = "SELECT id, club_id, version, head, withdrawn FROM streams WHERE id = %s"
    row = db.execute(query + (" FOR NO KEY UPDATE" if lock else ""), [stream]).fetchone()
    return Stream(*row) if row else None


def of_club(db: Connection, club: str | None) -> list[str]:
    """The ids of a club's streams, or with None of everybody's."""
    rows = db.execute("SELECT id FROM streams WHERE club_id = coalesce(%s, club_id) ORDER BY serial", [club])
    return [stream for (stream,) in rows]


def append(db: Connection, stream: Stream, events: Sequence[tuple[str, bytes]], stamp: Stamp) -> Stream:
    """Adds events, each a type and a body, to a stream that this transaction has locked or created."""
    return extend(db, stream, linked(stream, events, stamp))


def linked(stream: Stream, events: Sequence[tuple[str, bytes]], stamp: Stamp) -> list[Link]:
    links, head = [], stream.head
    for version, (kind, body) in enumerate(events, stream.version + 1):
        link = Link(version, kind, FORMAT, stamp.at, stamp.recorder, body, b"")
        head = digest(head, stream.id, link)
        links.append(Link(*link[:-1], head))
    return links


def extend(db: Connection, stream: Stream, links: Sequence[Link], also: Iterable[Write] = ()) -> Stream:
    """Stores links that are already hashed. `also` goes together with the last."""
    *earlier, last = links
    if earlier:
        with db.cursor().copy("COPY events FROM STDIN") as copy:
            for link in earlier:
                copy.write_row((stream.id, *link))
    insert = Write("INSERT INTO events VALUES (%s, %s, %s, %s, %s, %s, %b, %b)", (stream.id, *last))
    update = "UPDATE streams SET version = %s, head = %b WHERE id = %s"
    together(db, chain([insert, Write(update, (last.version, last.hash, stream.id))], also))
    return stream.ending_in(last)


def read(
    db: Connection, stream: str, after: int = 0, through: int = LAST, *, types: Sequence[str] = ()
) -> list[Link]:
    of_types = "AND type = ANY(%s)" if types else ""
    query = f"""
        SELECT version, type, format, recorded_at, recorder, body, hash FROM events
        WHERE stream = %s AND version > %s AND version <= %s {of_types} ORDER BY version
    """
    values = [stream, after, min(through, LAST), *([list(types)] if types else [])]
    return list(map(_as_link, db.execute(query, values, binary=True).fetchall()))


def in_pages(db: Connection, stream: str, through: int) -> Iterator[Link]:
    """From the start, without holding a long log in memory."""
    for after in range(0, through, _PAGE):
        yield from read(db, stream, after, min(after + _PAGE, through))


def recorders(db: Connection, stream: str, versions: list[int]) -> dict[int, str]:
    query = "SELECT version, recorder FROM events WHERE stream = %s AND version = ANY(%s::int[])"
    return dict(db.execute(query, [stream, versions]).fetchall())
