"""The addresses at which anybody may read a tournament's or a season's standings."""

import secrets
from datetime import datetime
from typing import NamedTuple

from events.store.database import Connection

CODE_LENGTH = 24


class PublicLink(NamedTuple):
    # The id of a tournament or a season.
    subject: str
    club_id: str
    code: str
    created_at: datetime


_COLUMNS = ", ".join(PublicLink._fields)


def make(db: Connection, club: str, subject: str) -> PublicLink:
    """Or gives the one that there is, so that two owners at once publish the same address."""
    insert = f"""
        INSERT INTO public_links ({_COLUMNS}) VALUES (%s, %s, %s, now())
        ON CONFLICT (subject) DO UPDATE SET subject = excluded.subject RETURNING {_COLUMNS}
    """
    return PublicLink(*next(db.execute(insert, [subject, club, secrets.token_hex(CODE_LENGTH // 2)])))


def to(db: Connection, subject: str) -> PublicLink | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM public_links WHERE subject = %s", [subject]).fetchone()
    return PublicLink(*row) if row else None


def at(db: Connection, code: str) -> PublicLink | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM public_links WHERE code = %s", [code]).fetchone()
    return PublicLink(*row) if row else None


def of_club(db: Connection, club: str) -> list[tuple[PublicLink, str]]:
    """The latest first, each with the name of what it shows."""
    query = f"""
        SELECT {_COLUMNS}, name FROM public_links
        JOIN (SELECT id, name FROM seasons UNION ALL SELECT id, name FROM tournaments) named ON id = subject
        WHERE club_id = %s ORDER BY created_at DESC
    """
    return [(PublicLink(*link), name) for *link, name in db.execute(query, [club])]


def revoke(db: Connection, subject: str) -> None:
    db.execute("DELETE FROM public_links WHERE subject = %s", [subject])
