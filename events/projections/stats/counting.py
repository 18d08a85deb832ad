"""Replacing the scores and facts of the hands that have changed at a table.

The caller sees to it that one worker at a time counts and rates for a club.
"""

import logging
from typing import NamedTuple
from zoneinfo import ZoneInfo

import msgspec
from msgspec.structs import astuple, replace
from psycopg.types.json import Jsonb

from events.projections import summaries
from events.projections.stats import rating, reading
from events.projections.stats.backlog import BEHIND
from events.stats.hands import NO_HAND, Board, Counted, as_one_hand, board_of, counted, has_analysis, place_at
from events.store.codec import decoder
from events.store.database import Connection, one_snapshot
from events.table.hand import Hand
from events.table.log import Opening
from events.table.opening import is_playable
from events.table.state import Table, opened
from events.wire.names import folded

HANDS_AT_ONCE = 1_000

log = logging.getLogger(__name__)


class _Changed(NamedTuple):
    number: int
    version: int
    status: str
    body: bytes


class Recount(NamedTuple):
    """What was read of a table at one moment, and what its changed hands count for."""

    table: str
    club: str
    # The checkpoint as it was found, and as it is to be.
    since: int
    through: int
    replaced: list[int]
    hands: list[Counted]
    state: Table | None
    # The hand that could not be counted.
    stopped_at: _Changed | None


def tables_behind(db: Connection, club: str, limit: int) -> list[str]:
    """The latest played first, so that tonight's hands do not wait for an import of past years."""
    query = f"SELECT id FROM tables WHERE club_id = %s AND {BEHIND} ORDER BY played_at DESC LIMIT %s"
    return [table for (table,) in db.execute(query, [club, limit])]


def start_again(db: Connection, club: str) -> None:
    """As after a rebuild. In another time zone, a bare date has another place in the order of play."""
    db.execute("UPDATE tables SET counted_version = -1 WHERE club_id = %s", [club])


def count(db: Connection, table: str) -> bool:
    """Whether the table has still more hands to count."""
    recount = recount_of(db, table)
    if recount:
        store(db, recount)
    return bool(recount and len(recount.replaced) >= HANDS_AT_ONCE)


def recount_of(db: Connection, table: str) -> Recount | None:
    # A rebuild sets the checkpoint back to -1. Moving it first lets `store` tell that one came between.
    # At -2 even a table with no hands is still behind, should this worker die.
    db.execute("UPDATE tables SET counted_version = -2 WHERE id = %s AND counted_version = -1", [table])
    about = """
        SELECT t.club_id, serial, opening, greatest(t.counted_version, 0), hands_version, s.counted_version,
            by_count, withdrawn, (SELECT time_zone FROM clubs WHERE clubs.id = t.club_id)
        FROM tables t JOIN streams USING (id) LEFT JOIN stats_stops s ON table_id = id WHERE id = %s
    """
    # One correction gives many hands the same version, and a checkpoint cannot fall among them.
    changes = """
        SELECT number, version, status, body FROM hands WHERE table_id = %s AND version > least(%s, %s::int)
        ORDER BY version FETCH FIRST (%s) ROWS WITH TIES
    """
    with one_snapshot(db):
        if not (row := db.execute(about, [table]).fetchone()):
            return None
        club, serial, opening, since, latest, stopped_since, by_count, withdrawn, zone = row
        if withdrawn:
            return Recount(table, club, since, latest, [], [], None, None)
        summary = summaries.find(db, table) if by_count else None
        rows = db.execute(changes, [table, since, stopped_since, HANDS_AT_ONCE], binary=True)
        changed = sorted((_Changed(*row) for row in rows), key=lambda hand: (hand.version, hand.number))

    state: Table | None = None
    replaced: list[int] = []
    hands: list[Counted] = []
    if summary and is_playable(summary.opening):
        state = opened(summary.opening)
        replaced.append(NO_HAND)
        hands.append(as_one_hand(state.game, state.rules, by_count, place_at(summary.played_at, serial)))
    for hand in changed:
        try:
            if hand.status == "scored":
                state = state or opened(msgspec.convert(opening, Opening))
                played = decoder(Hand, state.game)(hand.body)
                hands.append(counted(state.game, state.rules, played, serial, ZoneInfo(zone)))
        except Exception:
            log.exception("Hand %s of table %s cannot be counted", hand.number, table)
            return Recount(table, club, since, latest, replaced, hands, state, hand)
        replaced.append(hand.number)
    through = changed[-1].version if len(changed) >= HANDS_AT_ONCE else latest
    return Recount(table, club, since, through, replaced, hands, state, None)


def store(db: Connection, recount: Recount) -> None:
    with db.transaction():
        _forget(db, recount.table, recount.replaced if recount.since else None)
        if recount.state and recount.hands:
            _insert(db, recount, recount.state)
        db.execute("DELETE FROM stats_stops WHERE table_id = %s", [recount.table])
        if hand := recount.stopped_at:
            stop = [recount.table, recount.club, hand.number, hand.version - 1]
            db.execute("INSERT INTO stats_stops VALUES (%s, %s, %s, %s)", stop)
        # Last of all, since recording needs this row too.
        advance = """
            UPDATE tables SET counted_version = %s
            WHERE id = %s AND counted_version <> -1 AND greatest(counted_version, 0) = %s
        """
        db.execute(advance, [recount.through, recount.table, recount.since])


def _forget(db: Connection, table: str, numbers: list[int] | None) -> None:
    """With None, every hand of the table."""
    which = "" if numbers is None else "AND number = ANY(%(numbers)s)"
    delete = f"DELETE FROM stats_hands WHERE table_id = %(table)s {which} RETURNING board, place"
    places: dict[int, list[bytes]] = {}
    for board, place in db.execute(delete, {"table": table, "numbers": numbers}).fetchall():
        places.setdefault(board, []).append(place)
    for board, gone in places.items():
        delete = "DELETE FROM stats_scores WHERE board = %s AND place = ANY(%s)"
        db.execute(delete, [board, gone], prepare=False)
        rating.unsettle(db, board, min(gone))


def _insert(db: Connection, recount: Recount, state: Table) -> None:
    board = _board_id(db, recount.club, board_of(state.game, state.rules))
    columns = "board, place, table_id, number, version, size, facts, analysis_status"
    with db.cursor().copy(f"COPY stats_hands ({columns}) FROM STDIN") as copy:
        for h in recount.hands:
            analysis = "pending" if has_analysis(state.game) and h.number != NO_HAND else "unavailable"
            copy.write_row(
                (board, h.place, recount.table, h.number, h.version, len(h.scores), Jsonb(h.facts), analysis)
            )
    columns = "board, place, player, size, score, result, team"
    with db.cursor().copy(f"COPY stats_scores ({columns}) FROM STDIN") as copy:
        for h in recount.hands:
            for player, score in h.scores.items():
                result, team = h.results[player], h.teams.get(player)
                copy.write_row((board, h.place, player, len(h.scores), score, result, team))
    rating.unsettle(db, board, min(hand.place for hand in recount.hands))


def _board_id(db: Connection, club: str, board: Board) -> int:
    """A game's name is the same in any letter case, and its board has the spelling that was counted first."""
    for id_, other in sorted(reading.boards(db, club).items()):
        if replace(other, label=folded(other.label)) == replace(board, label=folded(board.label)):
            return id_
    columns = "club_id, game, label, unit, low_wins"
    insert = f"INSERT INTO stats_boards ({columns}) VALUES (%s, %s, %s, %s, %s) RETURNING id"
    return int(next(db.execute(insert, [club, *astuple(board)]))[0])
