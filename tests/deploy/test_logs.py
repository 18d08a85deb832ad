import json
import os
import pty
import subprocess
from contextlib import suppress
from datetime import datetime

import psutil
import psycopg
import pytest
import requests

from service.local.address import Address
from service.local.parts import CASEKEEPER, Web
from tests.support.api import PATIENCE, Client, Club, eventually
from tests.support.records import scores
from tests.support.servers import Live


def logged(live, **wanted):
    """The first line with these fields. Every line must be JSON."""

    def look():
        lines = (json.loads(line) for log in live.logs().values() for line in log.split("\n")[:-1])
        return next((line for line in lines if wanted.items() <= line.items()), None)

    return eventually(look)


def test_a_request_is_logged_under_the_id_that_it_brought(live, club):
    table = club.table("tally", "Ann Ben")
    reply = club.viewer.request("GET", f"{table}/report", headers={"X-Request-Id": "proxy-4711.a"})
    assert reply.headers["X-Request-Id"] == "proxy-4711.a"
    line = logged(live, request_id="proxy-4711.a")
    assert datetime.fromisoformat(line.pop("time")).tzinfo and line.pop("ms") > 0
    assert line == {
        "level": "info",
        "message": "request",
        "request_id": "proxy-4711.a",
        "method": "GET",
        "route": "/api/v1/tables/<table>/report",
        "ids": [table.removeprefix("/tables/")],
        "status": 200,
        "address": "127.0.0.1",
    }


@pytest.mark.parametrize("sent", [None, "", "two words", '"}', "é", "x" * 129])
def test_an_id_that_is_missing_or_odd_is_replaced_by_a_new_one(live, sent):
    replies = [requests.get(f"{live.url}/nowhere", headers={"X-Request-Id": sent}) for _ in range(2)]
    first, second = (reply.headers["X-Request-Id"] for reply in replies)
    assert len({first, second, sent}) == 3
    assert logged(live, request_id=first)["status"] == 404


def test_a_request_id_leads_to_what_the_worker_did(live, club):
    reply = club.viewer.request("POST", club.table("tally", "Ann Ben") + "/audits")
    job = logged(live, request_id=reply.headers["X-Request-Id"], message="job submitted")["job_id"]
    assert job == reply.json()["id"]
    assert logged(live, job_id=job, message="job ran")["kind"] == "audit"


def test_no_token_query_or_name_is_logged(live, admin):
    club = Club(admin, ["Zebedee", "Ann"])
    table, token = club.table("tally", "Zebedee Ann", scores(Zebedee=1, Ann=-1)), club.owner.token
    for path in (
        f"{club.path}/stats?player=Zebedee",
        f"{table}?token={token}",
        f"/tables/{token}",
        f"/{token}",
    ):
        club.owner.request("GET", path)
    Client(live.url, "mistyped-token").request("GET", table)
    reply = club.owner.request("POST", f"{table}/audits")
    logged(live, request_id=reply.headers["X-Request-Id"], message="request")
    logged(live, job_id=reply.json()["id"], message="job ran")
    everything = "".join(live.logs().values())
    assert [word for word in (token, live.admin_token, "mistyped", "Zebedee") if word in everything] == []


def test_a_failure_is_logged_with_its_traceback_under_the_requests_id(start_web, database_url):
    web, admin = start_web(CASEKEEPER_LOG_LEVEL="error")
    with psycopg.connect(database_url) as db:
        db.execute("ALTER TABLE clubs RENAME TO mislaid")
    reply = admin.request("GET", "/clubs")
    # At once, since stopping must not lose a line.
    web.stop()
    (line,) = map(json.loads, web.log.read_text().splitlines())
    assert (reply.status_code, line["request_id"]) == (500, reply.headers["X-Request-Id"])
    assert "UndefinedTable" in line["traceback"]


def test_a_log_that_nobody_reads_holds_up_no_request(live):
    address = Address.free("127.0.0.1", 0)
    command, environment = [*CASEKEEPER, "web", "--port", str(address.port)], live.settings.environment()
    with subprocess.Popen(command, stderr=subprocess.PIPE, env=os.environ | environment) as web:
        try:
            eventually(Web(None, live.settings, address).answers)
            stranger = Client(address.url, "")
            assert {stranger.request("GET", "/nowhere").status_code for _ in range(1_000)} == {404}
        finally:
            web.terminate()
            web.communicate(timeout=PATIENCE)


def test_serve_in_a_terminal_says_nothing_after_its_welcome(database_url, broker, tmp_path):
    ours, theirs = pty.openpty()
    given = {"DATABASE_URL": database_url, "REDIS_URL": broker.url, "CASEKEEPER_ADMIN_TOKEN": "admin"}
    command = [*CASEKEEPER, "serve", "--port", "0", "--data", tmp_path]
    with (
        os.fdopen(ours) as terminal,
        subprocess.Popen(command, stdout=theirs, stderr=theirs, env=os.environ | given) as serve,
    ):
        try:
            os.close(theirs)
            url = terminal.readline().removeprefix("Casekeeper is running at ").strip()
            club = Club(Client(url, "admin"))
            assert club.viewer.result(club.table("tally", "Ann Ben") + "/audits")["chain_ok"]
        finally:
            serve.terminate()
        said = []
        # Linux ends a terminal's output with an error.
        with suppress(OSError):
            said.extend(terminal)
    assert said[-1] == "Press Ctrl-C to stop.\n"


def test_a_worker_that_is_asked_to_stop_exits_well_and_logs_only_json(watchdog, postgres):
    with Live(watchdog, postgres) as live:
        club = Club(Client(live.url, live.admin_token))
        job = club.viewer.post(club.table("tally", "Ann Ben") + "/audits")["id"]
        logged(live, job_id=job, message="job ran")
        worker = psutil.Process(live.workers[0].pid)
        worker.terminate()
        assert worker.wait(PATIENCE) == 0
        assert all(map(json.loads, live.workers[0].log.read_text().splitlines()))


def test_text_is_for_a_person(start_web):
    web, admin = start_web("--log-format=text", "--log-level=info")
    admin.request("GET", "/clubs", headers={"X-Request-Id": "r1"})
    assert " info: request request_id=r1 method=GET route=/api/v1/clubs " in eventually(web.log.read_text)
