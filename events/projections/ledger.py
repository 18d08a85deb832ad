"""The double-entry ledger: a row for each transfer, and a linked row for each reversal."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import msgspec

from events.ledger.transfers import Transfer
from events.store.codec import encode
from events.store.database import Connection
from events.store.log import LAST
from events.store.writes import Write, in_parts
from events.table.log import Correction, LedgerEntry, Step
from events.wording import Note


class Row(NamedTuple):
    version: int
    entry: LedgerEntry


def rows_of(events: Iterable[Step | Correction]) -> Iterator[Row]:
    return (Row(event.slot + 1, entry) for event in events for entry in event.ledger())


def writes(table: str, rows: Iterable[Row]) -> Iterator[Write]:
    lines = (
        (e.number, version, e.hand, t.source, t.target, t.amount, t.reason, e.reverses)
        for version, e in rows
        for t in [e.transfer]
    )
    for some in in_parts(lines):
        # One JSON parameter is far quicker to send than a statement for each row.
        insert = """
            INSERT INTO ledger SELECT %s, (r->>0)::int, (r->>1)::int, (r->>2)::int, r->>3, r->>4,
                (r->>5)::bigint, r->6, (r->>7)::int
            FROM json_array_elements(%s::json) r
        """
        yield Write(insert, [table, encode(some).decode()])


def read(db: Connection, table: str, after: int = 0, limit: int = LAST) -> list[Row]:
    query = """
        SELECT version, number, source, target, amount, reason, hand, reverses FROM ledger
        WHERE table_id = %s AND number > %s ORDER BY number LIMIT %s
    """
    return [
        Row(version, LedgerEntry(number, Transfer(source, target, amount, _note(reason)), hand, reverses))
        for version, number, source, target, amount, reason, hand, reverses in db.execute(
            query, [table, after, limit]
        )
    ]


def _note(reason: object) -> Note:
    try:
        return msgspec.convert(reason, Note)
    except msgspec.ValidationError:
        # Only tampering does this, and the audit that names it must still be able to read the row.
        return Note("table.unreadable")
