"""Reversing an import, and withdrawing a table."""

import io
from collections import Counter
from pathlib import Path
from random import Random

from events.projections import imports, summaries
from events.projections.integrity import inspect_books
from events.projections.rebuilding import rebuild
from events.projections.restoring import restore
from events.store import log, players
from events.store.backups.writing import backup
from events.store.database import connect, one_snapshot
from service.sheets.uploads import ImportAnswers, upload_of
from tests.support.api import eventually
from tests.support.imports import imported, job, previewed, statuses, tables, totals
from tests.support.records import scores
from workers.imports import Import, ReverseImport
from workers.jobs import Run

MARCH = "Date,Ann,Ben\n2024-03-14,3,-3\n2024-03-21,-1,1\n"
GROWN = MARCH + "2024-03-21,10,-10\n2024-03-28,100,-100\n"


def load(club, sheet, **answers):
    """The path by which to take it back."""
    return f"{club.path}/imports/{job(club, sheet, **{'rows': 'hands'} | answers)['id']}/reversal"


def books(club):
    return {name: owed for name, owed in club.viewer.get(f"{club.path}/balances")["balances"].items() if owed}


def boards(club):
    reply = eventually(lambda: (r := club.viewer.get(f"{club.path}/stats"))["freshness"]["current"] and r)
    return [{line["player"]: line["total"] for line in board["players"]} for board in reply["boards"]]


def test_an_import_leaves_everything_and_can_be_loaded_afresh(club):
    assert previewed(club, MARCH, rate="0.5")["money"] == {"Ann": 100, "Ben": -100}
    reversal = load(club, MARCH, rate="0.5", paid=True)
    assert boards(club) == [{"Ann": 2, "Ben": -2}]
    table = f"/tables/{tables(club)[0]['id']}"

    assert club.owner.result(reversal, {"reason": "misread"})["tables"] == 2
    assert (tables(club), books(club), boards(club)) == ([], {}, [])
    assert club.viewer.items(f"{club.path}/payments") == []
    assert len(club.viewer.request("GET", f"{club.path}/exports/ledger").text.splitlines()) == 1
    (listed,) = club.viewer.items(f"{club.path}/imports")
    assert (listed["id"], listed["reversal"]["reason"]) == (reversal.split("/")[-2], "misread")
    assert club.owner.refused("POST", reversal)["code"] == "already_reversed"
    assert (
        club.viewer.get(table)["withdrawn"] and club.viewer.result(f"{table}/audits")["discrepancies"] == []
    )

    assert statuses(imported(club, MARCH, rate="0.5")) == ["new", "new"]
    assert books(club) == {"Ann": 100, "Ben": -100}
    assert [bool(one["reversal"]) for one in club.viewer.items(f"{club.path}/imports", limit=1)] == [
        False,
        True,
    ]
    assert club.owner.refused("POST", f"{table}/reinstatement")["code"] == "needs_confirming"


def test_what_was_recorded_or_paid_since_is_said_first(club):
    reversal = load(club, MARCH, rate="1")
    assert club.viewer.get(reversal) == {
        "tables": 2, "hands": 2, "money": {"Ann": -200, "Ben": 200}, "locked": False, "warning": None,
    }  # fmt: skip
    table = tables(club)[0]["id"]
    club.recorder.post(f"/tables/{table}/actions", scores(Ann=5, Ben=-5))
    club.recorder.post(f"{club.path}/payments", {"from": "Ben", "to": "Ann", "amount": 50, "table": table})
    refusal = club.owner.refused("POST", reversal)
    assert refusal["code"] == "needs_confirming" and "1 later entry and 1 payment" in refusal["detail"]
    assert books(club) == {"Ann": 650, "Ben": -650}
    assert club.owner.result(reversal, {"confirm": True})["money"] == {"Ann": -650, "Ben": 650}
    assert books(club) == {}


