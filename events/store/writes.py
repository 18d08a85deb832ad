"""Several changes in one statement. A round trip costs more than the rows that an action writes."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeVar

from events.store.database import Connection

T = TypeVar("T")

# Enough for any ordinary action, while rewriting a long table takes little memory.
_IN_A_STATEMENT = 8
_ROWS_IN_A_WRITE = 250


class Write(NamedTuple):
    statement: str
    values: Sequence[object]


def together(db: Connection, writes: Iterable[Write]) -> None:
    """They run in no set order and may not see one another, so no two may touch the same row."""
    parts = in_parts(writes, _IN_A_STATEMENT)
    _execute(db, first := next(parts))
    if len(first) == _IN_A_STATEMENT:
        # PostgreSQL stores one part while the next is made.
        with db.pipeline():
            for part in parts:
                _execute(db, part)


def _execute(db: Connection, writes: list[Write]) -> None:
    *others, last = writes
    prefix = ", ".join(f"w{place} AS ({write.statement})" for place, write in enumerate(others))
    values = [value for write in writes for value in write.values]
    db.execute(f"WITH {prefix} {last.statement}" if others else last.statement, values)


def in_parts(items: Iterable[T], size: int = _ROWS_IN_A_WRITE) -> Iterator[list[T]]:
    rest = iter(items)
    return iter(lambda: list(islice(rest, size)), [])
