"""Keeping statistics up, in steps so short that a worker can look for a job between any two."""

import logging
import os
import random
import socket
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

import psycopg

from events.projections.stats import analyses, backlog, counting, rating
from events.store.database import Connection

T = TypeVar("T")

# A step starts no further table or hand after this.
STEP_SECONDS = 0.2
TABLES_A_STEP = 100

# The first half of a two-part advisory key, which keeps these locks apart from any others.
_CLUBS, _BOARDS, _LANES = range(0x73746100, 0x73746103)

log = logging.getLogger(__name__)


def is_behind(db: Connection) -> bool:
    return bool(backlog.clubs_behind(db) or backlog.boards_to_analyse(db))


def steps(db: Connection) -> Iterator[bool]:
    """Takes a step for each True that it yields, going round the clubs until none has a backlog left.

    Hands that end meanwhile wait for the next call, so a busy evening is counted in batches.
    """
    has_more = True
    while has_more:
        has_more = False
        clubs = backlog.clubs_behind(db)
        for club in random.sample(clubs, len(clubs)):
            has_more |= _guarded(count_and_rate, db, club)
            yield True
        if boards := backlog.boards_to_analyse(db):
            has_more |= _guarded(analyse, db, boards)
            yield True


def count_and_rate(db: Connection, club: str) -> bool:
    """Whether the club has more to do. If another worker has the club, that is for the other to say."""
    with _lock(db, _CLUBS, club) as is_ours:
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
    with _lock(db, _LANES, f"{socket.gethostname()} {os.getppid()}") as has_lane:
        for board in random.sample(boards, len(boards)) if has_lane else ():
            with _lock(db, _BOARDS, str(board)) as is_ours:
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
    except psycopg.OperationalError:
        raise
    except Exception:
        log.exception("Statistics failed for %s", subject)
        return False
    finally:
        if not db.closed:
            db.execute("RESET synchronous_commit")


@contextmanager
def _lock(db: Connection, kind: int, name: str) -> Iterator[bool]:
    """Never waits. PostgreSQL frees it if the worker dies."""
    (is_ours,) = next(db.execute("SELECT pg_try_advisory_lock(%s, hashtext(%s))", [kind, name]))
    try:
        yield is_ours
    finally:
        if is_ours and not db.closed:
            db.execute("SELECT pg_advisory_unlock(%s, hashtext(%s))", [kind, name])
