"""A club's feed: what it gives, and that it gives each event once."""

import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

import pytest

from events.games.actions import Result
from events.projections import snapshots
from events.projections.restoring import restore
from events.recording.tables import Recording
from events.store import log
from events.store.backups.writing import backup
from events.store.database import connect, one_snapshot
from events.store.log import Stamp
from service.app import create_app
from service.settings import Settings
from tests.service.api.test_hidden_cards import overtrumps
from tests.support.api import Club
from tests.support.feed import AS_A_STREAM, following, pages, stored_versions, versions
from tests.support.records import scores
from tests.support.tarot import FOUR, act

HAND = scores(Ann=1, Ben=-1)
PAYMENT = {"from": "Ben", "to": "Ann", "amount": 5}


def id_of(table):
    return table.removeprefix("/tables/")


def as_in_the_feed(client, table):
    return [event | {"stream": id_of(table)} for event in client.items(f"{table}/events")]


def record_directly(db, club, table, at):
    """In the caller's transaction, as a worker does."""
    recording = Recording.at(db, log.find(db, id_of(table), lock=True), Stamp("admin", at))
    recording.record(Result(scores={club.players["Ann"]: 1, club.players["Ben"]: -1}))
    recording.save()


def test_it_has_the_tables_and_the_books_of_one_club_in_the_order_of_their_recording(admin, club):
    assert pages(club.viewer, club.path)[0] == []
    one, other = club.table("tally", "Ann Ben"), club.table("tally", "Ann Ben")
    Club(admin).table("tally", "Ann Ben", HAND)
    club.owner.post(f"{club.path}/payments", PAYMENT)
    club.owner.post(f"{one}/actions", HAND)

    items, cursor = pages(club.viewer, club.path, limit=3)
    assert [item["stream"] for item in items] == [id_of(one), id_of(other), club.id, id_of(one)]
    assert [items[0], items[3]] == as_in_the_feed(club.viewer, one)
    assert items[2]["type"] == "club.paid" and items[2]["data"].items() >= PAYMENT.items()
    assert club.viewer.get(f"{club.path}/events", cursor=cursor) == {"items": [], "cursor": cursor}
    assert club.viewer.get(f"{club.path}/events", cursor="latest") == {"items": [], "cursor": cursor}


def test_a_stream_catches_up_stays_open_and_resumes_from_any_cursor(club):
    table = club.table("tally", "Ann Ben", *[HAND] * 449)
    with following(club.viewer, club.path) as stream:
        assert stream.response.headers["Content-Type"] == "text/event-stream; charset=utf-8"
        first, midway = stream.take(100), stream.cursor
        assert first + stream.take(350) == as_in_the_feed(club.viewer, table)
        club.owner.post(f"{club.path}/players", {"name": "Zoë"})
        club.owner.post(f"{table}/actions", act("join", "Zoë"))
        assert stream.take(1)[0]["data"]["action"]["player"] == "Zoë"

    page = club.viewer.get(f"{club.path}/events", cursor=midway, limit=10)
    assert page["items"][0]["version"] == 101
    # A browser comes back to the same address, with the header.
    with following(club.viewer, club.path, page["cursor"], cursor=midway) as stream:
        assert stream.take(1)[0]["version"] == 111


def test_a_stream_from_the_latest_says_where_that_is(club):
    table = club.table("tally", "Ann Ben", HAND)
    with following(club.viewer, club.path, cursor="latest") as stream:
        assert next(stream.lines) == f"id: {pages(club.viewer, club.path)[1]}"
        club.owner.post(f"{table}/actions", HAND)
        assert stream.take(1)[0]["version"] == 3


def test_a_long_transaction_holds_nothing_back_and_is_not_skipped(club, live_db):
    slow, quick = club.table("tally", "Ann Ben"), club.table("tally", "Ann Ben")
    _, start = pages(club.viewer, club.path)
    with following(club.viewer, club.path, start) as stream:
        with live_db.transaction():
            record_directly(live_db, club, slow, datetime.now(UTC))
            club.owner.post(f"{quick}/actions", HAND)
            meanwhile, cursor = pages(club.viewer, club.path, start)
            assert versions(meanwhile) == versions(stream.take(1)) == {id_of(quick): [2]}
        assert versions(stream.take(1)) == {id_of(slow): [2]}
    assert versions(pages(club.viewer, club.path, cursor)[0]) == {id_of(slow): [2]}


def test_a_table_does_not_wait_for_the_feed(club, live_db):
    table = club.table("tally", "Ann Ben")
    with live_db.transaction():
        live_db.execute("SELECT extend_feed(%s)", [club.id])
        assert club.owner.post(f"{table}/actions", HAND)["version"] == 2
    assert versions(pages(club.viewer, club.path)[0]) == {id_of(table): [1, 2]}


def test_a_clock_that_steps_back_does_not_disorder_a_stream(club, live_db):
    table = club.table("tally", "Ann Ben")
    for hours in (1, 2):
        with live_db.transaction():
            record_directly(live_db, club, table, datetime.now(UTC) - timedelta(hours=hours))
    assert versions(pages(club.viewer, club.path)[0]) == {id_of(table): [1, 2, 3]}


