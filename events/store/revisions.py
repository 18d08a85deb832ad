"""Whether anything in a club has changed."""

from collections.abc import Collection
from typing import NamedTuple

from events.store.database import Connection


class Revision(NamedTuple):
    # In all of its streams together.
    events: int
    # Differs after a change that is no event: to the club, its lock, names, seasons, payees or tokens.
    directory: str


def of_clubs(db: Connection, clubs: Collection[str]) -> dict[str, Revision]:
    query = """
        SELECT id, (SELECT sum(version) FROM streams WHERE club_id = c.id),
            md5(concat_ws(' ', c.name, names_version, locked_through,
                (SELECT string_agg(s::text, '' ORDER BY serial) FROM seasons s WHERE club_id = c.id),
                (SELECT max(changed_at) FROM payees WHERE club_id = c.id),
                (SELECT string_agg(concat(name, revoked_at IS NULL), ' ' ORDER BY serial)
                    FROM tokens WHERE club_id = c.id)))
        FROM clubs c WHERE id = ANY(%s)
    """
    return {club: Revision(*revision) for club, *revision in db.execute(query, [list(clubs)])}


def of_server(db: Connection) -> str:
    """Differs after any commit at all, and costs next to nothing."""
    return str(next(db.execute("SELECT pg_current_snapshot()::text"))[0])
