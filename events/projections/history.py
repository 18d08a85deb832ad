"""Hands and stretches: a table's past as it now stands, read a piece at a time."""

from collections.abc import Iterator

from events.games.game import AnyGame
from events.store.codec import decoder, encode
from events.store.database import Connection
from events.store.log import LAST
from events.store.writes import Write
from events.table.hand import Hand
from events.table.history import Slot, Stretch
from events.table.timeline import Head, Timeline


class OutOfStep(Exception):
    """A projection lacks what the log says that it must hold."""


class StoredArchive:
    def __init__(self, db: Connection, table: str, game: AnyGame) -> None:
        self.db, self.table, self.game = db, table, game
        # A correction is decided and then applied, and both read the same pieces.
        self._hands: dict[int, Hand | None] = {}
        self._stretches: dict[int, Stretch] = {}

    def hand(self, number: int) -> Hand | None:
        if number not in self._hands:
            query = "SELECT body FROM hands WHERE table_id = %s AND number = %s"
            row = self.db.execute(query, [self.table, number], binary=True).fetchone()
            self._hands[number] = decoder(Hand, self.game)(row[0]) if row else None
        return self._hands[number]

    def stretch(self, slot: int) -> Stretch:
        if slot not in self._stretches:
            query = """
                SELECT body FROM stretches WHERE table_id = %s AND first_slot <= %s
                ORDER BY first_slot DESC LIMIT 1
            """
            for (body,) in self.db.execute(query, [self.table, slot], binary=True):
                stretch = decoder(Stretch, self.game)(body)
                self._stretches.update(dict.fromkeys(range(stretch.first, stretch.end), stretch))
        if slot not in self._stretches:
            raise OutOfStep(
                f"Table {self.table} lacks action {slot} in its history. Run `casekeeper rebuild`."
            )
        return self._stretches[slot]


def timeline_of(db: Connection, table: str, head: Head) -> Timeline:
    """At the head, reading its past from the database as it needs it."""
    return Timeline(head, StoredArchive(db, table, head.table.game))


def writes(table: str, timeline: Timeline) -> Iterator[Write]:
    """What the timeline has filed since it was loaded."""
    if hands := timeline.history.hands.values():
        upsert = """
            INSERT INTO hands
            SELECT %s, (r->>0)::int, (r->>1)::int, r->>2, (r->>3)::boolean, convert_to(r->>4, 'UTF8')
            FROM json_array_elements(%s::json) r
            ON CONFLICT (table_id, number) DO UPDATE SET (version, status, disputed, body)
                = (excluded.version, excluded.status, excluded.disputed, excluded.body)
        """
        rows = [(hand.number, hand.version, hand.status, bool(hand.open_disputes), hand) for hand in hands]
        yield Write(upsert, [table, encode(rows).decode()])
    if stretches := timeline.history.stretches(before=timeline.under_way.first):
        insert = """
            INSERT INTO stretches SELECT %s, (r->>'first')::int, convert_to(r::text, 'UTF8')
            FROM json_array_elements(%s::json) r
        """
        yield Write(insert, [table, encode(stretches).decode()])


def make_room(db: Connection, table: str, timeline: Timeline) -> None:
    """After a correction, deletes the stretches that it has replaced."""
    present = timeline.under_way.first
    spans = [(stretch.first, stretch.end) for stretch in timeline.history.stretches(before=present)]
    delete = "DELETE FROM stretches WHERE table_id = %s AND first_slot >= %s AND first_slot < %s"
    db.cursor().executemany(delete, [(table, *span) for span in (*spans, (present, LAST))])


def hands(
    db: Connection, table: str, head: Head, *, after: int = 0, limit: int = LAST, changed_since: int = 0
) -> list[Hand]:
    """In order of number, with the open hand as the head has it."""
    query = """
        SELECT body FROM hands WHERE table_id = %s AND number > %s AND version > %s AND status <> 'open'
        ORDER BY number LIMIT %s
    """
    rows = db.execute(query, [table, after, changed_since, limit], binary=True)
    found: list[Hand] = [decoder(Hand, head.table.game)(body) for (body,) in rows]
    if (hand := head.table.hand) and hand.number > after and hand.version > changed_since:
        found = sorted([*found, hand], key=lambda hand: hand.number)
    return found[:limit]


def slots(db: Connection, table: str, head: Head, after: int) -> Iterator[Slot]:
    timeline = timeline_of(db, table, head)
    return map(timeline.slot, range(after + 1, head.version))


def disputed(db: Connection, club: str) -> list[tuple[str, int]]:
    """Each table and hand with an open dispute, oldest table first."""
    query = """
        SELECT table_id, number FROM hands JOIN streams ON streams.id = table_id COLLATE "default"
        WHERE disputed AND club_id = %s ORDER BY serial, number
    """
    return db.execute(query, [club]).fetchall()
