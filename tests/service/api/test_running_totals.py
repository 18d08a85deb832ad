"""A club's balances come from sums that the workers keep up, and are never behind."""

from events.projections import totals
from events.projections.integrity import inspect_books
from events.projections.rebuilding import rebuild
from events.store import log
from tests.support.api import eventually
from tests.support.money import owed, pay, result, tally
from tests.support.records import correct


def caught_up(club, db):
    eventually(lambda: club.id not in totals.clubs_behind(db))


def test_balances_and_statements_are_the_same_before_and_after_the_workers_catch_up(club, live_db):
    table = tally(club, Ann=10, Ben=-10)
    payment = pay(club, "Ben", "Cy", 20)
    caught_up(club, live_db)

    def read():
        statement = club.viewer.get(f"/players/{club.players['Cy']}/statement")
        return club.viewer.get(f"{club.path}/balances")["balances"], [
            line["amount"] for line in statement["lines"]
        ]

    reseated = {"type": "open", "players": ["Cy", "Ben"]}
    changes = [{"action": 0, "with": [reseated]}, *correct(1, result(Cy=4, Ben=-4))["changes"]]
    with live_db.transaction():
        # Which keeps the workers away.
        live_db.execute("SELECT pg_advisory_xact_lock(%s, hashtext(%s))", [totals._LOCKS, club.id])
        club.owner.post(f"{table}/actions", {"type": "correct", "changes": changes, "reason": "it was Cy"})
        club.owner.post(f"{club.path}/payments/{payment['id']}/reversal")
        assert read() == ({"Ben": -20, "Cy": 20}, [20, -20, 20])
    caught_up(club, live_db)
    assert read() == ({"Ben": -20, "Cy": 20}, [20, -20, 20])


def test_an_audit_finds_altered_sums_and_a_rebuild_mends_them(club, live_db):
    tally(club, Ann=10, Ben=-10)
    caught_up(club, live_db)
    live_db.execute(
        "UPDATE book_sums SET sums = replace(sums::text, '50,', '60,')::json WHERE item = %s", [club.id]
    )
    assert owed(club) == {"Ann": 60, "Ben": -60}
    assert [found.check for found in inspect_books(live_db, log.find(live_db, club.id))] == ["ledger"]
    rebuild(live_db, club.id)
    assert owed(club) == {"Ann": 50, "Ben": -50}
