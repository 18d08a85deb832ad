"""Keeping statistics and balances up, in steps so short that a worker can look for a job between any two."""

import logging
import random
import time
from collections.abc import Callable, Iterator
from typing import TypeVar

from events.projections import totals
from events.projections.stats import analyses, backlog, counting, rating
from events.store.database import Connection
from events.store.troubles import TROUBLES
from workers.locks import ANALYSING, BOARDS, CLUBS, lane, lock

T = TypeVar("T")

# A step starts no further table or hand after this.
STEP_SECONDS = 0.2
TABLES_A_STEP = 100

log = logging.getLogger(__name__)


def is_behind(db: Connection) -> bool:
    return bool(backlog.clubs_behind(db) or backlog.boards_to_analyse(db) or totals.clubs_behind(db))


def steps(db: Connection) -> Iterator[bool]:
    """Takes a step for each True that it yields, going round the clubs until none has a backlog left.

    Hands that end meanwhile wait for the next call, so a busy evening is counted in batches.
    """
    has_more = True
    while has_more:
        has_more = False
        for club in totals.clubs_behind(db):
            has_more |= _guarded(totals.catch_up, db, club)
            yield True
        clubs = backlog.clubs_behind(db)
        for club in random.sample(clubs, len(clubs)):
            has_more |= _guarded(count_and_rate, db, club)
            yield True
        if boards := backlog.boards_to_analyse(db):
            has_more |= _guarded(analyse, db, boards)
            yield True


def count_and_rate(db: Connection, club: str) -> bool:
    """Whether the club has more to do. If another worker has the club, that is for the other to say."""
    with lock(db, CLUBS, club) as is_ours:
        if not is_ours:
            return False
        tables, ends = counting.tables_behind(db, club, TABLES_A_STEP), time.monotonic() + STEP_SECONDS
        has_more = len(tables) == TABLES_A_STEP
        while tables and time.monotonic() < ends:
            has_more |= counting.count(db, tables.pop(0))

        rating.follow_merges(db, club)
        boards = rating.boards_to_rate(db, club, mid_backlog=has_more or bool(tables))
        ends = time.monotonic() + STEP_SECONDS
        while boards and time.monotonic() < ends:
            has_more |= rating.rate(db, boards.pop(0))
        return has_more or bool(tables or boards)


def analyse(db: Connection, boards: list[int]) -> bool:
    """Whether it analysed anything. One process of a worker does so at a time: the rest stay free."""
    with lane(db, ANALYSING, 1) as has_lane:
        for board in random.sample(boards, len(boards)) if has_lane else ():
            with lock(db, BOARDS, str(board)) as is_ours:
                ends = time.monotonic() + STEP_SECONDS
                while is_ours and analyses.analyse_next(db, board) and time.monotonic() < ends:
                    pass
                if is_ours:
                    return True
    return False


def _guarded(step: Callable[[Connection, T], bool], db: Connection, subject: T) -> bool:
    """One club's trouble is no reason to neglect the others."""
    # A table's row is then not held while the disk catches up, and what a crash loses is counted again.
    db.execute("SET synchronous_commit = off")
    try:
        return step(db, subject)
    except TROUBLES:
        raise
    except Exception:
        log.exception("Statistics failed for %s", subject)
        return False
    finally:
        if not db.closed:
            db.execute("RESET synchronous_commit")
