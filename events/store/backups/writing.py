"""Writing a club's backup, while recording goes on."""

import hashlib
from collections.abc import Iterator

from events.languages import message
from events.refusal import Refusal
from events.store import log
from events.store.backups import lines
from events.store.backups.lines import Row, StreamLine
from events.store.codec import Damaged, encode
from events.store.database import Connection
from events.store.receipts import exported
from events.store.whole_logs import whole_log


def backup(db: Connection, club: str) -> Iterator[bytes]:
    """Its lines, each with its end. Call it in a transaction with one snapshot."""
    running = hashlib.sha256()
    for item in _contents(db, club):
        running.update(line := encode(item) + b"\n")
        yield line
    yield encode(lines.End(running.hexdigest())) + b"\n"


def _contents(db: Connection, club: str) -> Iterator[object]:
    yield lines.Header(lines.FORMAT)
    for kind in lines.DIRECTORY:
        yield from _rows(db, club, kind)
    for stream in log.of_club(db, club):
        yield _stream(db, stream)
    yield from _rows(db, club, lines.ImportRow)


def _rows(db: Connection, club: str, kind: type[Row]) -> list[Row]:
    columns, key = ", ".join(kind.__struct_fields__), "id" if kind is lines.ClubRow else "club_id"
    query = f"SELECT {columns} FROM {kind.table} WHERE {key} = %s ORDER BY {kind.order}"
    return [kind(*row) for row in db.execute(query, [club])]


def _stream(db: Connection, stream_id: str) -> StreamLine:
    stream = log.find(db, stream_id)
    assert stream
    try:
        return StreamLine(stream.id, stream.head.hex(), [exported(link) for link in whole_log(db, stream)])
    except Damaged as damage:
        raise Refusal("damaged_log", message("log.no_backup", stream=stream.id, damage=damage.said)) from None