def test_a_debt_that_was_settled_at_the_club_is_said_first_and_then_owed_back(club):
    reversal = load(club, MARCH, rate="1")
    club.recorder.post(f"{club.path}/payments", {"from": "Cy", "to": "Dee", "amount": 1})
    assert club.viewer.get(reversal)["warning"] is None
    club.recorder.post(f"{club.path}/payments", {"from": "Ben", "to": "Ann", "amount": 200})
    assert "may be owed back" in club.owner.refused("POST", reversal)["detail"]
    club.owner.result(reversal, {"confirm": True})
    assert books(club) == {"Ann": -200, "Ben": 200, "Cy": 1, "Dee": -1}


def test_an_import_that_carried_tables_on_takes_back_only_its_own_part(club):
    first = load(club, MARCH, paid=True)
    second = load(club, GROWN, paid=True, rate="1")
    third = load(club, GROWN + "2024-03-21,7,-7\n")
    assert club.owner.refused("POST", second)["code"] == "carried_on"
    for reversal in (third, second):
        club.owner.result(reversal)
    assert (totals(club), {table["rate"] for table in tables(club)}) == ({"Ann": 2, "Ben": -2}, {None})
    assert all(club.viewer.get(f"/tables/{t['id']}/settlement")["transfers"] == [] for t in tables(club))
    assert statuses(previewed(club, GROWN)) == ["known", "extended", "new"]
    assert club.viewer.get(first)["warning"] is None


def test_any_run_of_loading_and_taking_back_leaves_the_rows_of_the_last_sheet_that_stands(club):
    chance, rows, standing = Random(3), [], []
    for step in range(14):
        if standing and chance.random() < 0.45:
            reversal, _ = standing.pop()
            before, foreseen = Counter(books(club)), club.viewer.get(reversal)["money"]
            club.owner.result(reversal)
            before.update(foreseen)
            assert books(club) == {name: owed for name, owed in before.items() if owed}
        else:
            rows += [(f"2024-03-{14 + step // 3}", chance.randint(1, 99)) for _ in range(2)]
            sheet = "Date,Ann,Ben\n" + "".join(f"{day},{won},{-won}\n" for day, won in rows)
            standing.append((load(club, sheet, rate="1"), sum(won for _, won in rows)))
        won = standing[-1][1] if standing else 0
        assert (totals(club).get("Ann", 0), books(club).get("Ann", 0)) == (won, 100 * won)
    assert boards(club) == [{"Ann": won, "Ben": -won}] * bool(won)


def test_a_withdrawn_table_takes_nothing_until_it_is_brought_back(club):
    dispute = {"type": "dispute", "hand": 1, "claim": "no"}
    table = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1), dispute, rate="1")
    payment = {"from": "Ben", "to": "Ann", "amount": 30, "table": table.split("/")[-1]}
    club.recorder.post(f"{club.path}/payments", payment)
    etag = club.viewer.request("GET", table).headers["ETag"]
    assert club.recorder.refused("POST", f"{table}/withdrawal")["code"] == "forbidden"
    assert club.owner.refused("POST", f"{table}/withdrawal")["code"] == "needs_confirming"
    assert club.owner.post(f"{table}/withdrawal", {"confirm": True})["money"] == {"Ann": -70, "Ben": 70}

    assert club.viewer.request("GET", table, headers={"If-None-Match": etag}).json()["withdrawn"]
    assert (tables(club), books(club), boards(club), club.viewer.items(f"{club.path}/disputes")) == (
        [],
        {},
        [],
        [],
    )
    assert len(club.viewer.items(f"{club.path}/tables", withdrawn="true")) == 1
    for path, body in ((f"{table}/actions", scores(Ann=1, Ben=-1)), (f"{club.path}/payments", payment)):
        assert club.owner.refused("POST", path, body)["code"] == "table_withdrawn"
    assert club.owner.refused("GET", f"{table}/settlement")["code"] == "table_withdrawn"

    club.owner.post(f"{table}/reinstatement")
    assert (books(club), boards(club)) == ({"Ann": 70, "Ben": -70}, [{"Ann": 1, "Ben": -1}])
    assert len(club.viewer.items(f"{club.path}/disputes")) == 1


