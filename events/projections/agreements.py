"""Who has agreed what at a table.

These events are in the club's stream. So none moves a table's version or is what an undo takes back.
"""

from collections.abc import Mapping

from events.clubs.agreements import Said
from events.clubs.log import Agreement, Event, Retraction
from events.projections.entries import LINK, decoded
from events.store.chain import Link
from events.store.database import Connection


def of_table(db: Connection, table: str) -> list[Said]:
    """In order."""
    query = f"""
        SELECT {LINK.format("e")} FROM agreements a
        JOIN events e ON (e.stream, e.version) = (a.club_id, a.version) WHERE table_id = %s ORDER BY a.version
    """
    links = map(Link._make, db.execute(query, [table], binary=True))
    return [Said(decoded(link), link.recorded_at) for link in links]


def are_sound(db: Connection, club: str, events: Mapping[int, Event]) -> bool:
    due = {(version, e.table) for version, e in events.items() if isinstance(e, Agreement | Retraction)}
    return due == set(db.execute("SELECT version, table_id FROM agreements WHERE club_id = %s", [club]))
