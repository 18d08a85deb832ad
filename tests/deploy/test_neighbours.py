"""What waits for a lock or takes long holds up nobody else. Locks stand in for long work."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from service.front.sides import A_CLUBS_SHARE
from tests.support.api import Client, Club, eventually
from tests.support.records import correct, scores
from tests.support.servers import children_of, send
from tests.support.stalling import connected

MANY = 24
LONG_WAITS = "SELECT FROM pg_locks WHERE waitstart < clock_timestamp() - interval '0.5s'"


@pytest.fixture
def neighbour(admin):
    return Club(admin)


@contextmanager
def meanwhile(client, method, path, bodies):
    """Gives the replies to come."""
    with ThreadPoolExecutor(len(bodies)) as threads:
        yield [threads.submit(Client(client.url, client.token).request, method, path, data=b) for b in bodies]


def waiting(db):
    return next(db.execute("SELECT count(*) FROM pg_locks WHERE NOT granted"))[0]


def side_processes(web):
    return [child for child in children_of(web) if "service.front.side" in child.cmdline()]


def kill_side_processes(web):
    """Waits until they are gone, since one that is still dying could be given the next request."""
    doomed = side_processes(web)
    send(doomed, signal.SIGKILL)
    eventually(lambda: not any(process.is_running() for process in doomed))


def test_requests_that_wait_for_their_clubs_lock_hold_no_thread(club, neighbour, live_db):
    table, names = neighbour.table("tally", "Ann Ben"), [b'{"name": "New %d"}' % n for n in range(MANY)]
    live_db.execute("BEGIN")
    live_db.execute("SELECT FROM clubs WHERE id = %s FOR NO KEY UPDATE", [club.id])
    with meanwhile(club.owner, "POST", f"{club.path}/players", names) as added:
        eventually(lambda: waiting(live_db))
        for _ in range(5):
            neighbour.owner.post(f"{table}/actions", scores(Ann=1, Ben=-1))
        assert not any(reply.done() for reply in added)
        live_db.execute("COMMIT")
    assert {reply.result().status_code for reply in added} == {201}
    assert len(club.viewer.items(f"{club.path}/players")) == len(club.players) + MANY


def test_one_clubs_heavy_requests_leave_room_for_anothers(club, neighbour, live_db):
    ours, theirs = (one.table("tally", "Ann Ben") for one in (club, neighbour))
    live_db.execute("BEGIN")
    live_db.execute("LOCK TABLE presets")
    large = b'{"game": "tally", "name": "Ours", "rules": {}}' + b" " * 50_000
    with meanwhile(club.owner, "POST", f"{club.path}/presets", [large] * MANY) as saved:
        eventually(lambda: waiting(live_db) >= A_CLUBS_SHARE)
        assert neighbour.viewer.request("GET", f"{theirs}/exports/ledger").ok
        assert club.owner.post(f"{ours}/actions", scores(Ann=1, Ben=-1))["version"] == 2
        assert not any(reply.done() for reply in saved)
        live_db.execute("COMMIT")
    assert {reply.result().status_code for reply in saved} == {201}


def test_a_request_that_turns_out_long_is_moved_aside_and_done_once(club, live_db):
    table = club.table("tally", "Ann Ben")
    for _ in range(7):
        club.owner.post(f"{table}/actions", {"actions": [scores(Ann=1, Ben=-1)] * 100})
    live_db.execute("BEGIN")
    live_db.execute("LOCK TABLE ledger")
    mending = json.dumps(correct(1, scores(Ann=5, Ben=-5)))
    with meanwhile(club.owner, "POST", f"{table}/actions", [mending]) as (mended,):
        # Only a side process waits on, where a thread would give up its turn.
        eventually(lambda: live_db.execute(LONG_WAITS).rowcount)
        live_db.execute("COMMIT")
    reply = mended.result().json()
    assert (reply["version"], reply["balances"]) == (702, {"Ann": 704, "Ben": -704})
    assert club.owner.post(f"{table}/actions", scores(Ann=1, Ben=-1))["balances"] == {"Ann": 705, "Ben": -705}


def test_a_heavy_request_whose_client_has_left_the_queue_is_not_done(live, club, live_db):
    path, web = club.table("tally", "Ann Ben") + "/exports/ledger", live.webs[0]
    asking = f"GET /api/v1{path} HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {club.viewer.token}\r\n"
    live_db.execute("BEGIN")
    live_db.execute("LOCK TABLE ledger")
    with meanwhile(club.viewer, "GET", path, [None] * A_CLUBS_SHARE):
        eventually(lambda: waiting(live_db) >= A_CLUBS_SHARE)
        with connected(web, f"{asking}X-Request-Id: impatient\r\n\r\n".encode()) as line:
            club.viewer.get(club.path)
            line.shutdown(socket.SHUT_WR)
            assert line.recv(1) == b""
        live_db.execute("COMMIT")
    logged = eventually(lambda: [line for line in web.log.read_text().splitlines() if "impatient" in line])
    assert json.loads(logged[0])["status"] == 408


def test_a_side_process_holds_no_port_open(live, club):
    club.viewer.get(f"{club.path}/settlement")
    assert not any(process.net_connections("tcp") for process in side_processes(live.webs[0]))


def test_a_heavy_reply_has_the_usual_headers_once_each(club):
    path = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1)) + "/exports/ledger"
    got, head = (
        club.viewer.request(method, path, headers={"X-Request-Id": "mine"}) for method in ("GET", "HEAD")
    )
    for reply in (got, head):
        assert (reply.headers["X-Request-Id"], reply.headers["X-Content-Type-Options"]) == ("mine", "nosniff")
        assert int(reply.headers["Content-Length"]) == len(got.content) > 0


def test_a_side_process_that_dies_costs_one_retry(live, club, live_db):
    path = club.table("tally", "Ann Ben") + "/exports/ledger"
    live_db.execute("BEGIN")
    live_db.execute("LOCK TABLE ledger")
    with meanwhile(club.viewer, "GET", path, [None]) as (lost,):
        eventually(lambda: waiting(live_db))
        kill_side_processes(live.webs[0])
        assert (lost.result().status_code, lost.result().json()["cause"]) == (503, "interrupted")
    live_db.execute("COMMIT")
    assert club.viewer.request("GET", path).ok
