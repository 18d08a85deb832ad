"""Finds out that a request is long work before it is done: by how much it reads.

A report or a correction is short at one table and long at another, so no route could declare it.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, Self

from psycopg import Cursor

from events.store.database import Connection
from service.http.turns import Heavy

# A whole page of a list, at its usual length, is still short.
MOST_ROWS = 600


class _Meter:
    def __init__(self, verdict: Heavy) -> None:
        self._rows, self._verdict = 0, verdict

    def count(self, rows: int) -> None:
        self._rows += rows
        if self._rows > MOST_ROWS:
            raise self._verdict


class _MeteredCursor(Cursor[Any]):
    def __init__(self, meter: _Meter, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._meter = meter

    def execute(self, *arguments: Any, **options: Any) -> Self:
        super().execute(*arguments, **options)
        self._meter.count(self.pgresult.ntuples if self.pgresult else 0)
        return self


@contextmanager
def metered(db: Connection, verdict: Heavy) -> Iterator[None]:
    """Raises the verdict once too many rows have come, and before Python has spent anything on them."""
    plain, db.cursor_factory = db.cursor_factory, partial(_MeteredCursor, _Meter(verdict))  # type: ignore[assignment]
    try:
        yield
    finally:
        db.cursor_factory = plain
