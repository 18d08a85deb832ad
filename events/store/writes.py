"""Several changes in one statement. A round trip costs more than the rows that an action writes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from events.store.database import Connection


class Write(NamedTuple):
    statement: str
    values: Sequence[object]


def together(db: Connection, writes: Iterable[Write]) -> None:
    """They run in no set order and cannot see one another, so no two may touch the same row."""
    *others, last = writes = list(writes)
    prefix = ", ".join(f"w{place} AS ({write.statement})" for place, write in enumerate(others))
    values = [value for write in writes for value in write.values]
    db.execute(f"WITH {prefix} {last.statement}" if others else last.statement, values)
