"""Running whichever job is next."""

import logging
import time
from contextlib import ExitStack, nullcontext
from functools import cache

import msgspec

from events.languages import message, speaking
from events.refusal import Refusal
from events.store import jobs
from events.store.codec import Damaged, GameMissing
from events.store.database import Connection, connect
from events.store.jobs import Claim
from events.store.troubles import TROUBLES, cause_of, unavailable
from events.wire.documents import encoded
from events.wire.problems import problem
from workers.audits import AuditClub, AuditTable, AuditTables
from workers.imports import Import, ReverseImport
from workers.jobs import FanOut, Run, Task, TwoResults
from workers.rebuilds import Rebuild, RebuildStreams
from workers.restorations import Restore
from workers.what_if import WhatIf

TASKS: dict[str, type[Task]] = {
    task.kind: task
    for task in (
        AuditTable,
        AuditTables,
        AuditClub,
        Rebuild,
        RebuildStreams,
        WhatIf,
        Restore,
        Import,
        ReverseImport,
    )
}
# Somebody at a table is waiting for these, and they take moments.
SHORT = (AuditTable.kind,)
# A job that keeps killing its worker must not be tried for ever.
MOST_ATTEMPTS = 10

log = logging.getLogger(__name__)


def run_next_job(db: Connection, database_url: str, *, only_short: bool = False) -> bool:
    """False if there was none. If the database is in trouble, the job is left for the next attempt."""
    # An atomic job holds its club, so a second would only sit waiting in a process.
    in_order = [kind for kind, task in TASKS.items() if task.atomic]
    with jobs.claimed(db, SHORT if only_short else None, in_order) as job, ExitStack() as stack:
        if job is None:
            return False
        stack.enter_context(speaking(job.language))
        aside = cache(lambda: stack.enter_context(connect(database_url)))
        about, started = {"job_id": job.id, "kind": job.kind, "attempt": job.attempts}, time.monotonic()
        log.info("job started", extra=about)
        try:
            _run(job, Run(db, job.club_id, lambda done: jobs.report_progress(aside(), job.id, done), job.id))
        except Exception as error:
            if isinstance(error, TROUBLES) and (db.closed or job.attempts < MOST_ATTEMPTS):
                if not db.closed:
                    # Or a disk that is full for ten seconds would use up every attempt.
                    time.sleep(job.attempts)
                raise
            refusal = _as_refusal(job, error)
            with db.transaction():
                jobs.finish(db, job.id, "failed", encoded(problem(refusal)))
            # Only the code: the detail may quote a sheet.
            log.info("job failed", extra=about | {"code": refusal.code})
        else:
            log.info("job ran", extra=about | {"ms": round(1_000 * (time.monotonic() - started))})
        return True


def _run(job: Claim, run: Run) -> None:
    if job.attempts > MOST_ATTEMPTS:
        raise Refusal("job_abandoned", message("job.abandoned", times=MOST_ATTEMPTS))
    db, task = run.db, msgspec.json.decode(job.arguments, type=TASKS[job.kind])
    with db.transaction() if task.atomic else nullcontext():
        outcome = task.run(run) if job.parts is None else task.gather(run, _results_of_parts(db, job))
        if isinstance(outcome, FanOut) and not outcome.parts:
            outcome = task.gather(run, [])
        with db.transaction():
            if isinstance(outcome, FanOut):
                jobs.fan_out(db, job, outcome.parts[0].kind, [encoded(part) for part in outcome.parts])
            elif isinstance(outcome, TwoResults):
                jobs.finish(db, job.id, "done", encoded(outcome.result), encoded(outcome.for_viewers))
            else:
                jobs.finish(db, job.id, "done", encoded(outcome))


def _results_of_parts(db: Connection, job: Claim) -> list[bytes]:
    parts = jobs.parts_of(db, job.id)
    for status, result in parts:
        if status == "failed":
            failure = msgspec.json.decode(result)
            raise Refusal(failure["code"], failure["detail"])
    return [result for _, result in parts]


def _as_refusal(job: Claim, error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, TROUBLES):
        return unavailable(cause_of(error))
    if isinstance(error, GameMissing):
        return error.refusal
    if isinstance(error, Damaged):
        return Refusal("damaged_log", str(error))
    log.error("Job %s (%s) failed", job.id, job.kind, exc_info=error, extra={"job_id": job.id})
    return Refusal("internal_error", message("job.failed", job=job.id))
