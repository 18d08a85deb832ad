"""The database's own settings change nothing, and its troubles are called by their names."""

import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
from psycopg.conninfo import conninfo_to_dict

from events.store import pool
from events.store.database import connect
from service.app import create_app
from service.settings import Settings
from tests.support.records import scores

ADMIN = {"Authorization": "Bearer admin"}


@pytest.fixture
def alter(postgres, database_url):
    def alter(change):
        with psycopg.connect(postgres.url(), autocommit=True) as db:
            db.execute(f"ALTER DATABASE {conninfo_to_dict(database_url)['dbname']} {change}")

    return alter


@pytest.fixture
def start(database_url, broker, tmp_path):
    apps = []

    def start(**options):
        apps.append(create_app(Settings(database_url, broker.url, tmp_path, "admin"), **options))
        return apps[-1]

    yield start
    for app in apps:
        app.extensions["pool"].close()


def post(app, path, body):
    return app.test_client().post(f"/api/v1{path}", json=body, headers=ADMIN)


def new_table(app):
    club = post(app, "/clubs", {"name": "Thursday"}).json["id"]
    for name in ("Ann", "Ben"):
        post(app, f"/clubs/{club}/players", {"name": name})
    return (
        "/tables/"
        + post(app, f"/clubs/{club}/tables", {"game": "tally", "players": ["Ann", "Ben"]}).json["id"]
    )


def test_the_databases_own_defaults_change_nothing(alter, start, database_url):
    alter("SET DateStyle = 'SQL, DMY'")
    alter("SET default_transaction_isolation = 'repeatable read'")
    alter("SET idle_in_transaction_session_timeout = 20")
    table = new_table(app := start())
    with ThreadPoolExecutor(8) as threads:
        replies = threads.map(lambda _: post(app, f"{table}/actions", scores(Ann=1, Ben=-1)), range(40))
    assert [reply.status_code for reply in replies] == [201] * 40
    assert app.test_client().get("/api/v1/clubs", headers=ADMIN).status_code == 200
    with connect(database_url) as workers, workers.transaction():
        time.sleep(0.1)
        assert workers.execute("SELECT count(*) FROM events").fetchall() == [(41,)]


def test_time_spent_computing_is_not_taken_for_a_frozen_process(database_url, monkeypatch):
    monkeypatch.setattr(pool, "LONGEST_PAUSE_SECONDS", 1)
    with pool.Pool(database_url, 1) as connections, connections.connection() as db, db.transaction():
        time.sleep(1.5)
        assert db.execute("SHOW idle_in_transaction_session_timeout").fetchall() == [("1s",)]


def test_a_read_only_database_is_named_until_it_takes_writes_again(alter, start):
    alter("SET default_transaction_read_only = on")
    app = start()
    for refused in (post(app, "/clubs", {"name": "Thursday"}), app.test_client().get("/readyz")):
        assert (refused.status_code, refused.json["cause"]) == (503, "read_only")
        assert "read-only" in refused.json["detail"]
    metrics = app.test_client().get("/metrics", headers=ADMIN).text
    assert 'casekeeper_database_trouble{cause="read_only"} 1.0' in metrics
    assert 'casekeeper_unavailable_total{cause="read_only"}' in metrics
    assert app.test_client().get("/api/v1/clubs", headers=ADMIN).status_code == 200

    alter("RESET default_transaction_read_only")
    # A connection that was opened meanwhile may fail once more.
    assert 201 in [post(app, "/clubs", {"name": "Thursday"}).status_code for _ in range(3)]


def test_a_wait_for_a_lock_is_named_and_only_one_that_stops_every_table_is_unready(start, database_url):
    table = new_table(app := start(lock_seconds=0.05))
    with connect(database_url) as other, other.transaction():
        other.execute("SELECT FROM streams FOR UPDATE")
        refused = post(app, f"{table}/actions", scores(Ann=1, Ben=-1))
        assert (refused.json["code"], refused.json["cause"]) == ("unavailable", "locked")
        assert app.test_client().get("/readyz").json == {"status": "ok", "lately": ["locked"]}
        other.execute("LOCK TABLE events")
        assert app.test_client().get("/readyz").json["cause"] == "locked"
