"""Clubs, and the house rules that they save under a name."""

from datetime import date, datetime
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from psycopg.types.json import Json

from events import days
from events.clubs.currencies import decimals
from events.languages import message
from events.refusal import Refusal
from events.store import log
from events.store.database import Connection, new_id
from events.wire.names import folded

MOST_PRESETS = 200
COLUMNS = "id, serial, name, currency, decimals, created_at, names_version, locked_through, time_zone"


class Club(NamedTuple):
    id: str
    serial: int
    name: str
    currency: str
    decimals: int
    created_at: datetime
    names_version: int
    locked_through: date | None
    time_zone: str

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def local(self, moment: datetime) -> datetime:
        return days.local(moment, self.zone)

    def dated(self, stored: datetime) -> datetime:
        """A time that somebody gave, as the log has it, by the club's clock. A bare date keeps its day."""
        return days.dated(stored, self.zone)

    def is_locked(self, time: datetime) -> bool:
        return bool(self.locked_through and self.local(time).date() <= self.locked_through)

    def require_unlocked(self, time: datetime) -> None:
        """Of anybody but an owner."""
        if self.is_locked(time):
            said = message("store.locked", through=self.locked_through, day=self.local(time).date())
            raise Refusal("period_locked", said)


class Preset(NamedTuple):
    id: str
    serial: int
    game: str
    name: str
    rules: dict[str, Any]


def create(db: Connection, name: str, currency: str, time_zone: str = "UTC") -> Club:
    """The club's own stream, for its payments, has the club's id."""
    insert = f"""
        INSERT INTO clubs (id, name, currency, decimals, time_zone) VALUES (%s, %s, %s, %s, %s)
        RETURNING {COLUMNS}
    """
    club = Club(*next(db.execute(insert, [new_id("cl"), name, currency, decimals(currency), time_zone])))
    log.create(db, club.id, club.id)
    return club


def find(db: Connection, club: str) -> Club | None:
    row = db.execute(f"SELECT {COLUMNS} FROM clubs WHERE id = %s", [club]).fetchone()
    return Club(*row) if row else None


def held(db: Connection, club: str, *, alone: bool = False) -> Club:
    """Its books cannot be locked until this transaction ends. `alone` waits for every write under way."""
    return Club(*next(db.execute(f"SELECT {COLUMNS} FROM held_club(%s, %s)", [club, alone])))


def listed(db: Connection, only: str | None, after: int, limit: int) -> list[Club]:
    query = (
        f"SELECT {COLUMNS} FROM clubs WHERE id = coalesce(%s, id) AND serial > %s ORDER BY serial LIMIT %s"
    )
    return [Club(*row) for row in db.execute(query, [only, after, limit])]


def rename(db: Connection, club: Club, name: str) -> Club:
    db.execute("UPDATE clubs SET name = %s WHERE id = %s", [name, club.id])
    return club._replace(name=name)


def move(db: Connection, club: Club, time_zone: str) -> Club:
    """Like a new name, a new zone changes what replies say, and so must change their ETags."""
    update = "UPDATE clubs SET time_zone = %s, names_version = names_version + 1 WHERE id = %s"
    db.execute(update, [time_zone, club.id])
    return club._replace(time_zone=time_zone)


def save_preset(db: Connection, club: str, game: str, name: str, rules: dict[str, Any]) -> Preset:
    """Replaces the club's preset of that name for that game, if it has one."""
    upsert = """
        INSERT INTO presets (id, club_id, game, name, folded, rules) VALUES (%s, %s, %s, %s, %s, %s)
        ON CONFLICT (club_id, game, folded) DO UPDATE SET name = excluded.name, rules = excluded.rules
        RETURNING id, serial, game, name, rules
    """
    preset = Preset(*next(db.execute(upsert, [new_id("pr"), club, game, name, folded(name), Json(rules)])))
    if len(presets(db, club)) > MOST_PRESETS:
        raise Refusal("too_many_presets", message("store.most_presets", most=MOST_PRESETS))
    return preset


def presets(db: Connection, club: str) -> list[Preset]:
    query = "SELECT id, serial, game, name, rules FROM presets WHERE club_id = %s ORDER BY serial"
    return [Preset(*row) for row in db.execute(query, [club])]


def preset_rules(db: Connection, club: str, game: str, name: str | None) -> dict[str, Any] | None:
    if name is None:
        return None
    query = "SELECT rules FROM presets WHERE club_id = %s AND game = %s AND folded = %s"
    row = db.execute(query, [club, game, folded(name)]).fetchone()
    return row[0] if row else None


def delete_preset(db: Connection, club: str, preset: str) -> bool:
    return bool(db.execute("DELETE FROM presets WHERE club_id = %s AND id = %s", [club, preset]).rowcount)
