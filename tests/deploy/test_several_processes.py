"""Two web servers and two workers on one database and broker."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Client, eventually
from tests.support.records import correct, scores
from tests.support.servers import Live


@pytest.fixture(scope="module")
def live(watchdog, postgres):
    with Live(watchdog, postgres, webs=2, workers=2) as live:
        yield live


def at_both(live, club, count, path, body, **headers):
    def send(number):
        return Client(live.webs[number % 2].url, club.owner.token).request(
            "POST", path, body, headers=headers
        )

    with ThreadPoolExecutor(8) as threads:
        return list(threads.map(send, range(count)))


def test_actions_at_one_table_form_one_sequence(live, club):
    table = club.table("tally", "Ann Ben")
    replies = [reply.json() for reply in at_both(live, club, 60, f"{table}/actions", scores(Ann=1, Ben=-1))]
    seen = sorted((*reply["actions"], reply["balances"]["Ann"]) for reply in replies)
    assert seen == [(number, number) for number in range(1, 61)]
    assert club.viewer.result(f"{table}/audits")["discrepancies"] == []


def test_a_key_sent_to_both_at_once_records_once(live, club):
    table = club.table("tally", "Ann Ben")
    replies = at_both(live, club, 8, f"{table}/actions", scores(Ann=1, Ben=-1), **{"Idempotency-Key": "k"})
    assert {(reply.status_code, reply.json()["version"]) for reply in replies} == {(201, 2)}
    assert club.viewer.get(table)["version"] == 2


def test_what_one_changes_the_other_knows_at_once(live, club):
    table = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1))
    token = club.owner.post(f"{club.path}/tokens", {"role": "viewer"})
    elsewhere = Client(live.webs[1].url, token["token"])
    assert elsewhere.get(table)["balances"] == {"Ann": 1, "Ben": -1}

    club.owner.post(f"{table}/actions", correct(1, scores(Ann=5, Ben=-5)))
    club.owner.patch(f"/players/{club.players['Ann']}", {"name": "Anna"})
    assert elsewhere.get(table)["balances"] == {"Anna": 5, "Ben": -5}
    assert club.owner.request("DELETE", f"{club.path}/tokens/{token['id']}").ok
    assert elsewhere.refused("GET", table)["code"] == "unauthorized"


def test_the_workers_share_the_jobs_and_run_each_once(live, club, live_db):
    tables = [club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1)) for _ in range(12)]

    def started(worker):
        lines = map(json.loads, worker.log.read_text().split("\n")[:-1])
        return [
            line["job_id"] for line in lines if line["message"] == "job started" and line["job_id"] in jobs
        ]

    # The audits wait for the ledger, so that one worker cannot do them all.
    with live_db.transaction():
        live_db.execute("LOCK TABLE ledger")
        jobs = [club.viewer.post(f"{table}/audits")["id"] for table in tables]
        eventually(lambda: all(map(started, live.workers)))
    assert {club.viewer.job(job)["status"] for job in jobs} == {"done"}
    eventually(lambda: sorted(job for worker in live.workers for job in started(worker)) == sorted(jobs))
