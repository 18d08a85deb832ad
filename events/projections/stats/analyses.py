"""Luck against skill, a hand at a time. It can take seconds, so no transaction is open meanwhile."""

import logging
from typing import Any, Literal, NamedTuple

import msgspec
from psycopg.types.json import Jsonb

from events.games.study import Analysis
from events.projections.stats.backlog import PENDING
from events.store.codec import decoder
from events.store.database import Connection
from events.table.hand import Hand
from events.table.log import Opening
from events.table.state import opened

Status = Literal["pending", "ready", "unavailable", "failed"]

# A hand that keeps killing its worker must not be tried for ever.
MOST_ATTEMPTS = 5

log = logging.getLogger(__name__)


class Claim(NamedTuple):
    table: str
    number: int
    attempts: int
    opening: dict[str, Any]
    # None if the hand has changed since it was counted.
    body: bytes | None


def analyse_next(db: Connection, board: int) -> bool:
    """The board's latest hand that awaits it; False if none does. One worker at a time may have a board."""
    if hand := claim(db, board):
        store(db, hand, *analysed(hand))
    return hand is not None


def claim(db: Connection, board: int) -> Claim | None:
    query = f"""
        UPDATE stats_hands s SET analysis_attempts = analysis_attempts + 1
        WHERE board = %(board)s AND place = (
            SELECT place FROM stats_hands WHERE board = %(board)s AND {PENDING} ORDER BY place DESC LIMIT 1
        )
        RETURNING table_id, number, analysis_attempts,
            (SELECT opening FROM tables WHERE id = s.table_id COLLATE "default"),
            (SELECT body FROM hands WHERE (table_id, number, version) = (s.table_id, s.number, s.version))
    """
    row = db.execute(query, {"board": board}).fetchone()
    return Claim(*row) if row else None


def analysed(hand: Claim) -> tuple[Status, Analysis | None]:
    if hand.body is None:
        return "unavailable", None
    if hand.attempts > MOST_ATTEMPTS:
        log.error("Hand %s of table %s was interrupted too often to be analysed", hand.number, hand.table)
        return "failed", None
    try:
        table = opened(msgspec.convert(hand.opening, Opening))
        analysis = table.game.analyse(decoder(Hand, table.game)(hand.body).transcript(table.rules))
    except Exception:
        log.exception("Hand %s of table %s cannot be analysed", hand.number, hand.table)
        return "failed", None
    return ("ready" if analysis else "unavailable"), analysis


def store(db: Connection, hand: Claim, status: Status, analysis: Analysis | None) -> None:
    """A hand that was counted afresh meanwhile has a new row, with no attempts, which this leaves alone."""
    update = """
        UPDATE stats_hands SET analysis_status = %s, analysis = %s
        WHERE table_id = %s AND number = %s AND analysis_attempts = %s
    """
    db.execute(update, [status, analysis and Jsonb(analysis), hand.table, hand.number, hand.attempts])


def read(db: Connection, table: str, hand: Hand) -> tuple[Status, Analysis | None]:
    """Of a scored hand as it now stands, and never of what it was before a correction."""
    query = """
        SELECT analysis_status, analysis FROM stats_hands WHERE table_id = %s AND number = %s AND version = %s
    """
    for status, analysis in db.execute(query, [table, hand.number, hand.version]):
        return status, analysis and msgspec.convert(analysis, Analysis)
    is_stopped = db.execute("SELECT FROM stats_stops WHERE table_id = %s", [table]).rowcount
    return ("failed" if is_stopped else "pending"), None
