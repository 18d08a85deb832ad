"""A club's feed: the events of all its streams in one order, which is the same for every reader."""

import re
from typing import NamedTuple, Self

from events.languages import message
from events.refusal import Refusal
from events.store.chain import Link
from events.store.database import Connection
from events.store.log import Stream

_WRITTEN = re.compile(r"cu_([0-9a-f]{16})_([0-9]{1,18})")
_LINK = len(Link._fields)


class Cursor(NamedTuple):
    """How many events a reader has had, and which. A restore may give that position to others."""

    position: int
    digest: int

    def __str__(self) -> str:
        return f"cu_{self.digest.to_bytes(8, signed=True).hex()}_{self.position}"

    @classmethod
    def parse(cls, text: str) -> Self | None:
        found = _WRITTEN.fullmatch(text)
        return cls(int(found[2]), int.from_bytes(bytes.fromhex(found[1]), signed=True)) if found else None


START = Cursor(0, 0)


class Placed(NamedTuple):
    """An event, with its stream as that now stands, and the cursor of a reader who has just had it."""

    link: Link
    stream: Stream
    cursor: Cursor


def extend(db: Connection, club: str) -> None:
    """Gives a position to each committed event that has none. Call it outside any transaction."""
    db.execute("SELECT extend_feed(%s)", [club])


def latest(db: Connection, club: str) -> Cursor:
    query = "SELECT position, digest FROM feed WHERE club_id = %s ORDER BY position DESC LIMIT 1"
    return Cursor(*db.execute(query, [club]).fetchone() or START)


def require_known(db: Connection, club: str, cursor: Cursor) -> None:
    query = "SELECT position, digest FROM feed WHERE club_id = %s AND position = %s"
    if cursor != (db.execute(query, [club, cursor.position]).fetchone() or START):
        raise Refusal("unknown_cursor", message("asking.unknown_cursor"))


def read(db: Connection, club: str, after: Cursor, limit: int) -> list[Placed]:
    require_known(db, club, after)
    query = """
        SELECT e.version, type, format, recorded_at, recorder, body, hash,
            s.id, s.club_id, s.version, head, withdrawn, position, digest
        FROM (SELECT * FROM feed WHERE club_id = %s AND position > %s ORDER BY position LIMIT %s) f
        JOIN events e USING (stream, version) JOIN streams s ON s.id = f.stream COLLATE "default"
        ORDER BY position
    """
    rows = db.execute(query, [club, after.position, limit], binary=True)
    return [Placed(Link(*row[:_LINK]), Stream(*row[_LINK:-2]), Cursor(*row[-2:])) for row in rows]
