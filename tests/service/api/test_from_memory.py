"""A web process decides an action from memory. Whatever has changed behind its back must still count."""

import pytest

from service.local.address import Address
from service.local.parts import Web
from tests.support.api import Client


def paid(amount, payee="Ben"):
    return {"type": "adjust", "amounts": {"Ann": -amount, payee: amount}, "reason": "a side bet"}


@pytest.fixture(scope="module")
def other_web(live, watchdog):
    with Web(watchdog, live.settings, Address.free("127.0.0.1", 0), watchdog.folder() / "web.log") as web:
        yield web


@pytest.fixture
def elsewhere(other_web, club):
    return Client(other_web.url, club.owner.token)


@pytest.fixture
def table(club):
    """One that the first web process remembers, with its recorder."""
    path = club.table("tally", "Ann Ben")
    for amount in (1, 2):
        club.recorder.post(f"{path}/actions", paid(amount))
    return path


def test_an_ordinary_action_is_one_statement(club, table, live_db):
    live_db.execute("CREATE TABLE spied (query text)")
    live_db.execute("""
        CREATE FUNCTION spy() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            INSERT INTO spied VALUES (current_query());
            RETURN NULL;
        END $$;
        CREATE TRIGGER spy AFTER INSERT ON replies EXECUTE FUNCTION spy()
    """)
    try:
        club.recorder.post(f"{table}/actions", paid(4), headers={"Idempotency-Key": "k", "If-Match": "3"})
        [(query,)] = live_db.execute("SELECT query FROM spied")
    finally:
        live_db.execute("DROP FUNCTION spy CASCADE; DROP TABLE spied")
    assert "INSERT INTO events" in query and "FROM tokens" in query


def test_another_process_has_recorded(club, table, elsewhere):
    elsewhere.post(f"{table}/actions", paid(4))
    stale = club.recorder.refused("POST", f"{table}/actions", paid(100), headers={"If-Match": "3"})
    elsewhere.post(f"{table}/actions", paid(8))
    current = club.recorder.post(f"{table}/actions", paid(16), headers={"If-Match": "5"})
    elsewhere.post(f"{table}/actions", paid(32))
    blind = club.recorder.post(f"{table}/actions", paid(64))
    assert stale["code"] == "stale_version"
    assert (current["balances"]["Ben"], blind["balances"]["Ben"]) == (31, 127)


def test_the_token_has_been_revoked(club, table, elsewhere):
    elsewhere.request(
        "DELETE", f"{club.path}/tokens/{club.recorder.get('/me')['token_id']}"
    ).raise_for_status()
    assert club.recorder.refused("POST", f"{table}/actions", paid(4))["code"] == "unauthorized"
    assert club.owner.get(table)["version"] == 3


def test_the_books_have_been_locked(club, table, elsewhere):
    elsewhere.post(f"{club.path}/lock", {"through": club.owner.get(table)["played_at"][:10]})
    assert club.recorder.refused("POST", f"{table}/actions", paid(4))["code"] == "period_locked"


def test_the_table_has_been_withdrawn(club, table, elsewhere):
    elsewhere.post(f"{table}/withdrawal", {"reason": "opened twice"})
    assert club.recorder.refused("POST", f"{table}/actions", paid(4))["code"] == "table_withdrawn"


def test_a_name_has_passed_to_another_player(club, table, elsewhere):
    for player, name in (("Ben", "Benjamin"), ("Cy", "Ben")):
        elsewhere.patch(f"/players/{club.players[player]}", {"name": name})
    assert club.recorder.refused("POST", f"{table}/actions", paid(4))["code"] == "unknown_player"
    assert club.recorder.post(f"{table}/actions", paid(4, "Benjamin"))["balances"]["Benjamin"] == 7


def test_a_repeat_is_stored_once_and_a_refusal_spoils_nothing(club, table):
    for number in range(10):
        key = {"Idempotency-Key": str(number)}
        first, again = (club.recorder.post(f"{table}/actions", paid(10), headers=key) for _ in range(2))
        assert first == again
        club.recorder.refused("POST", f"{table}/actions", paid(10, "Nobody"))
    assert club.owner.get(table)["balances"]["Ben"] == 103
