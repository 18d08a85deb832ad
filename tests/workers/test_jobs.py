import json
import multiprocessing
import os
import signal
from contextlib import ExitStack

import psycopg
import pytest

from events.store import clubs, jobs
from events.store.database import connect
from tests.support.api import Client, Club, eventually
from tests.support.records import scores
from tests.support.servers import Live, children_of, send
from workers import runner
from workers.jobs import Task, submit


class Misbehave(Task, frozen=True):
    kind = "misbehave"
    how: str

    def run(self, run):
        if self.how == "die":
            os.kill(os.getpid(), signal.SIGKILL)
        if self.how == "fill the disk":
            raise psycopg.errors.DiskFull
        return 1 // (self.how != "raise")


@pytest.fixture
def db(database_url, monkeypatch):
    monkeypatch.setitem(runner.TASKS, Misbehave.kind, Misbehave)
    with connect(database_url) as db:
        yield db


@pytest.fixture(scope="module")
def live(watchdog, postgres):
    """Of its own, since these tests kill its worker."""
    with Live(watchdog, postgres) as live:
        yield live


def ending(db, job):
    found = jobs.find(db, job)
    return found.status, found.status == "failed" and json.loads(found.result)["code"]


@pytest.mark.parametrize("victim", ["the whole worker", "its pool"])
def test_a_job_whose_worker_is_killed_is_taken_up_again(live, live_db, club, victim):
    table, (worker,) = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1)), live.workers
    with connect(live.database_url) as obstacle, obstacle.transaction():
        obstacle.execute("LOCK TABLE ledger")
        job = club.viewer.post(f"{table}/audits")["id"]
        eventually(lambda: jobs.find(live_db, job).status == "running")
        if victim == "its pool":
            send(children_of(worker), signal.SIGKILL)
        else:
            worker.kill()
    worker.start()
    assert club.viewer.job(job)["result"]["ledger_ok"]
    assert live_db.execute("SELECT attempts FROM jobs WHERE id = %s", [job]).fetchall() == [(2,)]


def test_a_job_that_keeps_killing_its_worker_is_given_up_and_the_next_is_done(db, database_url):
    deadly, harmless = submit(db, None, Misbehave("die")), submit(db, None, Misbehave("not at all"))

    def work():
        with connect(database_url) as own:
            runner.run_next_job(own, database_url)

    endings = []
    for _ in range(12):
        worker = multiprocessing.get_context("fork").Process(target=work)
        worker.start()
        worker.join()
        endings.append(worker.exitcode)
        eventually(lambda: jobs.count_unclaimed(db, at_most=2) == sum(jobs.backlog(db)[:2]))
    assert endings == [-signal.SIGKILL] * 10 + [0, 0]
    assert (ending(db, deadly), ending(db, harmless)) == (("failed", "job_abandoned"), ("done", False))


def test_a_job_that_raises_fails_at_once_and_the_log_has_the_cause(db, database_url, caplog):
    job = submit(db, None, Misbehave("raise"))
    assert [runner.run_next_job(db, database_url) for _ in range(2)] == [True, False]
    assert ending(db, job) == ("failed", "internal_error")
    assert job in caplog.text and "ZeroDivisionError" in caplog.text


def test_a_job_has_one_living_worker_at_a_time(db, database_url):
    job = submit(db, None, Misbehave("not at all"))
    with connect(database_url) as other, jobs.claimed(other) as first, jobs.claimed(db) as second:
        assert (first.id, second, jobs.count_unclaimed(db, at_most=1)) == (job, None, 0)
    assert jobs.count_unclaimed(db, at_most=1) == 1


def test_a_full_queue_refuses_only_that_clubs_new_jobs_until_it_drains(live):
    admin = Client(live.url, live.admin_token)
    club, other = Club(admin), Club(admin)
    audits = club.table("tally", "Ann Ben", *[scores(Ann=1, Ben=-1)] * 101) + "/audits"
    live.workers[0].kill()
    waiting = [club.viewer.post(audits, {"hand": hand})["id"] for hand in range(1, 101)]

    refused = club.viewer.request("POST", audits, {"hand": 101})
    assert (refused.status_code, refused.json()["code"]) == (429, "too_many_jobs")
    assert int(refused.headers["Retry-After"]) > 0
    assert club.viewer.post(audits, {"hand": 7})["id"] == waiting[6]
    assert other.viewer.request("POST", f"{other.path}/audits").status_code == 202

    live.workers[0].start()
    assert club.viewer.job(waiting[0])["status"] == "done"
    assert club.viewer.request("POST", audits, {"hand": 101}).status_code == 202


def test_clubs_take_turns_and_each_runs_one_import_at_a_time(db, database_url):
    busy, other = (clubs.create(db, name, "EUR").id for name in ("Busy", "Other"))
    first, _, what_if = (
        jobs.submit(db, busy, kind, b"%d" % n) for n, kind in enumerate(["import", "import", "x"])
    )
    theirs = jobs.submit(db, other, "import", b"")
    with ExitStack() as stack:
        workers = [stack.enter_context(connect(database_url)) for _ in range(4)]
        taken = [stack.enter_context(jobs.claimed(own, in_order=["import"])) for own in workers]
    assert [job and job.id for job in taken] == [first, theirs, what_if, None]


def test_an_audit_is_not_kept_waiting_by_long_jobs(live):
    admin = Client(live.url, live.admin_token)
    importers = [Club(admin) for _ in range(3)]
    club = Club(admin)
    table = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1))
    with connect(live.database_url) as obstacle, obstacle.transaction():
        obstacle.execute("SELECT FROM clubs WHERE id <> %s FOR NO KEY UPDATE", [club.id])
        imports = [one.owner.post(f"{one.path}/imports", data=b"Ann,Ben\n5,-5\n")["id"] for one in importers]

        def statuses():
            return sorted(admin.get(f"/jobs/{job}")["status"] for job in imports)

        eventually(lambda: statuses().count("running") >= 2)
        assert club.viewer.result(f"{table}/audits")["ledger_ok"]
        assert statuses() == ["queued", "running", "running"]
    assert {admin.job(job)["status"] for job in imports} == {"done"}


def test_a_job_that_keeps_meeting_a_full_disk_says_so_in_the_end(db, database_url):
    job = submit(db, None, Misbehave("fill the disk"))
    db.execute("UPDATE jobs SET attempts = %s", [runner.MOST_ATTEMPTS - 1])
    runner.run_next_job(db, database_url)
    assert json.loads(jobs.find(db, job).result)["cause"] == "disk_full"
