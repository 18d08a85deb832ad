"""The one query that starts a request at a table: its token, its stream and its club."""

from typing import NamedTuple

from events.store import clubs, tokens
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import Stream
from events.store.tokens import Token


class Admission(NamedTuple):
    stream: Stream
    club: Club
    # The bearer's, if it is one of this club's.
    token: Token | None


_QUERY = f"""
    SELECT version, head, withdrawn, c.*, t.* FROM streams s
    CROSS JOIN LATERAL (SELECT {clubs.COLUMNS} FROM {{club}}) c
    LEFT JOIN (SELECT {tokens.COLUMNS} FROM tokens WHERE hash = %b AND revoked_at IS NULL) t
        ON t.club_id = c.id
    WHERE s.id = %s AND s.id <> c.id AND (t.id IS NOT NULL OR %s)
"""
_READING = _QUERY.format(club="clubs WHERE id = s.club_id")
_WRITING = _QUERY.format(club="held_club(s.club_id, false)") + " FOR NO KEY UPDATE OF s"
_TOKEN = 3 + len(Club._fields)


def admit(db: Connection, table: str, secret: str, *, any_club: bool, lock: bool) -> Admission | None:
    """None unless the table is the token's club's, so a stranger never takes its lock."""
    query = _WRITING if lock else _READING
    row = db.execute(query, [tokens.hashed(secret), table, any_club], binary=True).fetchone()
    if row is None:
        return None
    club = Club(*row[3:_TOKEN])
    return Admission(Stream(table, club.id, *row[:3]), club, Token(*row[_TOKEN:]) if row[_TOKEN] else None)
