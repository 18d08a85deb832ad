"""Finding a club's remittances, each with its latest answer."""

from collections.abc import Collection, Mapping
from datetime import datetime

from events.clubs.log import Answer, Event, Remittance
from events.clubs.remittances import Remitted
from events.fields import Account
from events.projections.entries import LINK, decoded
from events.store.chain import Link
from events.store.database import Connection
from events.store.log import LAST


def find(db: Connection, club: str, remittance: str) -> Remitted | None:
    return next(iter(_read(db, club, "r.id = %s", [remittance])), None)


def waiting(db: Connection, club: str, payer: Collection[Account]) -> list[Remitted]:
    """The earliest first. `payer` has every id of one person."""
    return _read(db, club, "waiting AND payer = ANY(%s) ORDER BY r.version", [list(payer)])


def latest(
    db: Connection,
    club: str,
    *,
    party: Collection[Account] | None = None,
    is_waiting: bool | None = None,
    before: int = LAST,
    limit: int,
) -> list[Remitted]:
    where = """
        coalesce(ARRAY[payer, payee] && %s::text[], true) AND waiting = coalesce(%s, waiting)
        AND r.version < %s ORDER BY r.version DESC LIMIT %s
    """
    return _read(db, club, where, [party and list(party), is_waiting, before, limit])


def count_since(db: Connection, club: str, payer: Account, since: datetime) -> int:
    query = """
        SELECT count(*) FROM remittances r JOIN events e ON (e.stream, e.version) = (r.club_id, r.version)
        WHERE club_id = %s AND payer = %s AND recorded_at > %s
    """
    return int(next(db.execute(query, [club, payer, since]))[0])


def are_sound(db: Connection, club: str, events: Mapping[int, Event]) -> bool:
    answers = {e.of: (version, e.reply == "reopen") for version, e in events.items() if isinstance(e, Answer)}
    due = {
        (version, e.id, e.source, e.target, *answers.get(e.id, (None, True)))
        for version, e in events.items()
        if isinstance(e, Remittance)
    }
    query = "SELECT version, id, payer, payee, answer, waiting FROM remittances WHERE club_id = %s"
    return due == set(db.execute(query, [club]))


def _read(db: Connection, club: str, where: str, values: list[object]) -> list[Remitted]:
    query = f"""
        SELECT {LINK.format("e")}, {LINK.format("a")}
        FROM remittances r JOIN events e ON (e.stream, e.version) = (r.club_id, r.version)
        LEFT JOIN events a ON (a.stream, a.version) = (r.club_id, r.answer)
        WHERE r.club_id = %s AND {where}
    """
    width, found = len(Link._fields), []
    for row in db.execute(query, [club, *values], binary=True, prepare=False):
        made, answered = Link(*row[:width]), Link(*row[width:])
        answer = decoded(answered) if answered.version else None
        found.append(Remitted(made.version, decoded(made), made.recorded_at, answer, answered.recorded_at))
    return found
