from contextlib import contextmanager

import pytest

from tests.support.api import eventually
from tests.support.cases import CASES
from tests.support.tarot import FOUR, act, made

TWO_TRICKS = [
    act("trick", number=3, leader="Ben", cards="KS T4 2S 3S"),
    act("trick", number=9, leader="Cy", cards="9S 4S 5S 6S"),
]


@contextmanager
def as_the_databases_owner(db):
    with db.transaction():
        db.execute("SET LOCAL session_replication_role = replica")
        yield


@pytest.fixture
def table(club):
    return club.table("overtrumps", FOUR, made("Ben", 30), made("Cy", 25), made("Dee", 12))


@pytest.fixture
def tamper(live_db, table):
    """Runs a statement on the table's rows. Afterwards the table goes, or it would fail others' rebuilds."""
    id_ = table.removeprefix("/tables/")

    def run(statement):
        with as_the_databases_owner(live_db):
            assert live_db.execute(statement, [id_]).rowcount

    yield run
    run("DELETE FROM streams WHERE id = %s")


def verdict(audit):
    return audit["chain_ok"], audit["ledger_ok"], audit["scores_ok"]


def test_an_untouched_table_is_sound(club, table):
    audit = club.viewer.result(f"{table}/audits")
    assert (verdict(audit), audit["discrepancies"]) == ((True, True, True), [])
    assert audit["hands"] == club.viewer.get(f"{table}/report")["hands"]


def test_an_audit_names_an_altered_event(club, table, tamper):
    edited = "convert_to(replace(convert_from(body, 'UTF8'), '\"points\":25', '\"points\":35'), 'UTF8')"
    tamper(f"UPDATE events SET body = {edited} WHERE stream = %s AND version = 3")
    audit = club.viewer.result(f"{table}/audits")
    assert not audit["chain_ok"] and not audit["scores_ok"]
    assert {(d["check"], d["version"]) for d in audit["discrepancies"] if d["check"] != "ledger"} == {
        ("chain", 3),
        ("scores", 3),
    }


@pytest.mark.parametrize(
    ("statement", "version"),
    [
        ("DELETE FROM events WHERE stream = %s AND version = 2", 2),
        ("DELETE FROM events WHERE stream = %s AND version = 4", 4),
        ("UPDATE events SET body = 'rubbish' WHERE stream = %s AND version = 3", 3),
    ],
)
def test_an_audit_names_a_missing_or_unreadable_event(club, table, tamper, statement, version):
    tamper(statement)
    audit = club.viewer.result(f"{table}/audits")
    assert (audit["chain_ok"], audit["ledger_ok"], audit["discrepancies"][0]["version"]) == (
        False,
        False,
        version,
    )


@pytest.mark.parametrize(
    ("statement", "entry", "detail"),
    [
        (
            "UPDATE ledger SET amount = 50 WHERE table_id = %s AND number = 4",
            4,
            "the ledger has 50 from Dee to Cy",
        ),
        ("DELETE FROM ledger WHERE table_id = %s AND number = 1", 1, "the ledger has no such line"),
        (
            "INSERT INTO ledger VALUES (%s, 99, 4, 3, 'house', 'pot', 1, '7')",
            99,
            "the history gives no such line",
        ),
        ("UPDATE tables SET settled = '{}' WHERE id = %s", None, "stored totals"),
        ("UPDATE hands SET body = '' WHERE table_id = %s AND number = 2", None, "Hand 2"),
        ("UPDATE hands SET disputed = true WHERE table_id = %s AND number = 3", None, "Hand 3"),
        (
            "INSERT INTO hands VALUES (%s, 9, 1, 'void', false, '')",
            None,
            "Hand 9",
        ),
        ("UPDATE tables SET closed_at = 2 WHERE id = %s", None, "stored totals"),
        ("UPDATE tables SET played_at = '2001-02-03' WHERE id = %s", None, "stored totals"),
        ("UPDATE snapshots SET body = body || ' ' WHERE table_id = %s", None, "stored state"),
    ],
)
def test_an_audit_names_an_altered_row(club, table, tamper, statement, entry, detail):
    tamper(statement)
    audit = club.viewer.result(f"{table}/audits")
    (found,) = audit["discrepancies"]
    assert (verdict(audit), found["entry"]) == ((True, False, True), entry)
    assert detail in found["detail"]


