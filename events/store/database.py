"""Connections to PostgreSQL, and ids."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
import psycopg
from psycopg.types.json import set_json_dumps, set_json_loads

Connection = psycopg.Connection[tuple[Any, ...]]

# How long the server has to accept a connection, and a request waits for a free one.
WAIT_SECONDS = 3
# How long anything waits for a lock.
LOCK_SECONDS = 20
# Each end gives up on a machine that has vanished in about a minute, and so frees what it held.
OPTIONS: dict[str, Any] = {
    "autocommit": True,
    "connect_timeout": WAIT_SECONDS,
    "client_encoding": "UTF8",
    "keepalives_idle": 30,
    "keepalives_interval": 10,
    "keepalives_count": 3,
    "tcp_user_timeout": 60_000,
}
# Whatever the server, the database or the role has as its default.
_SESSION = f"""
    SET DateStyle = 'ISO, YMD'; SET IntervalStyle = postgres; SET extra_float_digits = 1;
    SET standard_conforming_strings = on; SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = 0; SET idle_session_timeout = 0;
    SET TIME ZONE 'UTC'; SET lock_timeout = '{LOCK_SECONDS}s'; SET jit = off;
    SET tcp_keepalives_idle = 30; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3
"""


def connect(url: str) -> Connection:
    connection = psycopg.connect(url, **OPTIONS)
    configure(connection)
    return connection


def configure(connection: Connection) -> None:
    set_json_loads(msgspec.json.decode, connection)
    set_json_dumps(msgspec.json.encode, connection)
    connection.execute(_SESSION)


@contextmanager
def one_snapshot(db: Connection) -> Iterator[None]:
    """A read-only transaction whose queries all see the same moment."""
    db.execute("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY")
    try:
        yield
    finally:
        if not db.closed:
            # Not a rollback, at which psycopg forgets its prepared statements.
            db.execute("COMMIT")


def new_id(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(8)}"