def test_a_viewer_gets_what_the_tables_own_events_give_them(club):
    table = club.table("overtrumps", FOUR)
    with following(club.viewer, club.path) as viewer, following(club.recorder, club.path) as recorder:
        openings = viewer.take(1), recorder.take(1)
        count = club.owner.post(f"{table}/actions", {"actions": overtrumps(True)[:-1]})["version"]
        seen, whole = openings[0] + viewer.take(count - 1), openings[1] + recorder.take(count - 1)
    assert seen == pages(club.viewer, club.path)[0] == as_in_the_feed(club.viewer, table)
    assert whole == as_in_the_feed(club.recorder, table)
    assert "9D" in str(whole) and "9D" not in str(seen)


def test_a_revoked_tokens_stream_ends_and_no_other(club):
    table = club.table("tally", "Ann Ben")
    with following(club.recorder, club.path) as revoked, following(club.owner, club.path) as other:
        assert revoked.take(1) == other.take(1)
        club.owner.request("DELETE", f"{club.path}/tokens/{club.recorder.get('/me')['token_id']}")
        club.owner.post(f"{table}/actions", HAND)
        assert list(revoked) == []
        assert other.take(1)[0]["version"] == 2


@pytest.mark.parametrize("headers", [{}, AS_A_STREAM], ids=["pages", "stream"])
def test_a_cursor_that_is_not_this_feeds_is_refused(admin, club, headers):
    other = Club(admin)
    for one in (club, other):
        one.table("tally", "Ann Ben")
    own, theirs = (pages(one.viewer, one.path)[1] for one in (club, other))
    for cursor, code in {
        theirs: "unknown_cursor",
        f"{own}0": "unknown_cursor",
        own + "9" * 30: "invalid_request",
        "1": "invalid_request",
    }.items():
        problem = club.viewer.refused("GET", f"{club.path}/events?cursor={cursor}", headers=headers)
        assert problem["code"] == code


@contextmanager
def restored(database_url, broker, saved, club):
    """The club on another server, which has no front."""
    with connect(database_url) as db:
        restore(db, io.BytesIO(saved))
    app = create_app(Settings(database_url, broker.url))
    with app.extensions["pool"]:
        client = app.test_client()
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {club.owner.token}"
        yield client


def test_after_a_restore_a_cursor_resumes_if_its_events_are_there_and_is_otherwise_refused(
    club, live_db, database_url, broker
):
    table, feed = club.table("tally", "Ann Ben", HAND), f"/api/v1{club.path}/events"
    _, before = pages(club.owner, club.path)
    club.owner.post(f"{club.path}/payments", PAYMENT)
    with one_snapshot(live_db):
        saved = b"".join(backup(live_db, club.id))
    club.owner.post(f"{table}/actions", HAND)
    _, beyond = pages(club.owner, club.path)

    with restored(database_url, broker, saved, club) as there:
        assert versions(there.get(f"{feed}?cursor={before}").json["items"]) == {club.id: [1]}
        assert there.get(f"{feed}?cursor={beyond}").status_code == 410
        # The same action at the same version is still another event, which its reader has not had.
        assert there.post(f"/api/v1{table}/actions", json=HAND).json["version"] == 3
        assert there.get(f"{feed}?cursor={beyond}").json["code"] == "unknown_cursor"
        assert there.get(feed, headers=AS_A_STREAM).text.count("\ndata: ") == 4


def test_a_restore_that_orders_a_late_commit_earlier_skips_nothing(club, live_db, database_url, broker):
    slow, quick = club.table("tally", "Ann Ben"), club.table("tally", "Ann Ben")
    with live_db.transaction():
        record_directly(live_db, club, slow, datetime.now(UTC))
        club.owner.post(f"{quick}/actions", HAND)
        _, without_it = pages(club.owner, club.path)
    _, with_it = pages(club.owner, club.path)

    with restored(database_url, broker, b"".join(backup(live_db, club.id)), club) as there:
        assert there.get(f"/api/v1{club.path}/events?cursor={without_it}").status_code == 410
        assert there.get(f"/api/v1{club.path}/events?cursor={with_it}").json["items"] == []


def test_readers_who_come_at_once_to_a_backlog_agree_on_its_order(club, live_db):
    for _ in range(4):
        club.table("tally", "Ann Ben", *[HAND] * 60)
    with ThreadPoolExecutor(4) as threads:
        first, *others = threads.map(
            lambda limit: pages(club.owner, club.path, limit=limit), (50, 99, 500, 1000)
        )
    assert others == [first] * 3
    assert versions(first[0]) == stored_versions(live_db, club.id)


def test_a_damaged_table_neither_stops_the_feed_nor_shows_a_viewer_its_cards(
    club, live_db, database_url, broker
):
    damaged = club.table("overtrumps", FOUR, *overtrumps(True)[:4])
    sound = club.table("tally", "Ann Ben", HAND)
    with restored(database_url, broker, b"".join(backup(live_db, club.id)), club) as there:
        with connect(database_url) as db:
            db.execute("ALTER TABLE events DISABLE TRIGGER append_only; DELETE FROM snapshots")
            db.execute("UPDATE events SET body = '{' WHERE stream = %s AND version = 3", [id_of(damaged)])
        snapshots.forget_all()
        whole, seen = (
            there.get(f"/api/v1{club.path}/events", headers={"Authorization": f"Bearer {one.token}"}).json[
                "items"
            ]
            for one in (club.owner, club.viewer)
        )
    assert versions(seen) == versions(whole) == {id_of(damaged): [1, 2, 3, 4, 5], id_of(sound): [1, 2]}
    assert [bool(item["data"]) for item in whole] == [True, True, False, True, True, True, True]
    assert [bool(item["data"]) for item in seen] == [False] * 5 + [True] * 2
