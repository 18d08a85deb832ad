"""A row for each hand of a table, as it now stands."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from events.games.game import AnyGame
from events.store import log
from events.store.codec import decoded, decoder, encode, folded
from events.store.database import Connection
from events.store.log import LAST
from events.store.writes import Write
from events.table.hand import Hand
from events.table.present import Present
from events.table.slots import Slot, Slots
from events.table.timeline import Timeline
from events.table.vocabulary import CORRECTED


class OutOfStep(Exception):
    """A projection lacks what the log says that it must hold."""


class Row(NamedTuple):
    number: int
    version: int
    status: str
    disputed: bool
    # None if it cannot be read.
    hand: Hand | None


def timeline_of(db: Connection, table: str, version: int) -> Timeline:
    """Whole, from the log."""
    return folded(log.in_pages(db, table, version))


def rows_of(timeline: Timeline, changed_since: int = 0) -> Iterator[Row]:
    for hand in timeline.hands():
        if (status := hand.status) == "open":
            # Its moves write no row, so it has one only as of its latest dispute, ruling or correction.
            through = max([hand.revised.latest, *(step.slot for step in hand.steps if not step.is_move)])
            hand = replace(hand, steps=tuple(step for step in hand.steps if step.slot <= through))
        if (hand.steps or hand.removed) and (version := hand.version) > changed_since:
            yield Row(hand.number, version, status, bool(hand.open_disputes), hand)


def stored_rows(db: Connection, table: str, game: AnyGame) -> Iterator[Row]:
    query = "SELECT number, version, status, disputed, body FROM hands WHERE table_id = %s"
    for number, version, status, disputed, body in db.execute(query, [table], binary=True):
        try:
            yield Row(number, version, status, disputed, decoder(Hand, game)(body))
        except ValueError:
            yield Row(number, version, status, disputed, None)


def write(table: str, rows: list[Row]) -> Write:
    upsert = """
        INSERT INTO hands
        SELECT %s, (r->>0)::int, (r->>1)::int, r->>2, (r->>3)::boolean, body
        FROM ROWS FROM (json_array_elements(%s::json), unnest(%b::bytea[])) AS hand(r, body)
        ON CONFLICT (table_id, number) DO UPDATE SET (version, status, disputed, body)
            = (excluded.version, excluded.status, excluded.disputed, excluded.body)
    """
    return Write(
        upsert, [table, encode([row[:-1] for row in rows]).decode(), [encode(row.hand) for row in rows]]
    )


def hand(db: Connection, table: str, present: Present, number: int) -> Hand:
    for found in hands(db, table, present, after=number - 1, limit=1):
        if found.number == number:
            return found
    raise OutOfStep(f"Table {table} lacks hand {number}. Run `casekeeper rebuild`.")


def hands(
    db: Connection, table: str, present: Present, *, after: int = 0, limit: int = LAST, changed_since: int = 0
) -> list[Hand]:
    """In order of number, with the open hand as it is now."""
    query = """
        SELECT body FROM hands WHERE table_id = %s AND number > %s AND version > %s AND status <> 'open'
        ORDER BY number LIMIT %s
    """
    rows = db.execute(query, [table, after, changed_since, limit], binary=True)
    found: list[Hand] = [decoder(Hand, present.table.game)(body) for (body,) in rows]
    if (hand := present.table.hand) and hand.number > after and hand.version > changed_since:
        found = sorted([*found, hand], key=lambda hand: hand.number)
    return found[:limit]


def slots(db: Connection, table: str, present: Present, after: int = 0, limit: int = LAST) -> list[Slot]:
    """From the log: those actions' own events, and every correction that has come since."""
    through, game = min(after + limit + 1, present.version), present.table.game
    found = Slots(present.table.opening, after + 1)
    own = log.read(db, table, after + 1, through)
    for link in own + log.read(db, table, through, present.version, types=CORRECTED):
        found.file(decoded(game, link), link.recorded_at)
    return [found[link.version - 1] for link in own]


def removed(db: Connection, tables: list[str]) -> dict[str, int]:
    """How many hands are void at each table that has any."""
    query = "SELECT table_id, count(*) FROM hands WHERE table_id = ANY(%s) AND status = 'void' GROUP BY 1"
    return dict(db.execute(query, [tables]).fetchall())


def disputed(db: Connection, club: str) -> list[tuple[str, int]]:
    """Each table and hand with an open dispute, oldest table first."""
    query = """
        SELECT table_id, number FROM hands JOIN streams ON streams.id = table_id COLLATE "default"
        WHERE disputed AND NOT withdrawn AND club_id = %s ORDER BY serial, number
    """
    return db.execute(query, [club]).fetchall()
