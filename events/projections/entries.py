"""A club's own stream: projecting its entries, reversals and locks, and finding them again."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Any
from zoneinfo import ZoneInfo

import msgspec

from events import days
from events.clubs.log import (
    TYPES,
    Agreement,
    Answer,
    Entry,
    Event,
    Expense,
    Lock,
    Payment,
    Posting,
    Reinstatement,
    Remittance,
    Retraction,
    Reversal,
    Withdrawal,
)
from events.store import log
from events.store.chain import Link
from events.store.codec import Damaged, current_body
from events.store.database import Connection
from events.store.log import Stream

_DECODERS = {name: msgspec.json.Decoder(kind).decode for kind, name in TYPES.items()}
# What was entered for a table is withdrawn with it.
_STANDING = "NOT EXISTS (SELECT FROM streams WHERE streams.id = b.table_id AND withdrawn)"
LINK = "{0}.version, {0}.type, {0}.format, {0}.recorded_at, {0}.recorder, {0}.body, {0}.hash"


def hold_club(db: Connection, club: str) -> None:
    """Keeps its names and its season's lock as they are. It comes before any stream's lock, never after."""
    db.execute("SELECT FROM clubs WHERE id = %s FOR NO KEY UPDATE", [club])


def locked_stream(db: Connection, club: str) -> Stream:
    stream = log.find(db, club, lock=True)
    assert stream
    return stream


def project(db: Connection, club: str, versions: Iterable[tuple[int, Event]]) -> None:
    with db.pipeline():
        for version, event in versions:
            match event:
                case Payment() | Posting() | Expense():
                    insert = "INSERT INTO book_entries VALUES (%s, %s, %s, %s, %s)"
                    db.execute(insert, [club, version, event.id, event.table, event.dated])
                case Reversal():
                    update = "UPDATE book_entries SET reversal = %s WHERE club_id = %s AND id = %s"
                    db.execute(update, [version, club, event.of])
                case Lock():
                    db.execute("UPDATE clubs SET locked_through = %s WHERE id = %s", [event.through, club])
                case Withdrawal():
                    _mark(db, club, event.tables, withdrawn=True)
                case Reinstatement():
                    _mark(db, club, event.tables, withdrawn=False)
                case Agreement() | Retraction():
                    db.execute("INSERT INTO agreements VALUES (%s, %s, %s)", [club, version, event.table])
                case Remittance():
                    insert = "INSERT INTO remittances VALUES (%s, %s, %s, %s, %s)"
                    db.execute(insert, [club, version, event.id, event.source, event.target])
                case Answer():
                    update = "UPDATE remittances SET answer = %s, waiting = %s WHERE club_id = %s AND id = %s"
                    db.execute(update, [version, event.reply == "reopen", club, event.of])


def _mark(db: Connection, club: str, tables: Iterable[str], *, withdrawn: bool) -> None:
    """The statistics then count those tables afresh."""
    update = """
        WITH marked AS (UPDATE streams SET withdrawn = %s WHERE club_id = %s AND id = ANY(%s) RETURNING id)
        UPDATE tables SET counted_version = -1 WHERE id IN (SELECT id FROM marked)
    """
    db.execute(update, [withdrawn, club, list(tables)])


def withdrawn_tables(db: Connection, club: str) -> set[str]:
    return {
        table for (table,) in db.execute("SELECT id FROM streams WHERE club_id = %s AND withdrawn", [club])
    }


def forget(db: Connection, club: str) -> None:
    for projection in ("book_entries", "agreements", "remittances"):
        db.execute(f"DELETE FROM {projection} WHERE club_id = %s", [club])
    db.execute("UPDATE clubs SET locked_through = NULL WHERE id = %s", [club])
    _mark(db, club, withdrawn_tables(db, club), withdrawn=False)


def decoded(link: Link) -> Any:
    try:
        return _DECODERS[link.type](current_body(link))
    except (KeyError, ValueError) as error:
        raise Damaged(link.version, repr(error)) from error


def from_the_log(db: Connection, books: Stream) -> tuple[list[Entry], set[str]]:
    """Every entry and the withdrawn tables, by no projection. Each entry is dated as it was recorded."""
    found, withdrawn = dict[str, Entry](), set[str]()
    for link in log.in_pages(db, books.id, books.version):
        match event := decoded(link):
            case Payment() | Posting() | Expense():
                at = link.recorded_at
                found[event.id] = Entry(link.version, event, at, at, link.recorder, None, None)
            case Reversal():
                found[event.of] = found[event.of]._replace(reversal=event, reversed_at=link.recorded_at)
            case Withdrawal():
                withdrawn.update(event.tables)
            case Reinstatement():
                withdrawn.discard(event.table)
    return list(found.values()), withdrawn


def find(db: Connection, club: str, entry: str) -> Entry | None:
    return next(_read(db, club, "b.id = %s", [entry]), None)


def of_table(db: Connection, club: str, table: str) -> list[Entry]:
    return list(_read(db, club, "b.table_id = %s ORDER BY b.version", [table]))


def among(db: Connection, club: str, items: list[str]) -> list[Entry]:
    """Those that have one of these ids, or are for a table that has."""
    where = f"{_STANDING} AND (b.table_id = ANY(%s) OR b.id = ANY(%s)) ORDER BY b.version"
    return list(_read(db, club, where, [items, items]))


def of_period(db: Connection, club: str, since: datetime | None, until: datetime | None) -> list[Entry]:
    """Of those that name no table. `until` is exclusive."""
    where = """
        dated >= coalesce(%s, '-infinity'::timestamptz) AND dated < coalesce(%s, 'infinity'::timestamptz)
        ORDER BY b.version
    """
    found = _read(db, club, where, [*days.widened(since, until)])
    return [entry for entry in found if days.within(entry.dated, since, until)]


def after(db: Connection, club: str, version: int) -> Iterator[Entry]:
    return _read(db, club, f"{_STANDING} AND b.version > %s ORDER BY b.version", [version])


def latest(
    db: Connection, club: str, kind: type[Event], *, table: str | None, before: int, limit: int
) -> Iterator[Entry]:
    where = f"""
        {_STANDING} AND e.type = %s AND b.table_id IS NOT DISTINCT FROM coalesce(%s, b.table_id)
        AND b.version < %s
        ORDER BY b.version DESC LIMIT %s
    """
    return _read(db, club, where, [TYPES[kind], table, before, limit])


def _read(db: Connection, club: str, where: str, values: list[object]) -> Iterator[Entry]:
    query = f"""
        SELECT time_zone, played_at, opening ->> 'played_at',
            {LINK.format("e")}, {LINK.format("r")}
        FROM book_entries b JOIN events e ON (e.stream, e.version) = (b.club_id, b.version)
        LEFT JOIN events r ON (r.stream, r.version) = (b.club_id, b.reversal)
        JOIN clubs ON clubs.id = b.club_id COLLATE "default" LEFT JOIN tables ON tables.id = b.table_id
        WHERE b.club_id = %s AND {where}
    """
    width = len(Link._fields)
    # A prepared plan takes the club for an average one, and so reads the whole of a large one's books.
    rows = db.execute(query, [club, *values], binary=True, prepare=False)
    for zone, opened_at, played_at, *columns in rows:
        made, back = Link(*columns[:width]), Link(*columns[width:])
        event, reversal = decoded(made), decoded(back) if back.version else None
        given = event.dated or (played_at and datetime.fromisoformat(played_at))
        dated = days.dated(given, ZoneInfo(zone)) if given else days.local(opened_at, ZoneInfo(zone))
        yield Entry(made.version, event, dated, made.recorded_at, made.recorder, reversal, back.recorded_at)
