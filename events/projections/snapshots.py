"""A table's live state, from the nearest short cut that the log vouches for.

The cache and the snapshot each remember the hash of their last event. One that the log does not have,
say from a transaction that rolled back, is never used. The snapshot's hash covers its own bytes too,
since the next event is decided from it.
"""

from contextlib import suppress
from hashlib import sha256
from threading import Lock

import msgspec
from cachetools import LRUCache

from events.projections.history import timeline_of
from events.store import log
from events.store.chain import Link
from events.store.codec import decoded, decoder, encode
from events.store.database import Connection
from events.store.log import Stream
from events.store.writes import Write
from events.table.log import Opening
from events.table.opening import game_of
from events.table.present import Present, Snapshot, restored, snapshot_of
from events.table.timeline import Timeline, needs_the_past

_FURTHEST_CATCH_UP = 50

_cache: LRUCache[str, tuple[Present, bytes]] = LRUCache(1_024)
_cache_lock = Lock()


class _Opened(msgspec.Struct):
    opening: Opening


def present_of(db: Connection, stream: Stream) -> Present:
    with _cache_lock:
        cached = _cache.get(stream.id)
    if cached and cached[1] == stream.head:
        return cached[0]
    is_near = cached and stream.version - cached[0].version <= _FURTHEST_CATCH_UP
    present = (cached and is_near and _caught_up(db, stream, *cached)) or stored_present(db, stream)
    keep(stream, present)
    return present


def stored_present(db: Connection, stream: Stream) -> Present:
    """As a process that has just started would find it."""
    return from_snapshot(db, stream) or present_at(db, stream, stream.version)


def present_at(db: Connection, stream: Stream, version: int) -> Present:
    return timeline_of(db, stream.id, version).present


def sealed(db: Connection, stream: Stream, link: Link) -> Present:
    """As of an earlier event that is asked for again and again, as the close is for its receipt."""
    with _cache_lock:
        cached = _cache.get(link.hash.hex())
    present = cached[0] if cached else present_at(db, stream, link.version)
    with _cache_lock:
        _cache[link.hash.hex()] = present, link.hash
    return present


def keep(stream: Stream, present: Present) -> None:
    with _cache_lock:
        _cache[stream.id] = present, stream.head


def forget_all() -> None:
    """As a restart would."""
    with _cache_lock:
        _cache.clear()


def snapshot(stream: Stream, present: Present) -> Write:
    upsert = """
        INSERT INTO snapshots VALUES (%s, %b, %b)
        ON CONFLICT (table_id) DO UPDATE SET hash = excluded.hash, body = excluded.body
    """
    body = encode(snapshot_of(present))
    return Write(upsert, [stream.id, _seal(stream.head, body), body])


def _seal(last_hash: bytes, body: bytes) -> bytes:
    return last_hash + sha256(last_hash + body).digest()


def from_snapshot(db: Connection, stream: Stream) -> Present | None:
    query = "SELECT hash, body FROM snapshots WHERE table_id = %s"
    for seal, body in db.execute(query, [stream.id], binary=True):
        if seal == _seal(last_hash := seal[: len(stream.head)], body):
            # Another release may have shaped it differently, and it is only a short cut.
            with suppress(msgspec.DecodeError):
                game = game_of(msgspec.json.decode(body, type=_Opened).opening)
                return _caught_up(db, stream, restored(decoder(Snapshot, game)(body)), last_hash)
    return None


def _caught_up(db: Connection, stream: Stream, present: Present, last_hash: bytes) -> Present | None:
    if last_hash == stream.head:
        return present
    links = log.read(db, stream.id, after=present.version - 1, through=stream.version)
    if not links or links[0].hash != last_hash:
        return None
    timeline = Timeline(present)
    for link in links[1:]:
        event = decoded(present.table.game, link)
        # Each of these leaves a snapshot instead.
        if needs_the_past(event.action) or event.slot != timeline.version:
            return None
        timeline.apply(event, link.recorded_at)
    return timeline.present
