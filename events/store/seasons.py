"""A club's seasons. Each only names a period, so changing one moves no money."""

from datetime import date
from typing import NamedTuple

import msgspec
from psycopg.types.json import Json

from events import stored
from events.languages import message
from events.refusal import Refusal
from events.store.database import Connection
from events.tournaments.championship import Scoring
from events.wire.names import folded

MOST_SEASONS = 500


class Season(NamedTuple):
    id: str
    name: str
    first_day: date
    last_day: date


def of_club(db: Connection, club: str) -> list[Season]:
    query = """
        SELECT id, name, first_day, last_day FROM seasons WHERE club_id = %s ORDER BY first_day DESC, serial
    """
    return [Season(*row) for row in db.execute(query, [club])]


def find(db: Connection, club: str, id_: str) -> Season:
    for season in of_club(db, club):
        if season.id == id_:
            return season
    raise Refusal("not_found", message("store.no_such_season"))


def save(db: Connection, club: str, season: Season) -> None:
    """Call it with the club held."""
    others = [other for other in of_club(db, club) if other.id != season.id]
    if season.last_day < season.first_day:
        raise Refusal("invalid_request", message("store.season_backwards"))
    if folded(season.name) in {folded(other.name) for other in others}:
        raise Refusal("name_taken", message("store.season_taken", name=season.name))
    if len(others) >= MOST_SEASONS:
        raise Refusal("too_many_seasons", message("store.most_seasons", most=MOST_SEASONS))
    upsert = """
        INSERT INTO seasons (club_id, id, name, first_day, last_day) VALUES (%s, %s, %s, %s, %s)
        ON CONFLICT (id) DO UPDATE
        SET (name, first_day, last_day) = (excluded.name, excluded.first_day, excluded.last_day)
    """
    db.execute(upsert, [club, *season])


def scoring(db: Connection, season: Season) -> Scoring:
    row = db.execute("SELECT championship FROM seasons WHERE id = %s", [season.id]).fetchone()
    return stored.converted(row[0], Scoring) if row and row[0] else Scoring()


def save_scoring(db: Connection, season: Season, chosen: Scoring) -> None:
    update = "UPDATE seasons SET championship = %s WHERE id = %s"
    db.execute(update, [Json(msgspec.to_builtins(chosen)), season.id])


def delete(db: Connection, season: Season) -> None:
    db.execute("DELETE FROM seasons WHERE id = %s", [season.id])
