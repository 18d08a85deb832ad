"""A table's live state, from the nearest short cut that the log vouches for.

The cache and the snapshot each remember the hash of their last event. One that the log does not have,
say from a transaction that rolled back, is never used.
"""

from contextlib import suppress
from threading import Lock

import msgspec
from cachetools import LRUCache

from events.games.registry import game_named
from events.store import log
from events.store.codec import applying, decoder, encode, folded
from events.store.database import Connection
from events.store.log import Stream
from events.store.writes import Write
from events.table.timeline import Head, Snapshot, Timeline, restored, snapshot_of
from events.table.vocabulary import CORRECTED

_FURTHEST_CATCH_UP = 50

_cache: LRUCache[str, tuple[Head, bytes]] = LRUCache(1_024)
_cache_lock = Lock()


class _Game(msgspec.Struct):
    game: str


class _Opened(msgspec.Struct):
    opening: _Game


def head_of(db: Connection, stream: Stream) -> Head:
    with _cache_lock:
        cached = _cache.get(stream.id)
    if cached and cached[1] == stream.head:
        return cached[0]
    is_near = cached and stream.version - cached[0].version <= _FURTHEST_CATCH_UP
    head = (cached and is_near and _caught_up(db, stream, *cached)) or stored_head(db, stream)
    keep(stream, head)
    return head


def stored_head(db: Connection, stream: Stream) -> Head:
    """As a process that has just started would find it."""
    saved = _saved(db, stream)
    return (saved and _caught_up(db, stream, *saved)) or head_at(db, stream, stream.version)


def head_at(db: Connection, stream: Stream, version: int) -> Head:
    return folded(log.read(db, stream.id, through=version)).head


def keep(stream: Stream, head: Head) -> None:
    with _cache_lock:
        _cache[stream.id] = head, stream.head


def forget_all() -> None:
    """As a restart would."""
    with _cache_lock:
        _cache.clear()


def snapshot(stream: Stream, head: Head) -> Write:
    upsert = """
        INSERT INTO snapshots VALUES (%s, %b, %b)
        ON CONFLICT (table_id) DO UPDATE SET hash = excluded.hash, body = excluded.body
    """
    return Write(upsert, [stream.id, stream.head, encode(snapshot_of(head))])


def _saved(db: Connection, stream: Stream) -> tuple[Head, bytes] | None:
    query = "SELECT hash, body FROM snapshots WHERE table_id = %s"
    for last_hash, body in db.execute(query, [stream.id], binary=True):
        # Another release may have shaped it differently, and it is only a short cut.
        with suppress(msgspec.DecodeError):
            game = game_named(msgspec.json.decode(body, type=_Opened).opening.game)
            return restored(decoder(Snapshot, game)(body)), last_hash
    return None


def _caught_up(db: Connection, stream: Stream, head: Head, last_hash: bytes) -> Head | None:
    if last_hash == stream.head:
        return head
    links = log.read(db, stream.id, after=head.version - 1, through=stream.version)
    # Applying a correction needs the past as it was then, so each one leaves a snapshot instead.
    if not links or links[0].hash != last_hash or any(link.type in CORRECTED for link in links[1:]):
        return None
    timeline = Timeline(head)
    for _ in applying(timeline, links[1:]):
        pass
    return timeline.head
