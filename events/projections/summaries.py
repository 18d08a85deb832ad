"""A row for each table: what lists, club balances and statistics need without its history."""

from datetime import datetime
from typing import Any, Literal, NamedTuple

import msgspec

from events.fields import Player
from events.projections import history
from events.store.codec import encode
from events.store.database import Connection
from events.store.log import Stream
from events.store.writes import Write
from events.table.log import Opening
from events.table.timeline import Timeline

_COLUMNS = "id, club_id, game, label, unit, opening, players, hands, settled, cash, closed_at, hands_version"


class Summary(NamedTuple):
    id: str
    serial: int
    version: int
    label: str
    unit: Literal["points", "chips"]
    opening: Opening
    played_at: datetime
    players: list[Player]
    hands: int
    settled: dict[str, int]
    cash: dict[Player, int]
    closed_at: int | None


def row_of(stream: Stream, timeline: Timeline, hands: list[history.Row]) -> dict[str, Any]:
    """Every column that follows from the log alone. `hands` are the rows that are written with it."""
    table = timeline.table
    return {
        "id": stream.id,
        "club_id": stream.club_id,
        "game": table.game.name,
        "label": table.game.label(table.rules),
        "unit": table.game.unit(table.rules),
        "opening": table.opening,
        "players": table.position.seats.everyone,
        "hands": timeline.marks.hands,
        "settled": table.settled,
        "cash": table.position.chips.cash,
        "closed_at": timeline.marks.closed_at,
        "hands_version": max((hand.version for hand in hands), default=0),
    }


def write(row: dict[str, Any], opened_at: datetime) -> Write:
    """`opened_at` counts only while the opening is not yet in the log."""
    upsert = f"""
        INSERT INTO tables ({_COLUMNS}, played_at)
        SELECT {_COLUMNS},
            coalesce(%s, (SELECT recorded_at FROM events WHERE stream = id COLLATE "C" AND version = 1), %s)
        FROM json_populate_record(NULL::tables, %s::json)
        ON CONFLICT (id) DO UPDATE SET
            (label, unit, opening, played_at, players, hands, settled, cash, closed_at, hands_version) = (
                excluded.label, excluded.unit, excluded.opening, excluded.played_at, excluded.players,
                excluded.hands, excluded.settled, excluded.cash, excluded.closed_at,
                greatest(tables.hands_version, excluded.hands_version))
    """
    return Write(upsert, [row["opening"].played_at, opened_at, encode(row).decode()])


def of_club(
    db: Connection,
    club: str,
    *,
    game: str | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    before: int | None = None,
    limit: int | None = None,
) -> list[Summary]:
    """The latest opened first. `until` is exclusive, and `before` is a `serial`."""
    where = """
        tables.club_id = %s AND game = coalesce(%s, game) AND serial < coalesce(%s, serial + 1)
        AND played_at >= coalesce(%s, '-infinity'::timestamptz)
        AND played_at < coalesce(%s, 'infinity'::timestamptz)
        ORDER BY serial DESC LIMIT %s
    """
    return _read(db, where, [club, game, before, since, until, limit])


def find(db: Connection, table: str) -> Summary | None:
    return next(iter(_read(db, "id = %s", [table])), None)


def _read(db: Connection, where: str, values: list[object]) -> list[Summary]:
    query = f"""
        SELECT id, serial, version, label, unit, opening, played_at, players, hands, settled, cash, closed_at
        FROM tables JOIN streams USING (id) WHERE {where}
    """
    rows = (Summary(*row) for row in db.execute(query, values))
    return [row._replace(opening=msgspec.convert(row.opening, Opening)) for row in rows]
