"""Locks by which workers divide their work. None waits, and PostgreSQL frees them if a worker dies."""

import os
import socket
from collections.abc import Iterator
from contextlib import contextmanager

from events.store.database import Connection

# The first half of a two-part advisory key, which keeps these locks apart from any others.
CLUBS, BOARDS, ANALYSING, LONG_JOBS = range(0x73746100, 0x73746104)


@contextmanager
def lock(db: Connection, kind: int, name: str) -> Iterator[bool]:
    (is_ours,) = next(db.execute("SELECT pg_try_advisory_lock(%s, hashtext(%s))", [kind, name]))
    try:
        yield is_ours
    finally:
        if is_ours and not db.closed:
            db.execute("SELECT pg_advisory_unlock(%s, hashtext(%s))", [kind, name])


@contextmanager
def lane(db: Connection, kind: int, lanes: int) -> Iterator[bool]:
    """Whether this process may do that kind of work, which only so many of one worker's do at once."""
    for number in range(lanes):
        with lock(db, kind, f"{socket.gethostname()} {os.getppid()} {number}") as is_ours:
            if is_ours:
                yield True
                return
    yield False
