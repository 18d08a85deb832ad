"""Several changes in one statement. A round trip costs more than the rows that an action writes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, NoReturn, TypeVar

from psycopg.errors import SerializationFailure, UniqueViolation

from events.store import prepared
from events.store.database import Connection

T = TypeVar("T")

# Enough for any ordinary action, while rewriting a long table takes little memory.
_IN_A_STATEMENT = 8
_ROWS_IN_A_WRITE = 250


class Write(NamedTuple):
    statement: str
    values: Sequence[object]


class NotFromMemory(BaseException):
    """It takes a transaction after all. Not an `Exception`, so that no view can catch it."""


class Draft:
    """Stands in for a connection while a write is decided from memory.

    One statement then checks what was presumed and stores it all, where a transaction takes five round trips.
    """

    # Fails unless what was presumed still holds, and locks it.
    check: Write

    def __init__(self) -> None:
        self.writes: list[Write] = []

    def __getattr__(self, _: str) -> NoReturn:
        raise NotFromMemory

    def store(self, db: Connection) -> None:
        try:
            # PostgreSQL runs the last first, so the locks are taken in the usual order.
            prepared.run(db, *_joined([*self.writes, self.check]))
        except (SerializationFailure, UniqueViolation):
            raise NotFromMemory from None


def together(db: Connection | Draft, writes: Iterable[Write]) -> None:
    """They run in no set order and may not see one another, so no two may touch the same row."""
    if isinstance(db, Draft):
        db.writes += writes
        return
    parts = in_parts(writes, _IN_A_STATEMENT)
    db.execute(*_joined(first := next(parts)))
    if len(first) == _IN_A_STATEMENT:
        # PostgreSQL stores one part while the next is made.
        with db.pipeline():
            for part in parts:
                db.execute(*_joined(part))


def _joined(writes: list[Write]) -> Write:
    *others, last = writes
    prefix = ", ".join(f"w{place} AS ({write.statement})" for place, write in enumerate(others))
    values = [value for write in writes for value in write.values]
    return Write(f"WITH {prefix} {last.statement}" if others else last.statement, values)


def in_parts(items: Iterable[T], size: int = _ROWS_IN_A_WRITE) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])
