"""A debt is paid once, at its table or in the club, and nothing arrives behind the lock."""

from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime

import pytest

from events.clubs.log import Lock
from events.games.registry import GAMES
from events.projections import balances, entries
from events.recording.books import record_in_books
from events.store import clubs, players
from events.store.admission import admit
from events.store.log import Stamp
from tests.support.api import Client, eventually
from tests.support.money import id_of, owed, pay, result, tally, transfers
from tests.support.records import correct


@pytest.mark.parametrize("rate, debt", [("0.05", 260), (None, 52)])
def test_a_payment_says_how_much_of_it_was_not_owed(club, rate, debt):
    table = tally(club, rate=rate, Ann=52, Ben=-52)
    amounts = [debt - 10, 15, debt]
    assert [pay(club, "Ben", "Ann", amount, table)["overpaid"] for amount in amounts] == [0, 5, debt]


@pytest.mark.parametrize("first_at_the_table", [True, False])
def test_a_debt_paid_both_at_its_table_and_in_the_club_is_noticed(club, first_at_the_table):
    table = tally(club, Ann=52, Ben=-52)
    places = [table, None] if first_at_the_table else [None, table]
    assert [pay(club, "Ben", "Ann", 260, place)["overpaid"] for place in places] == [0, 260]


def test_a_write_off_goes_by_the_logs_whatever_the_projections_say(club, live_db):
    table, mistake = tally(club, Ann=52, Ben=-52), tally(club, Ann=-500, Ben=500)
    club.owner.post(f"{mistake}/withdrawal", {})
    pay(club, "Ben", "Ann", 60)
    slip = pay(club, "Ben", "Ann", 900)
    club.owner.post(f"{club.path}/payments/{slip['id']}/reversal", {})
    live_db.execute("UPDATE tables SET won = '{}' WHERE id = %s", [id_of(table)])
    live_db.execute("UPDATE book_entries SET reversal = NULL WHERE id = %s", [slip["id"]])
    write_off = {"kind": "write_off", "player": "Ben", "amount": 200}
    assert club.owner.post(f"{club.path}/postings", write_off)["change"] == 200
    assert club.owner.refused("POST", f"{club.path}/postings", write_off)["code"] == "exceeds_balance"


def test_a_table_asks_for_nothing_once_the_club_has_been_square(club):
    table = tally(club, Ann=30, Ben=-10, Cy=-20)
    pay(club, "Ben", "Ann", 50)
    assert transfers(club, table) == {("Cy", "Ann", 100)}
    last = pay(club, "Cy", "Ann", 100)
    assert transfers(club, table) == set()
    shares = club.viewer.get(f"{table}/settlement")["shares"]
    assert [(s["won"], s["cleared"], s["owed"]) for s in shares] == [
        (150, -150, 0),
        (-50, 50, 0),
        (-100, 100, 0),
    ]

    later = tally(club, Ann=7, Ben=-7)
    assert (transfers(club, table), transfers(club, later)) == (set(), {("Ben", "Ann", 35)})
    club.owner.post(f"{club.path}/payments/{last['id']}/reversal")
    assert transfers(club, table) == {("Cy", "Ann", 100)}


def test_debts_that_the_clubs_plan_passes_on_are_paid_at_both_tables(club):
    first, second = tally(club, Ann=-10, Ben=10), tally(club, Ben=-10, Cy=10)
    unpaid = tally(club, Dee=-1, Eve=1)
    pay(club, "Ann", "Cy", 30)
    assert (transfers(club, first), transfers(club, second)) == ({("Ann", "Ben", 20)}, {("Ben", "Cy", 20)})
    pay(club, "Ann", "Cy", 20)
    assert transfers(club, first) == transfers(club, second) == set()
    assert transfers(club, unpaid) == {("Dee", "Eve", 5)}


def test_tables_are_not_set_against_each_other_unless_that_squares_the_club(club):
    first, second = tally(club, Ann=-10, Ben=10), tally(club, Ann=4, Ben=-4)
    assert (transfers(club, first), transfers(club, second)) == ({("Ann", "Ben", 50)}, {("Ben", "Ann", 20)})
    third = tally(club, Ann=6, Ben=-6)
    assert not any(transfers(club, table) for table in (first, second, third))


def test_paying_one_debt_clears_no_other(club):
    table = tally(club, Ann=20, Ben=-10, Cy=-10)
    club.owner.post(f"{club.path}/dues", {"amount": 500, "players": ["Cy"]})
    pay(club, "Cy", "Ann", 50)
    assert transfers(club, table) == {("Ben", "Ann", 50)}
    club.owner.post(f"{club.path}/dues", {"amount": 500, "players": ["Ben"]})
    pay(club, "Ben", "house", 500)
    assert transfers(club, table) == {("Ben", "Ann", 50)}


def test_a_season_that_is_paid_is_paid_at_its_last_evening_too(club):
    last = tally(club, played_at="2024-11-30T21:00:00Z", Ann=10, Ben=-10)
    tally(club, played_at="2024-11-01", Cy=1, Dee=-1)
    following = tally(club, played_at="2024-12-07", Ann=7, Ben=-7)
    pay(club, "Ben", "Ann", 50, dated="2024-11-30")
    assert (transfers(club, last), transfers(club, following)) == (set(), {("Ben", "Ann", 35)})


