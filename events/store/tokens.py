"""Bearer tokens. A secret is random, and kept only as its hash."""

import hashlib
import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple

from events.fields import Player
from events.store.database import Connection, new_id

Role = Literal["owner", "recorder", "viewer"]
# Of a link that can be shown again: the code on every table, a member's own, or a scorer's.
Purpose = Literal["invitation", "member", "scorer"]

COLUMNS = (
    "id, serial, club_id, role, player_id, created_at, revoked_at, name, purpose, last_used_at, table_id"
)
# The first half of a two-part advisory key.
_LOCKS = int.from_bytes(b"link")


class Token(NamedTuple):
    id: str
    serial: int
    club_id: str
    role: Role
    player: Player | None
    created_at: datetime
    revoked_at: datetime | None
    name: str | None
    purpose: Purpose | None
    last_used_at: datetime | None
    table: str | None


def hashed(secret: str) -> bytes:
    # 256 random bits need no slow hash: there is nothing to guess from.
    return hashlib.sha256(secret.encode(errors="replace")).digest()


def issue(
    db: Connection, club: str, role: Role, player: Player | None, name: str | None = None
) -> tuple[Token, str]:
    return _insert(
        db, f"ck_{secrets.token_urlsafe(32)}", club_id=club, role=role, player_id=player, name=name
    )


def issue_once(
    db: Connection,
    club: str,
    askers_secret: str,
    purpose: Purpose,
    role: Role,
    player: Player | None,
    table: str | None = None,
) -> tuple[Token, str]:
    """The same token whenever the same bearer asks, until it is revoked.

    Its secret follows from theirs and a stored seed, so neither they nor the database can work it out alone.
    """
    db.execute("SELECT pg_advisory_xact_lock(%s, hashtext(%s))", [_LOCKS, club])
    query = f"""
        SELECT seed, hash, {COLUMNS} FROM tokens WHERE club_id = %s AND coalesce(player_id, '') = %s
        AND seed IS NOT NULL AND purpose = %s AND role = %s AND revoked_at IS NULL
        AND table_id IS NOT DISTINCT FROM %s
    """
    for seed, hash_, *row in db.execute(query, [club, player or "", purpose, role, table]):
        if hashed(secret := _derived(askers_secret, seed)) == hash_:
            return Token(*row), secret
    seed = secrets.token_bytes(32)
    secret = _derived(askers_secret, seed)
    return _insert(
        db, secret, club_id=club, role=role, player_id=player, purpose=purpose, seed=seed, table_id=table
    )


def _derived(askers_secret: str, seed: bytes) -> str:
    # The secret is the message: as a long key, HMAC would use its SHA-256, which the database holds.
    digest = hmac.digest(seed, askers_secret.encode(errors="replace"), "sha256")
    return f"ck_{urlsafe_b64encode(digest).decode().rstrip('=')}"


def _insert(db: Connection, secret: str, **columns: object) -> tuple[Token, str]:
    columns |= {"id": new_id("tk"), "hash": hashed(secret)}
    insert = f"INSERT INTO tokens ({', '.join(columns)}) VALUES ({', '.join(['%s'] * len(columns))})"
    return Token(*next(db.execute(f"{insert} RETURNING {COLUMNS}", list(columns.values())))), secret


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


def rename(db: Connection, club: str, token: str, name: str | None) -> Token | None:
    update = f"UPDATE tokens SET name = %s WHERE club_id = %s AND id = %s RETURNING {COLUMNS}"
    row = db.execute(update, [name, club, token]).fetchone()
    return Token(*row) if row else None


def mark_used(db: Connection, ids: list[str]) -> None:
    """To within a few minutes, so that however many processes note a token, it is seldom written."""
    update = """
        UPDATE tokens SET last_used_at = now() WHERE id IN (
            SELECT id FROM tokens WHERE id = ANY(%s)
            AND coalesce(last_used_at, '-infinity') < now() - interval '4 minutes'
            FOR NO KEY UPDATE SKIP LOCKED
        )
    """
    db.execute(update, [ids])


def revoke(db: Connection, club: str, token: str) -> bool:
    update = "UPDATE tokens SET revoked_at = coalesce(revoked_at, now()) WHERE club_id = %s AND id = %s"
    return bool(db.execute(update, [club, token]).rowcount)


def revoked(db: Connection, club: str) -> frozenset[str]:
    query = "SELECT id FROM tokens WHERE club_id = %s AND revoked_at IS NOT NULL"
    return frozenset(token for (token,) in db.execute(query, [club]))
