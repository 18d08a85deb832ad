"""A club's imports, as its log tells of them.

All that one import writes, at any table and in the books, bears the same time of entry. That is how its own
actions and payments are told from those that came later.
"""

import hashlib
from collections import defaultdict
from datetime import datetime
from typing import NamedTuple

from events.clubs.log import TYPES, Imported, Withdrawal
from events.projections import entries
from events.store import log
from events.store.database import Connection
from events.store.log import Stamp


class Import(NamedTuple):
    event: Imported
    stamp: Stamp
    reversal: Withdrawal | None = None
    reversed_at: datetime | None = None

    @property
    def id(self) -> str:
        return self.event.id


def of_club(db: Connection, club: str) -> list[Import]:
    """The earliest first."""
    links = log.read(db, club, types=(TYPES[Imported], TYPES[Withdrawal]))
    events = [(entries.decoded(link), Stamp(link.recorder, link.recorded_at)) for link in links]
    told = [Import(event, stamp) for event, stamp in events if isinstance(event, Imported)]
    untold = _untold(db, club, {table for one in told for table in one.event.opened})
    found = {one.id: one for one in (*untold, *told)}
    for event, stamp in events:
        if isinstance(event, Withdrawal) and event.of in found:
            found[event.of] = found[event.of]._replace(reversal=event, reversed_at=stamp.at)
    return list(found.values())


def _untold(db: Connection, club: str, told: set[str]) -> list[Import]:
    """Release 1.0.0 logged no import, so each is known by the tables that it opened, and named after one."""
    query = """
        SELECT id, recorder, recorded_at FROM streams
        JOIN events ON stream = id COLLATE "C" AND events.version = 1
        WHERE id IN (SELECT table_id FROM imports WHERE club_id = %s) ORDER BY serial
    """
    opened = defaultdict[Stamp, list[str]](list)
    for table, recorder, at in db.execute(query, [club]):
        if table not in told:
            opened[Stamp(recorder, at)].append(table)
    return [
        Import(
            Imported(id=f"jb_{hashlib.sha256(tables[0].encode()).hexdigest()[:16]}", opened=tuple(tables)),
            stamp,
        )
        for stamp, tables in opened.items()
    ]


def actions_since(db: Connection, table: str, stamp: Stamp, apart_from: list[datetime]) -> int:
    """How many followed the import's own at a table, other than those entered at certain times."""
    query = """
        SELECT count(*) FROM events WHERE stream = %(table)s AND recorded_at <> ALL(%(others)s)
            AND version > (SELECT max(version) FROM events WHERE stream = %(table)s AND recorded_at = %(at)s)
    """
    return int(next(db.execute(query, {"table": table, "at": stamp.at, "others": apart_from}))[0])
