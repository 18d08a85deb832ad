"""Restoring a club from its backup, whole or not at all."""

from typing import BinaryIO, NamedTuple

import psycopg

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
                raise damaged("it lacks the club's own log")
            tables = sum(not is_tournament(stream) for stream in streams) - 1
            return Restored(club.id, club.name, tables, sum(_rebuilt(db, s) for s in streams))
    except (psycopg.IntegrityError, psycopg.DataError) as error:
        raise damaged(f"the database refuses it ({str(error).splitlines()[0]})") from None


def _rebuilt(db: Connection, stream: str) -> int:
    """Rebuilding verifies the chain first."""
    try:
        return rebuild(db, stream)
    except GameMissing as missing:
        game = missing.refusal.extra["game"]
        needed = f"This backup has a table of {game!r}. Install that game here, and restore it again."
        raise Refusal(missing.refusal.code, needed, game=game) from None
    except Damaged as damage:
        raise damaged(
            f"in {stream}, event {damage.version} is altered, missing or from a newer release"
        ) from None
