"""The first reply to each request that carried an Idempotency-Key."""

from typing import NamedTuple

from events.store.database import Connection
from events.store.writes import Draft, Write

DAYS_KEPT = 30


class Reply(NamedTuple):
    # A hash of what was asked.
    request: bytes
    # With ids, not names, so that it keeps nothing of an anonymised player.
    body: bytes
    etag: str | None


def remember(db: Connection | Draft, key: bytes, reply: Reply) -> bool:
    """False if the key has been used. It waits for any transaction that is using it."""
    insert = "INSERT INTO replies (key, request, body, etag) VALUES (%b, %b, %b, %s)"
    if isinstance(db, Draft):
        db.writes.append(Write(insert, [key, *reply]))
        return True
    return bool(db.execute(f"{insert} ON CONFLICT DO NOTHING", [key, *reply]).rowcount)


def recall(db: Connection, key: bytes) -> Reply | None:
    row = db.execute("SELECT request, body, etag FROM replies WHERE key = %b", [key]).fetchone()
    return Reply(*row) if row else None


def forget_the_old(db: Connection) -> None:
    db.execute("DELETE FROM replies WHERE created_at < now() - make_interval(days => %s)", [DAYS_KEPT])