def test_a_recorder_withdraws_an_unused_table_but_not_in_a_locked_season(club):
    club.recorder.post(f"{club.table('tally')}/withdrawal")
    old = club.table("tally", played_at="2024-03-14")
    club.owner.post(f"{club.path}/lock", {"through": "2024-03-14"})
    assert club.recorder.refused("POST", f"{old}/withdrawal")["code"] == "period_locked"
    assert club.owner.post(f"{old}/withdrawal")["locked"]
    assert club.recorder.refused("POST", f"{old}/reinstatement")["code"] == "period_locked"


def test_a_reversal_survives_a_rebuild_and_a_restore(club, live_db, database_url):
    load(club, MARCH)
    club.owner.result(load(club, GROWN))
    for stream in log.of_club(live_db, club.id):
        rebuild(live_db, stream)
    with one_snapshot(live_db):
        file = io.BytesIO(b"".join(backup(live_db, club.id)))
    with connect(database_url) as elsewhere:
        restore(elsewhere, file)
        for db in (live_db, elsewhere):
            assert sorted(row.settled[club.players["Ann"]] for row in summaries.of_club(db, club.id)) == [
                -1,
                3,
            ]
            assert [bool(one.reversal) for one in imports.of_club(db, club.id)] == [False, True]
            assert inspect_books(db, log.find(db, club.id)) == []
        elsewhere.execute("UPDATE streams SET withdrawn = false")
        assert inspect_books(elsewhere, log.find(elsewhere, club.id)) != []


def test_an_import_of_the_first_release_is_known_listed_and_taken_back(database_url):
    def status(sheet):
        upload = upload_of(
            sheet, "", ImportAnswers(), "admin", is_owner=True, members=players.members(db, club)
        )
        with db.transaction(force_rollback=True):
            return Import(upload).run(Run(db, club, lambda _: None)).tables[0].status

    sheet = b"Date,Ann,Zed\n2024-03-14,3,-3\nTotal,3,-3\n"
    with (
        connect(database_url) as db,
        (Path(__file__).parents[1] / "backups/format-1.jsonl").open("rb") as file,
    ):
        club = restore(db, file).club_id
        assert status(sheet) == status(sheet.replace(b"Ann", "Anaïs".encode())) == "known"
        (earlier,) = imports.of_club(db, club)
        with db.transaction():
            ReverseImport(earlier.id, "", False, "admin").run(Run(db, club, lambda _: None))
        assert status(sheet) == "new"


def test_imported_evenings_are_marked_and_take_their_place_by_date(club):
    tonight = club.table("tally", rules={"name": "Belote"}).split("/")[-1]
    club.owner.post(f"/tables/{tonight}/actions", scores(Ann=5, Ben=-5))
    imported(club, MARCH, name="belote")
    listed = club.viewer.items(f"{club.path}/tables", order="played", limit=1)
    assert [(table["imported"], table["played_at"][:10]) for table in listed[1:]] == [
        (True, "2024-03-21"),
        (True, "2024-03-14"),
    ]
    assert (listed[0]["id"], listed[0]["imported"]) == (tonight, False)
    assert boards(club) == [{"Ann": 7, "Ben": -7}]


def test_the_warning_says_what_stays_at_a_table_that_was_only_added_to(club):
    sheet = "Date,Ann,Ben\n2024-03-14,3,-3\n"
    table = imported(club, sheet)["tables"][0]["id"]
    imported(club, sheet + "2024-03-14,5,-5\n")
    club.owner.post(f"/tables/{table}/actions", {"type": "result", "scores": {"Ann": 1, "Ben": -1}})
    later, first = (
        club.owner.get(f"{club.path}/imports/{one['id']}/reversal")["warning"]
        for one in club.owner.items(f"{club.path}/imports")
    )
    assert later.endswith("1 later entry, which would stay.")
    assert first.endswith("2 later entries, which would leave with them.")
