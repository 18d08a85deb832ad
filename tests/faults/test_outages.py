"""One server at a time goes away and comes back."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
import requests

from events.store import pool
from events.store.database import WAIT_SECONDS
from tests.faults.faults import Manager
from tests.support.api import Client, eventually
from tests.support.records import scores

THREADS = 8
ASLEEP = "SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'"


@pytest.fixture(autouse=True)
def _mended(live):
    yield
    for server in (live.postgres, live.broker):
        if server.running:
            server.thaw()
    Manager(live).restore()


def record(club, table, key):
    client = Client(club.owner.url, club.owner.token)
    return client.request("POST", f"{table}/actions", scores(Ann=1, Ben=-1), headers={"Idempotency-Key": key})


def record_together(club, table, keys):
    with ThreadPoolExecutor(len(keys)) as threads:
        return list(threads.map(lambda key: record(club, table, str(key)), keys))


@contextmanager
def slow_appends(db):
    """Each stays in its query until this ends. One that met a lock would give up its connection."""
    db.execute("""
        SELECT pg_advisory_lock(1);
        CREATE OR REPLACE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            WHILE NOT pg_try_advisory_xact_lock_shared(1) LOOP PERFORM pg_sleep(0.1); END LOOP;
            RETURN NEW;
        END $$;
        CREATE TRIGGER dawdle BEFORE INSERT ON events FOR EACH ROW EXECUTE FUNCTION dawdle()
    """)
    try:
        yield
    finally:
        db.execute("SELECT pg_advisory_unlock(1); DROP TRIGGER dawdle ON events")


def fill_the_pool(club, live_db):
    """Each of the web server's threads is made to hold a connection at the same moment."""
    tables = [club.table("tally", "Ann Ben") for _ in range(THREADS)]
    with ThreadPoolExecutor(THREADS) as threads, slow_appends(live_db):
        for table in tables:
            threads.submit(record, club, table, "key")
        eventually(lambda: next(live_db.execute(ASLEEP))[0] >= THREADS)


@pytest.mark.parametrize(("away", "back"), [("kill", "start"), ("stop", "start"), ("freeze", "thaw")])
def test_without_the_database_requests_are_told_to_retry_and_then_succeed(live, club, away, back):
    table, keys = club.table("tally", "Ann Ben"), range(3 * THREADS)
    getattr(live.postgres, away)()
    for refused in [*record_together(club, table, keys), requests.get(f"{live.url}/readyz")]:
        assert (refused.status_code, refused.json()["code"]) == (503, "unavailable")
        assert int(refused.headers["Retry-After"]) > 0
    assert requests.get(f"{live.url}/healthz").ok

    getattr(live.postgres, back)()
    eventually(lambda: requests.get(f"{live.url}/readyz").ok)
    assert {reply.status_code for reply in record_together(club, table, keys)} == {201}
    assert club.viewer.get(table)["balances"] == {"Ann": len(keys), "Ben": -len(keys)}


def test_a_full_disk_is_named_and_loses_nothing(live, club):
    disk, table = live.postgres.disk, club.table("tally", "Ann Ben")
    if not disk.can_fill:
        pytest.skip("this machine lets no test mount a disk of its own")
    disk.fill()
    try:
        replies = ((key, record(club, table, str(key))) for key in range(1_000))
        stored, refused = next((key, reply) for key, reply in replies if not reply.ok)
        for reply in (refused, requests.get(f"{live.url}/readyz")):
            assert (reply.status_code, reply.json()["cause"]) == (503, "disk_full")
    finally:
        disk.make_room()
    Manager(live).restore()
    eventually(lambda: record(club, table, str(stored)).ok)
    assert club.viewer.get(table)["balances"] == {"Ann": stored + 1, "Ben": -stored - 1}


def test_a_restart_between_requests_costs_none_of_them(live, club, live_db):
    table = club.table("tally", "Ann Ben")
    fill_the_pool(club, live_db)
    live.postgres.kill()
    live.postgres.start()
    assert [record(club, table, str(key)).status_code for key in range(THREADS)] == [201] * THREADS


def test_a_slow_query_is_not_taken_for_a_frozen_database(club, live_db):
    table = club.table("tally", "Ann Ben")
    with ThreadPoolExecutor() as threads, slow_appends(live_db):
        reply = threads.submit(record, club, table, "slow")
        eventually(lambda: next(live_db.execute(ASLEEP))[0])
        time.sleep(2 * pool.LATE_SECONDS + WAIT_SECONDS)
    assert reply.result().status_code == 201


@pytest.mark.parametrize(("away", "back"), [("stop", "start"), ("freeze", "thaw")])
def test_without_the_broker_recording_goes_on_and_jobs_finish_later(live, club, away, back):
    getattr(live.broker, away)()
    table = club.table("tally", "Ann Ben", scores(Ann=3, Ben=-3))
    (job,) = club.viewer.post(f"{table}/actions", {"type": "dispute", "hand": 1, "claim": "no"})["audit_ids"]
    assert {reply.status_code for reply in record_together(club, table, range(3 * THREADS))} == {201}
    assert requests.get(f"{live.url}/readyz").ok

    getattr(live.broker, back)()
    assert club.viewer.job(job)["result"]["ledger_ok"]


def test_a_job_whose_call_the_broker_lost_is_done_all_the_same(live, club):
    table = club.table("tally", "Ann Ben")
    for worker in live.workers:
        worker.kill()
    live.broker.empty()
    job = club.viewer.post(f"{table}/audits")["id"]
    with live.broker.client() as broker:
        eventually(lambda: broker.llen("casekeeper"))
    live.broker.empty()
    live.workers[0].start()
    assert club.viewer.job(job)["status"] == "done"
