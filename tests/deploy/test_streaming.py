"""A long export is sent while it is made. A lock on the hands stands in for the rest of the work."""

import csv

import pytest
import requests

from tests.support.api import Client, Club, eventually
from tests.support.records import scores

HANDS = 1_500


@pytest.fixture(scope="module")
def long(live):
    club = Club(Client(live.url, live.admin_token))
    club.table("tally", "Ann Ben", *[scores(Ann=1, Ben=-1)] * HANDS)
    return club


def started(club):
    reply = club.viewer.request("GET", f"{club.path}/exports/hands", stream=True)
    assert (reply.status_code, reply.headers["Transfer-Encoding"]) == (200, "chunked")
    return reply


def test_the_reply_starts_before_the_hands_are_read_and_ends_whole(long, live_db):
    live_db.execute("BEGIN")
    live_db.execute("LOCK TABLE hands")
    reply = started(long)
    live_db.execute("COMMIT")
    rows = list(csv.DictReader(reply.text.splitlines()))
    assert [int(row["hand"]) for row in rows] == [number for number in range(1, HANDS + 1) for _ in "AB"]
    assert long.viewer.request("HEAD", f"{long.path}/exports/hands").ok


def test_a_reply_that_fails_midway_does_not_pass_for_whole(long, live_db):
    live_db.execute("BEGIN")
    live_db.execute("LOCK TABLE hands")
    reply = started(long)
    its_query = "SELECT pg_cancel_backend(pid) FROM pg_stat_activity WHERE query LIKE '%by_count, ARRAY%'"
    its_query += " AND wait_event_type = 'Lock' AND datname = current_database()"
    eventually(
        lambda: live_db.execute("SELECT pg_stat_clear_snapshot()") and live_db.execute(its_query).fetchall()
    )
    live_db.execute("COMMIT")
    with pytest.raises(requests.exceptions.ChunkedEncodingError):
        list(reply.iter_content())
    assert len(started(long).text.splitlines()) == 1 + 2 * HANDS


def test_clients_that_leave_give_their_places_back(long):
    for _ in range(3):
        started(long).close()
    assert len(started(long).text.splitlines()) == 1 + 2 * HANDS
