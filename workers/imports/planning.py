"""What an import is to do with each of its records, given what the club has imported before."""

import json
from collections import defaultdict
from datetime import datetime
from typing import Literal, NamedTuple

from msgspec import Struct

from events.clubs.sources import Json, matched, placed
from events.projections import summaries
from events.projections.summaries import Summary
from events.refusal import Refusal
from events.store import sources
from events.store.clubs import Club
from events.store.database import Connection
from events.wire.names import Names
from events.wire.records import Record, read_record

Status = Literal["new", "extended", "known", "skipped"]
IfChanged = Literal["skip", "add"]


class Upload(Struct, frozen=True):
    """A file, once read, and what its sender asked for and may do."""

    shape: str
    # Each as JSON text, since it is not yet known to be fit to store.
    records: list[str]
    # For each record, the file's line for each action.
    lines: list[list[int]]
    notes: list[str]
    paid: bool
    changed: IfChanged | None
    recorder: str
    is_owner: bool


class Part(NamedTuple):
    status: Status
    document: Json
    lines: list[int]
    digest: bytes
    # The table that an earlier import made of it, and how many of its actions are there.
    table: Summary | None = None
    done: int = 0

    @property
    def adds(self) -> bool:
        return self.status in ("new", "extended")


def plan(db: Connection, club: Club, names: Names, upload: Upload, now: datetime) -> list[Part]:
    documents = [json.loads(record) for record in upload.records]
    earlier = sources.of_club(db, club.id)
    matches = matched(documents, earlier, club.id, from_a_sheet=upload.shape != "records")
    tables = {row.id: row for row in summaries.of_club(db, club.id)} if earlier else {}
    unmatched = defaultdict[tuple[str, datetime | None], list[Summary]](list)
    for table in {source.table for source in earlier} - {m.source.table for m in matches if m.source}:
        unmatched[tables[table].opening.game, tables[table].opening.played_at].append(tables[table])

    parts = []
    for document, lines, (digest, source) in zip(documents, upload.lines, matches, strict=True):
        part = Part("new", document, lines, digest)
        if source:
            status: Status = "known" if source.digest == digest else "extended"
            part = Part(status, document, lines, digest, tables[source.table], source.actions)
        with placed(lines):
            record = read_record(document, str)
            if rival := _other_version(part, record, upload, unmatched[record.game, record.played_at], names):
                skip = _answer(upload.changed, record) == "skip"
                part = Part("skipped" if skip else "new", document, lines, digest, rival if skip else None)
            if part.adds and not upload.is_owner:
                club.require_unlocked(part.table.played_at if part.table else record.played_at or now)
        parts.append(part)
    return parts


def _other_version(
    part: Part, record: Record, upload: Upload, of_that_date: list[Summary], names: Names
) -> Summary | None:
    """An imported table that looks like the same sitting, told differently."""
    if part.table:
        # A record's corrections go by number, and the table has since used those numbers itself.
        has_moved_on = upload.shape == "records" and part.table.version != part.done + 1
        return part.table if part.status == "extended" and has_moved_on else None
    seated = set(map(names.find, record.players))
    alike = (table for table in of_that_date if seated.issuperset(map(names.current, table.opening.players)))
    return next(alike, None) if record.played_at else None


def _answer(given: IfChanged | None, record: Record) -> IfChanged:
    if given:
        return given
    which = f"the table of {record.played_at.date()}" if record.played_at else "this table"
    detail = f"Another version of {which} was imported before. Skip this one, or add it as a further table?"
    question = {"option": "changed", "choices": ["skip", "add"], "likely": "skip"}
    raise Refusal("ambiguous_sheet", detail, question=question)
