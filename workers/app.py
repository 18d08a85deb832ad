"""The Celery app: `casekeeper worker` runs it."""

import logging
import os
import time
from threading import Thread

import psycopg
from celery.signals import worker_ready

from events.store import jobs, replies
from events.store.database import connect
from workers import statistics
from workers.broker import WORK, celery_on, wake
from workers.runner import run_next_job

SWEEP_SECONDS = 1
TIDY_SECONDS = 3_600
# A task starts nothing new after this, so that it ends long before the broker would deliver it again.
SHIFT_SECONDS = 20

DATABASE_URL = os.environ.get("DATABASE_URL", "")
app = celery_on(os.environ.get("REDIS_URL", ""))
log = logging.getLogger(__name__)


@app.task(name=WORK)
def work() -> None:
    shift_ends = time.monotonic() + SHIFT_SECONDS
    try:
        with connect(DATABASE_URL) as db:
            steps = statistics.steps(db)
            # Jobs and statistics take turns, so that neither can starve the other.
            while time.monotonic() < shift_ends:
                had_a_job = run_next_job(db, DATABASE_URL)
                if not next(steps, False):
                    if not had_a_job:
                        break
                    steps = statistics.steps(db)
    except psycopg.OperationalError as error:
        log.warning("The database is away: %s", error)


@worker_ready.connect
def start_sweeping(**_: object) -> None:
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
            log.info("The database is away: %s", error)
            time.sleep(SWEEP_SECONDS)
