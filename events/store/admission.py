"""The one query that starts a request at a table: its token, its stream and its club."""

from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache

from events.store import clubs, tokens
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import Stream
from events.store.tokens import Token
from events.store.writes import Draft, NotFromMemory, Write


class Admission(NamedTuple):
    stream: Stream
    club: Club
    # The bearer's, if it is one of this club's.
    token: Token | None


_QUERY = f"""
    SELECT version, head, withdrawn, c::text AS club_row, c.*, t.* FROM streams s
    CROSS JOIN LATERAL (SELECT {clubs.COLUMNS} FROM {{club}}) c
    LEFT JOIN (SELECT {tokens.COLUMNS} FROM tokens WHERE hash = %b AND revoked_at IS NULL) t
        ON t.club_id = c.id
    WHERE s.id = %s AND s.id <> c.id AND (t.id IS NOT NULL OR %s)
"""
_READING = _QUERY.format(club="clubs WHERE id = s.club_id")
_WRITING = _QUERY.format(club="held_club(s.club_id, false)") + " FOR NO KEY UPDATE OF s"
_CHECK = f"""
    SELECT presume(EXISTS (SELECT FROM ({_WRITING}) now WHERE head = %b AND club_row = %s AND NOT withdrawn))
"""
_TOKEN = 4 + len(Club._fields)

# By table and hashed secret: the club, its row as text, and the token, as they were last admitted.
_admitted: LRUCache[tuple[str, bytes], tuple[Club, str, Token | None]] = LRUCache(4_096)
_streams: LRUCache[str, Stream] = LRUCache(1_024)
_lock = Lock()


def admit(db: Connection | Draft, table: str, secret: str, *, any_club: bool, lock: bool) -> Admission | None:
    """None unless the table is the token's club's, so a stranger never takes its lock."""
    hashed = tokens.hashed(secret)
    if isinstance(db, Draft):
        return _presumed(db, table, hashed, any_club)
    row = db.execute(_WRITING if lock else _READING, [hashed, table, any_club], binary=True).fetchone()
    if row is None:
        return None
    club, token = Club(*row[4:_TOKEN]), Token(*row[_TOKEN:]) if row[_TOKEN] else None
    stream = Stream(table, club.id, *row[:3])
    if lock:
        with _lock:
            _streams[table], _admitted[table, hashed] = stream, (club, row[3], token)
    return Admission(stream, club, token)


def expect(stream: Stream) -> None:
    """Where the next draft will presume it to end. No harm is done if that is never committed."""
    with _lock:
        _streams[stream.id] = stream


def _presumed(draft: Draft, table: str, hashed: bytes, any_club: bool) -> Admission:
    with _lock:
        stream, admitted = _streams.get(table), _admitted.get((table, hashed))
    if not (stream and admitted):
        raise NotFromMemory
    club, club_row, token = admitted
    draft.check = Write(_CHECK, [hashed, table, any_club, stream.head, club_row])
    return Admission(stream, club, token)
