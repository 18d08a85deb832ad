"""Jobs, as rows. A worker owns one by an advisory lock, which PostgreSQL frees if the worker dies."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

import msgspec

from events.languages import message, spoken
from events.refusal import Refusal
from events.store.database import Connection, new_id

Status = Literal["queued", "running", "done", "failed"]

MOST_WAITING = 100
DAYS_KEPT = 30

_UNFINISHED = "status IN ('queued', 'running')"
_READY = f"{_UNFINISHED} AND parts_left = 0"
# The first half of a two-part advisory key, which keeps these locks apart from any others.
_LOCKS = 0x6A6F62
_QUOTE_NOTHING = ("type", "title", "status", "code", "line", "action", "amount")

log = logging.getLogger(__name__)


class Job(NamedTuple):
    id: str
    club_id: str | None
    kind: str
    status: Status
    progress: float
    result: bytes | None
    viewers_result: bytes | None


class Claim(NamedTuple):
    id: str
    club_id: str | None
    kind: str
    arguments: bytes
    attempts: int
    # None until the job has fanned out.
    parts: int | None
    language: str


class Backlog(NamedTuple):
    queued: int
    running: int
    oldest_seconds: float


def submit(db: Connection, club: str | None, kind: str, arguments: bytes) -> str:
    """Asking again for a job that has not started gives that same job."""
    waiting = f"""
        SELECT id, status = 'queued' AND kind = %s AND arguments = %b AND language = %s FROM jobs
        WHERE {_UNFINISHED} AND parent_id IS NULL AND club_id IS NOT DISTINCT FROM %s
    """
    rows = db.execute(waiting, [kind, arguments, spoken(), club]).fetchall()
    for job in (job for job, same in rows if same):
        # The lock keeps it from starting before this transaction's events can be seen.
        if db.execute("SELECT FROM jobs WHERE id = %s AND status = 'queued' FOR SHARE", [job]).rowcount:
            return str(job)
    if len(rows) >= MOST_WAITING:
        raise Refusal("too_many_jobs", message("job.too_many", most=MOST_WAITING))
    insert = "INSERT INTO jobs (id, club_id, kind, arguments, language) VALUES (%s, %s, %s, %b, %s)"
    db.execute(insert, [job := new_id("jb"), club, kind, arguments, spoken()])
    # It leads from a request's id to the worker's lines.
    log.info("job submitted", extra={"job_id": job, "kind": kind})
    return job


def find(db: Connection, job: str) -> Job | None:
    query = "SELECT id, club_id, kind, status, progress, result, viewers_result FROM jobs WHERE id = %s"
    row = db.execute(query, [job]).fetchone()
    return Job(*row) if row else None


def backlog(db: Connection) -> Backlog:
    """Leaves out a job that is waiting for its parts, which are counted instead."""
    query = f"""
        SELECT count(*) FILTER (WHERE status = 'queued'), count(*) FILTER (WHERE status = 'running'),
            coalesce(extract(epoch FROM now() - min(created_at)), 0)::float
        FROM jobs WHERE {_READY}
    """
    return Backlog(*next(db.execute(query)))


def count_unclaimed(db: Connection, at_most: int) -> int:
    """Those that are queued, or whose worker is gone."""
    query = f"""
        SELECT count(*) FROM (
            SELECT FROM jobs WHERE {_READY} AND (status = 'queued' OR serial %% 2147483647 NOT IN (
                SELECT objid::bigint FROM pg_locks WHERE locktype = 'advisory' AND classid = {_LOCKS}
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
            )) LIMIT %s
        ) ready
    """
    return int(next(db.execute(query, [at_most]))[0])


@contextmanager
def claimed(
    db: Connection, only: Sequence[str] | None = None, in_order: Sequence[str] = ()
) -> Iterator[Claim | None]:
    """A job that no living worker has, of any kind or `only` of some. Clubs take turns.

    Parts come last, so a fan-out never delays a dispute. A club's jobs of the kinds `in_order` run singly.
    """
    ready = f"""
        SELECT id, (serial %% 2147483647)::int FROM jobs j
        WHERE {_READY} AND coalesce(kind = ANY(%(only)s), true) AND NOT (kind = ANY(%(in_order)s) AND EXISTS (
            SELECT FROM jobs WHERE {_UNFINISHED} AND parent_id IS NULL
            AND club_id = j.club_id AND serial < j.serial AND kind = ANY(%(in_order)s)
        ))
        ORDER BY parent_id IS NOT NULL,
            row_number() OVER (PARTITION BY club_id, parent_id IS NOT NULL ORDER BY serial), serial
        LIMIT 100
    """
    kinds = {"only": only and list(only), "in_order": list(in_order)}
    start = f"""
        UPDATE jobs SET status = 'running', attempts = attempts + 1 WHERE id = %s AND {_READY}
        RETURNING id, club_id, kind, arguments, attempts, parts, language
    """
    for job, lock in db.execute(ready, kinds).fetchall():
        if next(db.execute("SELECT pg_try_advisory_lock(%s, %s)", [_LOCKS, lock]))[0]:
            try:
                if row := db.execute(start, [job]).fetchone():
                    yield Claim(*row)
                    return
            finally:
                if not db.closed:
                    db.execute("SELECT pg_advisory_unlock(%s, %s)", [_LOCKS, lock])
    yield None


def report_progress(db: Connection, job: str, progress: float) -> None:
    db.execute("UPDATE jobs SET progress = %s WHERE id = %s AND status = 'running'", [progress, job])


def fan_out(db: Connection, job: Claim, kind: str, parts: Sequence[bytes]) -> None:
    insert = """
        INSERT INTO jobs (id, club_id, kind, arguments, parent_id, language) VALUES (%s, %s, %s, %b, %s, %s)
    """
    rows = [(new_id("jb"), job.club_id, kind, part, job.id, job.language) for part in parts]
    db.cursor().executemany(insert, rows)
    db.execute("UPDATE jobs SET parts = %s, parts_left = %s WHERE id = %s", [len(parts), len(parts), job.id])


def parts_of(db: Connection, job: str) -> list[tuple[Status, bytes]]:
    return db.execute(
        "SELECT status, result FROM jobs WHERE parent_id = %s ORDER BY serial", [job]
    ).fetchall()


def finish(
    db: Connection, job: str, status: Status, result: bytes, viewers_result: bytes | None = None
) -> None:
    """The arguments go, since an import's hold names."""
    update = """
        WITH finished AS (
            UPDATE jobs SET status = %s, progress = 1, result = %b, viewers_result = %b, arguments = NULL
            WHERE id = %s RETURNING parent_id
        )
        UPDATE jobs SET parts_left = parts_left - 1, progress = (parts - parts_left + 1.0) / (parts + 1)
        WHERE id = (SELECT parent_id FROM finished)
    """
    db.execute(update, [status, result, viewers_result, job])
    db.execute("DELETE FROM jobs WHERE parent_id = %s", [job])


def forget_what_failures_quote(db: Connection, club: str) -> None:
    """A problem may quote a sheet, and so a name in any spelling."""
    failed = "SELECT id, result FROM jobs WHERE club_id = %s AND status = 'failed' AND kind = 'import'"
    for job, result in db.execute(failed, [club]).fetchall():
        problem = msgspec.json.decode(result)
        kept = {name: problem[name] for name in problem if name in _QUOTE_NOTHING}
        kept["detail"] = str(message("job.reason_erased"))
        db.execute("UPDATE jobs SET result = %b WHERE id = %s", [msgspec.json.encode(kept), job])


def forget_the_old(db: Connection) -> None:
    old = "created_at < now() - make_interval(days => %s)"
    db.execute(f"DELETE FROM jobs WHERE NOT {_UNFINISHED} AND parent_id IS NULL AND {old}", [DAYS_KEPT])
