"""What a club's imported tables were made from."""

from events.clubs.sources import Source
from events.store.database import Connection


def of_club(db: Connection, club: str, *, withdrawn: bool = False) -> list[Source]:
    """Those of withdrawn tables are kept apart, so that their files can be loaded afresh."""
    query = """
        SELECT table_id, actions, digest FROM imports JOIN streams ON id = table_id
        WHERE imports.club_id = %s AND withdrawn = %s ORDER BY table_id, actions
    """
    return [Source(*row) for row in db.execute(query, [club, withdrawn], binary=True)]


def add(db: Connection, club: str, source: Source) -> None:
    db.execute("INSERT INTO imports VALUES (%s, %s, %s, %b)", [club, *source])


def cut_back(db: Connection, club: str, table: str, actions: int) -> None:
    db.execute(
        "DELETE FROM imports WHERE club_id = %s AND table_id = %s AND actions > %s", [club, table, actions]
    )


def among(db: Connection, club: str, tables: list[str]) -> set[str]:
    """Those that were imported."""
    query = "SELECT table_id FROM imports WHERE club_id = %s AND table_id = ANY(%s)"
    return {table for (table,) in db.execute(query, [club, tables])}
