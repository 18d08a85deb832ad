"""A club's balances, kept up by the workers, so that reading them costs the same however long its history.

A reading is never behind: it works out afresh the items that have changed since the workers last looked.
"""

from collections import defaultdict
from collections.abc import Collection
from itertools import chain

import msgspec

from events.clubs.books import Books, books_of
from events.clubs.log import Entry
from events.clubs.reckoning import Played
from events.clubs.sums import Sum, Totals, exchanged, sums_of, totals_of
from events.fields import Player
from events.projections import entries, summaries
from events.projections.summaries import as_played
from events.store import clubs
from events.store.clubs import Club
from events.store.codec import encode
from events.store.database import Connection
from events.wire.names import Names

CHANGES_AT_ONCE = 500

# The first half of a two-part advisory key.
_LOCKS = 0x73756D73
_decoded = msgspec.json.Decoder(list[Sum]).decode


def of_club(db: Connection, club: Club, names: Names) -> Totals:
    """Call it in a transaction with one snapshot."""
    return totals_of(_brought_up(db, club, _changed(db, club.id))[club.id], names.current)


def books_about(db: Connection, club: Club, names: Names, player: Player) -> Books:
    """With every line that mentions the player, and few others."""
    ids = [f"%{id_}%" for id_ in (player, *names.merged) if names.current(id_) == player]
    query = "SELECT item FROM book_sums WHERE club_id = %s AND sums::text LIKE ANY(%s)"
    items = {item for (item,) in db.execute(query, [club.id, ids])}.union(_changed(db, club.id))
    return books_of(*_contents(db, club.id, items), club.decimals, names.current)


def clubs_behind(db: Connection) -> list[str]:
    return [club for (club,) in db.execute("SELECT DISTINCT club_id FROM book_changes")]


def catch_up(db: Connection, club_id: str) -> bool:
    """Whether there may be more to do. What changes meanwhile leaves a row of its own, for the next time."""
    query = "SELECT serial, item FROM book_changes WHERE club_id = %s ORDER BY serial LIMIT %s"
    upsert = """
        INSERT INTO book_sums SELECT key, %s, value FROM json_each(%s::json)
        ON CONFLICT (item) DO UPDATE SET sums = excluded.sums
    """
    with db.transaction():
        (is_ours,) = next(db.execute("SELECT pg_try_advisory_xact_lock(%s, hashtext(%s))", [_LOCKS, club_id]))
        if not is_ours:
            return False
        changes: dict[int, str] = dict(db.execute(query, [club_id, CHANGES_AT_ONCE]).fetchall())
        if changes and (club := clubs.find(db, club_id)):
            db.execute(upsert, [club_id, encode(_brought_up(db, club, {*changes.values()})).decode()])
        db.execute("DELETE FROM book_changes WHERE serial = ANY(%s)", [list(changes)])
    return len(changes) == CHANGES_AT_ONCE


def start_again(db: Connection, club: str) -> None:
    """For a rebuild of the club's own stream, whose entries then note themselves."""
    db.execute("SELECT pg_advisory_xact_lock(%s, hashtext(%s))", [_LOCKS, club])
    db.execute("DELETE FROM book_sums WHERE club_id = %s", [club])
    every_table = "SELECT club_id, id FROM streams WHERE club_id = %s AND id <> club_id ORDER BY serial"
    db.execute(f"INSERT INTO book_changes (club_id, item) {every_table}", [club])


def are_sound(db: Connection, club_id: str) -> bool:
    """Whether what is kept, item by item and in all, is what the tables and entries give."""
    club = clubs.find(db, club_id)
    assert club
    query = "SELECT id FROM tables WHERE club_id = %s UNION SELECT id FROM book_entries WHERE club_id = %s"
    due = _sums(db, club, {item for (item,) in db.execute(query, [club.id] * 2)} - _changed(db, club.id))
    rows = db.execute("SELECT item, sums::text FROM book_sums WHERE club_id = %s", [club.id])
    try:
        kept = {item: _decoded(sums) for item, sums in rows}
    except msgspec.DecodeError:
        return False
    total = kept.pop(club.id, [])
    is_their_sum = {*total} == {*exchanged([], [], chain(*kept.values()))}
    return is_their_sum and all(kept.get(item, []) == sums for item, sums in due.items())


def _changed(db: Connection, club: str) -> set[str]:
    return {item for (item,) in db.execute("SELECT item FROM book_changes WHERE club_id = %s", [club])}


def _brought_up(db: Connection, club: Club, changed: set[str]) -> dict[str, list[Sum]]:
    """The sums of those items as they are now, and under the club's own id its total."""
    query = "SELECT item, sums::text FROM book_sums WHERE item = ANY(%s)"
    kept = {item: _decoded(sums) for item, sums in db.execute(query, [[club.id, *changed]])}
    total = kept.pop(club.id, [])
    now = _sums(db, club, changed)
    return now | {club.id: exchanged(total, chain(*kept.values()), chain(*now.values()))}


def _sums(db: Connection, club: Club, items: set[str]) -> dict[str, list[Sum]]:
    tables, booked = _contents(db, club.id, items)
    played, by_item = {table.id: [table] for table in tables}, defaultdict[str, list[Entry]](list)
    for entry in booked:
        by_item[entry.table or entry.event.id].append(entry)
    return {
        item: sums_of(books_of(played.get(item, []), by_item[item], club.decimals, str))
        for item in dict.fromkeys([*played, *items])
    }


def _contents(db: Connection, club: str, items: Collection[str]) -> tuple[list[Played], list[Entry]]:
    if not items:
        return [], []
    return list(map(as_played, summaries.among(db, list(items)))), entries.among(db, club, list(items))
