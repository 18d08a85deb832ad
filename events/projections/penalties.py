"""The penalties that tournaments have given one player, or pardoned, as news for them."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from events.fields import Player
from events.store import log, recorders, tournaments
from events.store.database import Connection
from events.store.recorders import Recorder
from events.tournaments.log import TYPES, Pardoned, Penalised


class PenaltyNews(Struct):
    tournament_id: str
    tournament: str
    points: Annotated[int, Meta(description="Against the player, in the standings.")]
    pardoned: Annotated[bool, Meta(description="The news is that it was taken back.")]
    at: datetime
    by: Recorder
    reason: Annotated[str, Meta(description="Of the penalty.")]


def of_player(
    db: Connection, club: str, ids: list[Player], seen: dict[str, int], since: datetime
) -> tuple[list[PenaltyNews], dict[str, int]]:
    """The latest first, and the version of each tournament that was read."""
    query = """
        SELECT DISTINCT t.id, t.name FROM tournaments t JOIN events e ON e.stream = t.id COLLATE "C"
        WHERE club_id = %s AND type = %s AND recorded_at >= %s AND encode(body, 'escape') LIKE ANY(%s)
    """
    found, read = list[PenaltyNews](), dict[str, int]()
    for id_, name in db.execute(
        query, [club, TYPES[Penalised], since, [f"%{one}%" for one in ids]]
    ).fetchall():
        links, given = log.read(db, id_, types=[TYPES[Penalised], TYPES[Pardoned]]), dict[str, Penalised]()
        by, read[id_] = recorders.by_token(db, {link.recorder for link in links}), links[-1].version
        for link in links:
            event = tournaments.decoded(link)
            pardoned = isinstance(event, Pardoned)
            penalty = given[event.of] if pardoned else given.setdefault(event.id, event)
            if penalty.player in ids and link.version > seen.get(id_, 0):
                signed = (link.recorded_at, by[link.recorder], penalty.reason)
                found.append(PenaltyNews(id_, name, penalty.points, pardoned, *signed))
    return sorted(found, key=lambda one: one.at, reverse=True), read
