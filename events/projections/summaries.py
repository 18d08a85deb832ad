"""A row for each table: what lists, club balances and statistics need without its history."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any, Literal, NamedTuple
from zoneinfo import ZoneInfo

import msgspec

from events import days
from events.clubs.reckoning import Amounts, Played, summed
from events.fields import Player
from events.ledger import money
from events.ledger.transfers import ACCOUNTS, HOUSE, POT, shares
from events.projections import history
from events.store.codec import encode
from events.store.database import Connection
from events.store.log import Stream
from events.store.writes import Write
from events.table.log import Opening
from events.table.timeline import Timeline
from events.table.winnings import games_won, results_by_count, winnings

_KEPT_UP = [
    *("label", "unit", "opening", "players", "hands"),
    *("settled", "cash", "won", "games", "by_count", "closed_at"),
]
_COLUMNS = ", ".join(["id", "club_id", "game", *_KEPT_UP, "hands_version"])
_EXCLUDED = ", ".join(f"{column} = excluded.{column}" for column in [*_KEPT_UP, "played_at"])
# The `hands_version` of a table that has results by count. No hand can have it, since it is the opening's.
_BY_COUNT = 1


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
    # None if its game was already gone when the upgrade that brought this column came to rebuild it.
    won: dict[str, int] | None
    closed_at: int | None
    games: dict[Player, int]


def row_of(stream: Stream, timeline: Timeline, hands: list[history.Row]) -> dict[str, Any]:
    """Every column that follows from the log alone. `hands` are the rows that are written with it."""
    table = timeline.table
    by_count = results_by_count(table)
    return {
        "id": stream.id,
        "club_id": stream.club_id,
        "game": table.game.name,
        "label": table.game.label(table.rules),
        "unit": table.game.unit(table.rules),
        "opening": table.opening,
        "players": table.position.seats.everyone,
        "hands": timeline.numbering.hands,
        "settled": table.scored_balances,
        "cash": table.position.chips.cash,
        "won": winnings(table).won,
        "games": games_won(table),
        "by_count": by_count,
        "closed_at": timeline.numbering.closed_at,
        "hands_version": max((hand.version for hand in hands), default=_BY_COUNT if by_count else 0),
    }


def write(row: dict[str, Any], opened_at: datetime) -> Write:
    """`opened_at` counts only while the opening is not yet in the log."""
    upsert = f"""
        INSERT INTO tables ({_COLUMNS}, played_at)
        SELECT {_COLUMNS},
            coalesce(%s, (SELECT recorded_at FROM events WHERE stream = id COLLATE "C" AND version = 1), %s)
        FROM json_populate_record(NULL::tables, %s::json)
        ON CONFLICT (id) DO UPDATE SET {_EXCLUDED},
            hands_version = greatest(nullif(tables.hands_version, {_BY_COUNT}), excluded.hands_version),
            -- Results by count have no versions, so the statistics start afresh when they change.
            counted_version = CASE WHEN coalesce(tables.by_count, excluded.by_count) IS NULL
                THEN tables.counted_version ELSE -1 END
    """
    return Write(upsert, [row["opening"].played_at, opened_at, encode(row).decode()])


class Bookmark(NamedTuple):
    """Where a list left off. It holds the time itself, since a correction may move that table meanwhile."""

    serial: int
    played_at: datetime

    @classmethod
    def at(cls, row: Summary) -> "Bookmark":
        return cls(row.serial, row.opening.played_at or row.played_at)


def of_club(
    db: Connection,
    club: str,
    *,
    game: str | None = None,
    players: list[Player] | None = None,
    closed: bool | None = None,
    in_tournament: bool | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
    before: Bookmark | None = None,
    limit: int | None = None,
    by_date: bool = False,
    withdrawn: bool = False,
) -> list[Summary]:
    """The latest opened first, or played. Any one of `players` sat at each, and `until` is exclusive."""
    where = """
        tables.club_id = %(club)s AND withdrawn = %(withdrawn)s AND game = coalesce(%(game)s, game)
        AND coalesce(players && %(players)s::text[], true)
        AND coalesce((closed_at IS NOT NULL) = %(closed)s, true)
        AND coalesce(EXISTS (SELECT FROM tournament_tables WHERE table_id = id) = %(in_tournament)s, true)
        AND played_at >= coalesce(%(since)s, '-infinity'::timestamptz)
        AND played_at < coalesce(%(until)s, 'infinity'::timestamptz)
    """
    earlier = (
        "AND (played_at, serial) < (%(played_at)s, %(serial)s)" if by_date else "AND serial < %(serial)s"
    )
    order = f"ORDER BY {'played_at DESC,' if by_date else ''} serial DESC LIMIT %(limit)s"
    first, last = days.widened(since, until)
    values: dict[str, object] = {
        "club": club,
        "withdrawn": withdrawn,
        "game": game,
        "players": players,
        "closed": closed,
        "in_tournament": in_tournament,
    }
    values |= {"since": first, "until": last, "limit": limit}
    found: list[Summary] = []
    # The query lets through some tables from just outside the period, so it may take several to fill a page.
    while True:
        rows = _read(
            db, f"{where} {earlier if before else ''} {order}", values | (before._asdict() if before else {})
        )
        found += [row for row in rows if days.within(row.played_at, since, until)]
        if limit is None or len(rows) < limit or len(found) >= limit:
            return found[:limit]
        before = Bookmark.at(rows[-1])


def among(db: Connection, tables: list[str]) -> list[Summary]:
    """In order of opening, but for any that are withdrawn."""
    return _read(db, "id = ANY(%(tables)s) AND NOT withdrawn ORDER BY serial", {"tables": tables})


def find(db: Connection, table: str) -> Summary | None:
    return next(iter(_read(db, "id = %(table)s", {"table": table})), None)


def _read(db: Connection, where: str, values: Mapping[str, object]) -> list[Summary]:
    query = f"""
        SELECT id, serial, version, label, unit, opening, played_at, players, hands, settled, cash, won,
            closed_at, games, (SELECT time_zone FROM clubs WHERE clubs.id = tables.club_id)
        FROM tables JOIN streams USING (id) WHERE {where}
    """
    return [_in_club_time(Summary(*row), ZoneInfo(zone)) for *row, zone in db.execute(query, values)]


def _in_club_time(row: Summary, zone: ZoneInfo) -> Summary:
    opening = msgspec.convert(row.opening, Opening)
    played_at = days.dated(opening.played_at, zone) if opening.played_at else days.local(row.played_at, zone)
    return row._replace(opening=opening, played_at=played_at)


def as_played(row: Summary) -> Played:
    won = _guessed(row) if row.won is None else row.won
    return Played(
        row.id, row.played_at, row.label, row.unit, row.opening, row.settled, row.cash, won, row.games
    )


def _guessed(row: Summary) -> Amounts:
    """As release 1.0.0 took it, from the totals alone, with the stored transfers standing in for the game."""
    pot = row.settled[POT]
    scores = summed([row.settled, {POT: -pot}, shares(pot, row.players)])
    scores = {party: score for party, score in scores.items() if score or party not in ACCOUNTS}
    from_house = row.unit == "points" and HOUSE in scores
    return money.owed(scores, from_house=from_house, low_wins=row.opening.rules.get("low_wins") is True)
