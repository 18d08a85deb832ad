"""Reading a backup into the database."""

import hashlib
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

import msgspec
from msgspec.structs import asdict
from psycopg.types.json import Json

from events.languages import Message, message
from events.refusal import Refusal
from events.store import clubs, log
from events.store.backups.lines import FORMAT, ClubRow, End, Header, Line, Row, StreamLine
from events.store.backups.packing import UNPACKING_ERRORS, unpacked
from events.store.database import Connection
from events.store.receipts import ExportedLog

# A line is a stream at most. This holds a few million events.
LONGEST_LINE = 2**30
_LONGEST_HEADER = 1_000


def damaged(cause: Message) -> Refusal:
    return Refusal("damaged_backup", message("restoring.damaged", cause=cause))


def load(db: Connection, file: BinaryIO) -> ClubRow:
    """Stores the directory and the logs, in the caller's transaction. The chains are not yet verified."""
    try:
        return _load(db, _contents(unpacked(file)))
    except UNPACKING_ERRORS:
        raise damaged(message("restoring.cannot_unpack")) from None


def _load(db: Connection, contents: Iterator[Row | StreamLine]) -> ClubRow:
    club = next(contents, None)
    if not isinstance(club, ClubRow):
        raise damaged(message("restoring.no_club"))
    if existing := clubs.find(db, club.id):
        raise Refusal("club_exists", message("restoring.club_exists", name=existing.name, id=club.id))
    _insert(db, club)
    for line in contents:
        if isinstance(line, StreamLine):
            _store(db, club.id, line)
        else:
            _insert(db, line, club_id=club.id)
    return club


def _contents(file: BinaryIO) -> Iterator[Row | StreamLine]:
    """Any line end will do, since copying a text file may change it."""
    header = file.readline(_LONGEST_HEADER).rstrip()
    _require_readable(header)
    running, decode = hashlib.sha256(header + b"\n"), msgspec.json.Decoder(Line).decode
    for number, text in enumerate(iter(partial(file.readline, LONGEST_LINE), b""), 2):
        try:
            line = decode(text)
        except (ValueError, RecursionError):
            raise damaged(message("restoring.unreadable_line", line=number)) from None
        if isinstance(line, End):
            if line.sha256 != running.hexdigest():
                raise damaged(message("restoring.checksum"))
            if file.read(_LONGEST_HEADER).strip():
                raise damaged(message("restoring.goes_on"))
            return
        running.update(text.rstrip() + b"\n")
        yield line
    raise damaged(message("restoring.cut_short"))


def _require_readable(header: bytes) -> None:
    try:
        version = msgspec.json.decode(header, type=Header).casekeeper_backup
    except (ValueError, RecursionError):
        raise Refusal("not_a_backup", message("restoring.not_a_backup")) from None
    if version > FORMAT:
        raise Refusal("backup_too_new", message("restoring.too_new", format=version))


def _insert(db: Connection, row: Row, **more: str) -> None:
    values = asdict(row) | more
    insert = f"INSERT INTO {row.table} ({', '.join(values)}) VALUES ({', '.join(['%s'] * len(values))})"
    db.execute(insert, [Json(value) if isinstance(value, dict) else value for value in values.values()])


def _store(db: Connection, club: str, line: StreamLine) -> None:
    stream = log.create(db, line.id, club)
    if links := list(ExportedLog(1, line.id, [], line.events).links()):
        stream = log.extend(db, stream, links)
    if stream.head.hex() != line.head or not (links or line.id == club):
        raise damaged(message("restoring.end_missing", stream=line.id))
