"""Bearer tokens. A secret is random, shown once, and kept only as its hash."""

import hashlib
import secrets
from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple

from events.fields import Player
from events.store.database import Connection, new_id

Role = Literal["owner", "recorder", "viewer"]

COLUMNS = "id, serial, club_id, role, player_id, created_at, revoked_at"


class Token(NamedTuple):
    id: str
    serial: int
    club_id: str
    role: Role
    player: Player | None
    created_at: datetime
    revoked_at: datetime | None


def hashed(secret: str) -> bytes:
    # 256 random bits need no slow hash: there is nothing to guess from.
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def issue(db: Connection, club: str, role: Role, player: Player | None) -> tuple[Token, str]:
    secret = f"ck_{secrets.token_urlsafe(32)}"
    insert = "INSERT INTO tokens (id, club_id, hash, role, player_id) VALUES (%s, %s, %s, %s, %s)"
    row = next(
        db.execute(f"{insert} RETURNING {COLUMNS}", [new_id("tk"), club, hashed(secret), role, player])
    )
    return Token(*row), secret


def bearing(db: Connection, secret: str) -> Token | None:
    query = f"SELECT {COLUMNS} FROM tokens WHERE hash = %b AND revoked_at IS NULL"
    row = db.execute(query, [hashed(secret)]).fetchone()
    return Token(*row) if row else None


def listed(db: Connection, club: str, after: int, limit: int) -> list[Token]:
    query = f"SELECT {COLUMNS} FROM tokens WHERE club_id = %s AND serial > %s ORDER BY serial LIMIT %s"
    return [Token(*row) for row in db.execute(query, [club, after, limit])]


def by_id(db: Connection, ids: Iterable[str]) -> dict[str, Token]:
    rows = db.execute(f"SELECT {COLUMNS} FROM tokens WHERE id = ANY(%s)", [list(ids)])
    return {row[0]: Token(*row) for row in rows}


def revoke(db: Connection, club: str, token: str) -> bool:
    update = "UPDATE tokens SET revoked_at = coalesce(revoked_at, now()) WHERE club_id = %s AND id = %s"
    return bool(db.execute(update, [club, token]).rowcount)
