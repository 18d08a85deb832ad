"""Running a prepared statement by one call into libpq.

A psycopg cursor gives up the GIL at each of a dozen steps, and on a busy server each is a change of thread.
"""

import re
from collections.abc import Sequence
from functools import lru_cache
from hashlib import sha256
from itertools import count
from weakref import WeakKeyDictionary

import psycopg
from psycopg.adapt import PyFormat, Transformer
from psycopg.errors import InvalidSqlStatementName, error_from_result
from psycopg.pq import ExecStatus
from psycopg.pq.abc import PGresult

from events.store.database import Connection

_prepared: WeakKeyDictionary[Connection, set[bytes]] = WeakKeyDictionary()


def run(db: Connection, statement: str, values: Sequence[object]) -> None:
    """Outside any transaction. The statement has no `%` but those of its placeholders."""
    adapter = Transformer(db)
    sent = adapter.dump_sequence(values, [PyFormat.AUTO] * len(values))
    name, numbered = _named(statement, adapter.types)
    try:
        with db.lock:
            if name not in (names := _prepared.setdefault(db, set())):
                _check(db, db.pgconn.prepare(name, numbered, adapter.types))
                names.add(name)
            _check(db, db.pgconn.exec_prepared(name, sent, adapter.formats))  # type: ignore[arg-type]
    except InvalidSqlStatementName:
        # psycopg drops all of a connection's at a rollback.
        names.discard(name)
        run(db, statement, values)


@lru_cache(256)
def _named(statement: str, types: tuple[int, ...] | None) -> tuple[bytes, bytes]:
    numbers = count(1)
    numbered = re.sub("%[sb]", lambda _: f"${next(numbers)}", statement)
    return sha256(f"{statement}{types}".encode()).hexdigest()[:32].encode(), numbered.encode()


def _check(db: Connection, result: PGresult) -> None:
    if result.status == ExecStatus.FATAL_ERROR:
        error = error_from_result(result)
        # With no SQLSTATE it is libpq's own: a write can fail before the connection is known to be broken.
        raise psycopg.OperationalError(str(error)) if db.broken or not error.sqlstate else error
