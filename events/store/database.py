"""Connections to PostgreSQL, and ids."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import msgspec
import psycopg
from psycopg.types.json import set_json_dumps, set_json_loads
from psycopg_pool import ConnectionPool

Connection = psycopg.Connection[tuple[Any, ...]]

# How long a request waits for a database that is away, or for a free connection.
WAIT_SECONDS = 2
_SETTINGS: dict[str, Any] = {"autocommit": True, "connect_timeout": WAIT_SECONDS, "client_encoding": "UTF8"}


def connect(url: str) -> Connection:
    connection = psycopg.connect(url, **_SETTINGS)
    _configure(connection)
    return connection


def open_pool(url: str, size: int) -> ConnectionPool[Connection]:
    """Open it after any fork."""
    return ConnectionPool(
        url,
        kwargs=_SETTINGS,
        configure=_configure,
        min_size=1,
        max_size=size,
        timeout=WAIT_SECONDS,
        # Giving up soon, and trying again on demand, keeps the pool's back-off from delaying recovery.
        reconnect_timeout=1,
        open=True,
    )


def _configure(connection: Connection) -> None:
    set_json_loads(msgspec.json.decode, connection)
    set_json_dumps(msgspec.json.encode, connection)
    connection.execute("SET TIME ZONE 'UTC'; SET lock_timeout = '20s'; SET jit = off")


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
