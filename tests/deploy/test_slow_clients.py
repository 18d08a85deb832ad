"""A client that is slow, silent or cut off costs no thread, is dropped, and stores nothing."""

import io
import json
import socket
import time
from contextlib import ExitStack

import pytest

from service.app import create_app
from service.settings import Settings
from tests.support.api import Club, eventually
from tests.support.records import scores
from tests.support.servers import children_of
from tests.support.stalling import begun, connected, reply_on

ACTION = json.dumps(scores(Ann=1, Ben=-1)).encode()


def sheet(rows):
    return b"Ann,Ben\n" + b"5,-5\n" * rows


def jobs_of(db, club_id):
    return next(db.execute("SELECT count(*) FROM jobs WHERE club_id = %s", [club_id]))[0]


def test_half_sent_requests_hold_up_nobody_and_can_still_be_finished(live, club):
    table = club.table("tally", "Ann Ben")
    half = begun(f"{table}/actions", club.owner.token, ACTION[:9], len(ACTION))
    upload = begun(f"{club.path}/imports", club.owner.token, sheet(10_000), 10**6)
    with ExitStack() as stack:
        stalled = [stack.enter_context(connected(live.webs[0], sent)) for sent in [half, upload] * 20]
        assert club.owner.post(f"{table}/actions", scores(Ann=1, Ben=-1))["version"] == 2
        assert club.owner.request("GET", f"{table}/exports/ledger").ok
        stalled[0].sendall(ACTION[9:])
        status, reply = reply_on(stalled[0])
    assert (status, reply["version"]) == (201, 3)


@pytest.mark.parametrize("rows", [5, 10_000])
@pytest.mark.parametrize("length", [10**6, None], ids=["with a length", "chunked"])
def test_an_import_that_is_cut_off_stores_nothing(live, club, live_db, rows, length):
    with connected(
        live.webs[0], begun(f"{club.path}/imports", club.owner.token, sheet(rows), length)
    ) as line:
        line.shutdown(socket.SHUT_WR)
        ended = [f'"ids":["{club.id}"],"status":{status}' for status in (202, 400)]
        eventually(lambda: any(end in live.webs[0].log.read_text() for end in ended))
    assert jobs_of(live_db, club.id) == 0


def test_a_short_body_is_refused_under_any_wsgi_server(database_url, broker, tmp_path):
    app = create_app(Settings(database_url, broker.url, tmp_path, "admin"))
    whole = b'{"name": "Thursday"}'
    sent = {"wsgi.input": io.BytesIO(whole), "CONTENT_LENGTH": str(len(whole) + 1)}
    with app.extensions["pool"]:
        api, admin = app.test_client(), {"Authorization": "Bearer admin"}
        assert api.post("/api/v1/clubs", headers=admin, environ_overrides=sent).json["code"] == "bad_request"
        assert api.get("/api/v1/clubs", headers=admin).json["items"] == []


def test_a_chunked_body_is_read_to_its_end_and_no_further_than_the_limit(club):
    path = club.table("tally", "Ann Ben") + "/actions"
    assert club.owner.post(path, data=iter([b" " * 50_000, ACTION]))["version"] == 2
    assert club.owner.refused("POST", path, data=iter([b" " * 2**20, ACTION]))["code"] == "too_large"


@pytest.mark.parametrize("megabytes", [2, 2_000])
def test_a_body_that_is_declared_too_large_is_refused_unsent(live, club, megabytes):
    with connected(
        live.webs[0], begun(f"{club.path}/players", club.owner.token, b"", megabytes << 20)
    ) as line:
        assert reply_on(line)[1]["code"] == "too_large"


def test_a_large_body_with_a_wrong_token_is_told_so(club):
    club.owner.session.headers["Authorization"] = "Bearer wrong"
    assert club.owner.refused("POST", f"{club.path}/imports", data=sheet(10**6))["code"] == "unauthorized"


def test_whoever_stops_sending_or_reading_is_dropped(start_web):
    web, admin = start_web("--client-timeout=1")
    club = Club(admin)
    table = club.table("tally", "Ann Ben")
    half = begun(f"{table}/actions", club.owner.token, ACTION[:9], 1_000)
    unread = b"GET /openapi.json HTTP/1.1\r\nHost: localhost\r\n\r\n" * 50
    with (
        connected(web) as silent,
        connected(web, half[:30]) as in_its_head,
        connected(web, half) as in_its_body,
        connected(web, unread, buffer=1_024) as deaf,
    ):
        status, problem = reply_on(in_its_body)
        assert (status, problem["code"]) == (408, "request_timeout")
        assert [line.recv(1) for line in (silent, in_its_head, in_its_body)] == [b""] * 3
        process = children_of(web)[0]
        eventually(lambda: deaf.getsockname() not in [line.raddr for line in process.net_connections()])

    with connected(web, half) as dripping, pytest.raises(OSError):
        for _ in range(500):
            dripping.sendall(b" ")
            time.sleep(0.1)
    assert club.owner.get(table)["version"] == 1