def test_a_debt_that_is_written_off_is_not_asked_for_at_its_table(club):
    table = tally(club, Ann=20, Ben=-10, Cy=-10)
    club.owner.post(f"{club.path}/postings", {"kind": "write_off", "player": "Ben", "amount": 50})
    assert transfers(club, table) == {("Cy", "Ann", 50)}


def test_a_correction_after_the_club_was_square_is_owed_at_the_table(club):
    table = tally(club, Ann=10, Ben=-10)
    pay(club, "Ben", "Ann", 50)
    club.owner.post(f"{table}/actions", correct(1, result(Ann=14, Ben=-14)))
    assert transfers(club, table) == {("Ben", "Ann", 20)}
    pay(club, "Ben", "Ann", 20, table)
    assert transfers(club, table) == transfers(club, club.path) == set()


def test_of_several_phones_only_one_marks_a_debt_paid(club):
    table = tally(club, Ann=20, Ben=-10, Cy=-10)
    seen = club.viewer.get(f"{table}/settlement")["books_version"]

    def mark(where):
        body = {"from": "Ben", "to": "Ann", "amount": 50, "table": id_of(where), "books_version": seen}
        reply = Client(club.owner.url, club.recorder.token).request("POST", f"{club.path}/payments", body)
        return reply.json().get("code", "paid")

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(mark, [table, None] * 2)) == ["already_paid"] * 3 + ["paid"]
    assert owed(club) == {"Ann": 50, "Cy": -50}


def test_two_phones_may_mark_different_debts_paid(club):
    table = tally(club, Ann=20, Ben=-10, Cy=-10)
    for loser in ("Ben", "Cy"):
        pay(club, loser, "Ann", 50, table, books_version=0)
    assert owed(club) == {}


def a_payment(club, table):
    return f"{club.path}/payments", {"from": "Ben", "to": "Ann", "amount": 1, "table": id_of(table)}


def an_expense(club, table):
    return f"{club.path}/expenses", {"paid_by": "Ben", "amount": 1, "among": ["Ann"], "dated": "2024-03-01"}


def a_hand(club, table):
    return f"{table}/actions", result(Ann=1, Ben=-1)


def a_table(club, table):
    return f"{club.path}/tables", {"game": "tally", "players": ["Ann", "Ben"], "played_at": "2024-03-01"}


def is_kept_waiting(request, db):
    """By this connection. Says no as soon as the request has been answered."""
    blocked = "SELECT FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    eventually(lambda: request.done() or db.execute(blocked).rowcount)
    return not request.done()


def test_the_lock_waits_for_a_write_that_is_under_way(club, live_db):
    table = id_of(tally(club, played_at="2024-03-01", Ann=10, Ben=-10))
    with ThreadPoolExecutor(1) as pool, live_db.transaction():
        assert admit(live_db, table, club.recorder.token, any_club=False, lock=True)
        locking = pool.submit(club.owner.post, f"{club.path}/lock", {"through": "2024-03-31"})
        assert is_kept_waiting(locking, live_db)
    assert locking.result() == {"through": "2024-03-31"}


@pytest.mark.parametrize("write", [a_payment, an_expense, a_hand, a_table])
def test_a_write_that_starts_while_the_books_are_being_locked_is_refused(club, live_db, write):
    path, body = write(club, tally(club, played_at="2024-03-01", Ann=10, Ben=-10))
    with ThreadPoolExecutor(1) as pool, live_db.transaction():
        clubs.held(live_db, club.id, alone=True)
        record_in_books(
            live_db,
            entries.locked_stream(live_db, club.id),
            [Lock(date(2024, 3, 31))],
            Stamp("admin", datetime.now(UTC)),
        )
        writing = pool.submit(club.recorder.refused, "POST", path, body)
        assert is_kept_waiting(writing, live_db)
    assert writing.result()["code"] == "period_locked"


def test_a_locked_table_previews_no_correction_that_it_would_refuse(club):
    table = tally(club, played_at="2024-03-01", Ann=10, Ben=-10)
    club.owner.post(f"{club.path}/lock", {"through": "2024-03-31"})
    assert club.recorder.refused("POST", f"{table}/preview", correct(1))["code"] == "period_locked"


def test_the_books_need_no_game(club, live_db, monkeypatch):
    club.table("abstrac", "Ann Ben", result(Ann=120, Ben=100), rate="0.05")
    tally(club, rules={"low_wins": True}, Cy=10, Dee=-10)
    monkeypatch.delitem(GAMES, "abstrac")
    monkeypatch.delitem(GAMES, "tally")
    books = balances.of_club(
        live_db, clubs.find(live_db, club.id), names := players.read_names(live_db, club.id)
    )
    assert names.render(books.balances) == {"Ann": 100, "Ben": -100, "Cy": -50, "Dee": 50}
