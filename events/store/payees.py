"""Players' IBANs and payment links. A trigger erases them when a player is anonymised or merged away."""

from datetime import datetime
from typing import NamedTuple

from events.fields import Player
from events.store.database import Connection


class Payee(NamedTuple):
    player_id: Player
    iban: str | None
    holder: str | None
    link: str | None
    changed_at: datetime
    by_themselves: bool


_COLUMNS = ", ".join(Payee._fields)


def find(db: Connection, player: Player) -> Payee | None:
    row = db.execute(f"SELECT {_COLUMNS} FROM payees WHERE player_id = %s", [player]).fetchone()
    return Payee(*row) if row else None


def among(db: Connection, players: list[Player]) -> list[Payee]:
    query = f"SELECT {_COLUMNS} FROM payees WHERE player_id = ANY(%s) AND coalesce(iban, link) IS NOT NULL"
    return [Payee(*row) for row in db.execute(query, [players])]


def save(db: Connection, club: str, payee: Payee) -> None:
    db.execute("DELETE FROM payees WHERE player_id = %s", [payee.player_id])
    db.execute(
        f"INSERT INTO payees (club_id, {_COLUMNS}) VALUES (%s, %s, %s, %s, %s, %s, %s)", [club, *payee]
    )