def test_an_audit_names_a_hand_that_the_statistics_have_wrong(club, table, tamper):
    eventually(lambda: club.viewer.get(f"{club.path}/stats")["freshness"]["current"])
    hand = "SELECT board, place FROM stats_hands WHERE table_id = %s AND number = 2"
    tamper(f"UPDATE stats_scores SET score = -score WHERE (board, place) = ({hand})")
    (found,) = club.viewer.result(f"{table}/audits")["discrepancies"]
    assert (found["check"], found["hand"]) == ("ledger", 2)


def test_a_club_audit_goes_over_every_table(club, table, tamper):
    others = [
        club.table("overtrumps", FOUR, made("Ben", 30), act("dispute", hand=1, claim="no")) for _ in range(3)
    ]
    tamper("DELETE FROM ledger WHERE table_id = %s AND number = 1")
    job = club.viewer.job(club.viewer.post(f"{club.path}/audits")["id"])
    assert (job["status"], job["progress"], verdict(job["result"])) == ("done", 1, (True, False, True))
    assert [
        (f"/tables/{t['table_id']}", t["ledger_ok"], t["disputed_hands"]) for t in job["result"]["tables"]
    ] == [
        (table, False, []),
        *((other, True, [1]) for other in others),
    ]


def test_a_club_audit_names_a_payment_that_was_dropped_from_the_books(club, live_db):
    for amount in (5, 7):
        payment = club.recorder.post(f"{club.path}/payments", {"from": "Ann", "to": "Ben", "amount": amount})
    club.owner.post(f"{club.path}/payments/{payment['id']}/reversal", {"reason": "twice"})
    assert verdict(club.viewer.result(f"{club.path}/audits")) == (True, True, True)
    live_db.execute("DELETE FROM book_entries WHERE club_id = %s AND version = 1", [club.id])
    audit = club.viewer.result(f"{club.path}/audits")
    assert (verdict(audit), audit["discrepancies"][0]["version"]) == ((True, False, True), 1)


def test_a_dispute_is_audited_from_two_remembered_tricks_and_ruled(club, table):
    club.recorder.post(f"{table}/actions", act("evidence", hand=1, actions=TWO_TRICKS))
    (job,) = club.viewer.post(f"{table}/actions", act("dispute", hand=1, claim="Cy revoked"))["audit_ids"]
    (audit,) = club.viewer.job(job)["result"]["examined"]

    checks = {check["rule"]: check for check in audit["checks"]}
    (revoke,) = checks["must_follow_suit"]["findings"]
    assert (checks["must_follow_suit"]["verdict"], checks["illegal_discard"]["verdict"]) == (
        "broken",
        "cannot_tell",
    )
    assert (revoke["player"], revoke["trick"], revoke["proof"]) == ("Cy", 3, {"card": "9S", "trick": 9})
    assert set(audit["deal"]["Cy"]) == {"T4", "9S"}
    assert any("Cy" in line and "T4" in line for line in audit["story"])
    assert audit["results"] == {
        "reported": {"Ann": -10, "Ben": 30, "Cy": -10, "Dee": -10},
        "computed": None,
        "ruled": None,
    }
    costs = {(ruling["decision"], ruling["offender"]): ruling["changes"] for ruling in audit["rulings"]}
    assert ("rescore", None) not in costs
    assert costs["void", None] == {"Ann": 10, "Ben": -30, "Cy": 10, "Dee": 10}
    assert costs["offender_pays", "Cy"] == {"Ann": 10, "Ben": 0, "Cy": -20, "Dee": 10}

    (listed,) = club.viewer.items(f"{club.path}/disputes")
    assert (listed["hand"], listed["claims"]) == (1, [{"action": 5, "claim": "Cy revoked"}])
    ruling = act("ruling", hand=1, decision="offender_pays", offender="Cy", reason="revoke")
    assert club.recorder.refused("POST", f"{table}/actions", ruling)["status"] == 403
    before = club.viewer.get(table)["balances"]
    after = club.owner.post(f"{table}/actions", ruling)["balances"]
    assert {name: after[name] - before[name] for name in after} == costs["offender_pays", "Cy"]
    assert club.viewer.items(f"{club.path}/disputes") == []


def test_reported_computed_and_ruled_results_stand_side_by_side(club):
    (case,) = [case for case in CASES if case["name"] == "table-rescored-from-evidence"]
    table = club.table("overtrumps", FOUR, *case["record"]["actions"])
    (audit,) = club.viewer.result(f"{table}/audits", {"hand": 1})["examined"]
    assert [scores["Ben"] for scores in audit["results"].values()] == [30, 159, 159]
