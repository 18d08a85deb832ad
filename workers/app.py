"""The Celery app: `casekeeper worker` runs it."""

import logging
import os
import time
from threading import Thread

import psycopg
from celery.signals import worker_process_init, worker_ready

from events.store import jobs, replies
from events.store.database import connect
from events.store.troubles import TROUBLES, cause_of, explained
from workers import statistics
from workers.broker import WORK, celery_on, wake
from workers.locks import LONG_JOBS, lane
from workers.priority import give_way, give_way_to_other_sessions
from workers.runner import run_next_job

SWEEP_SECONDS = 1
TIDY_SECONDS = 3_600
# A task starts nothing new after this, so that it ends long before the broker would deliver it again.
SHIFT_SECONDS = 20

DATABASE_URL = os.environ.get("DATABASE_URL", "")
app = celery_on(os.environ.get("REDIS_URL", ""))
# How many at once. `casekeeper worker` starts one process more, so that one is always free for a short job.
app.conf.long_jobs = 2
log = logging.getLogger(__name__)


@app.task(name=WORK)
def work() -> None:
    shift_ends = time.monotonic() + SHIFT_SECONDS
    try:
        with connect(DATABASE_URL) as db:
            steps = statistics.steps(db)
            # Jobs and statistics take turns, so that neither can starve the other.
            while time.monotonic() < shift_ends:
                with lane(db, LONG_JOBS, app.conf.long_jobs) as may_take_long:
                    had_a_job = run_next_job(db, DATABASE_URL, only_short=not may_take_long)
                if not next(steps, False):
                    if not had_a_job:
                        break
                    steps = statistics.steps(db)
    except TROUBLES as error:
        log.warning("%s %s", explained(cause_of(error)), error)


@worker_process_init.connect
def start_working(**_: object) -> None:
    give_way()


@worker_ready.connect
def start_sweeping(**_: object) -> None:
    give_way_to_other_sessions()
    Thread(target=_sweep, name="sweeper", daemon=True).start()


def _sweep() -> None:
    """Wakes workers for statistics, and for whatever the broker lost or a dead worker left."""
    tidy_at = time.monotonic()
    while True:
        try:
            with connect(DATABASE_URL) as db:
                while True:
                    for _ in range(jobs.count_unclaimed(db, at_most=2) or statistics.is_behind(db)):
                        wake(app, WORK)
                    if time.monotonic() >= tidy_at:
                        jobs.forget_the_old(db)
                        replies.forget_the_old(db)
                        tidy_at += TIDY_SECONDS
                    time.sleep(SWEEP_SECONDS)
        except psycopg.Error as error:
            log.info("%s %s", explained(cause_of(error)), error)
            time.sleep(SWEEP_SECONDS)
