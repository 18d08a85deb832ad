"""Restoring a club from its backup, whole or not at all."""

from typing import BinaryIO, NamedTuple

import psycopg

from events.languages import message
from events.projections.rebuilding import rebuild
from events.refusal import Refusal
from events.store import log
from events.store.backups.reading import damaged, load
from events.store.codec import Damaged, GameMissing
from events.store.database import Connection
from events.store.tournaments import is_tournament


class Restored(NamedTuple):
    club_id: str
    name: str
    tables: int
    events: int


def restore(db: Connection, file: BinaryIO) -> Restored:
    try:
        with db.transaction():
            club = load(db, file)
            streams = log.of_club(db, club.id)
            if club.id not in streams:
                raise damaged(message("restoring.no_club_log"))
            tables = sum(not is_tournament(stream) for stream in streams) - 1
            return Restored(club.id, club.name, tables, sum(_rebuilt(db, s) for s in streams))
    except (psycopg.IntegrityError, psycopg.DataError) as error:
        raise damaged(message("restoring.refused", why=str(error).splitlines()[0])) from None


def _rebuilt(db: Connection, stream: str) -> int:
    """Rebuilding verifies the chain first."""
    try:
        return rebuild(db, stream)
    except GameMissing as missing:
        game = missing.refusal.extra["game"]
        needed = message("restoring.game_missing", game=game)
        raise Refusal(missing.refusal.code, needed, game=game) from None
    except Damaged as damage:
        raise damaged(message("restoring.altered", stream=stream, version=damage.version)) from None
