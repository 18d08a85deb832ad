"""What a club's imported tables were made from."""

from events.clubs.sources import Source
from events.store.database import Connection


def of_club(db: Connection, club: str) -> list[Source]:
    query = "SELECT table_id, actions, digest FROM imports WHERE club_id = %s ORDER BY table_id, actions"
    return [Source(*row) for row in db.execute(query, [club], binary=True)]


def add(db: Connection, club: str, source: Source) -> None:
    db.execute("INSERT INTO imports VALUES (%s, %s, %s, %b)", [club, *source])
