import json

import pytest
from click.testing import CliRunner

from events.store import clubs, log
from events.store.database import connect
from service.cli import main
from service.sheets.uploads import ImportAnswers, upload_of
from tests.support.api import Club, succeeded
from tests.support.imports import imported, job, names, send, statuses, tables, totals
from tests.support.records import correct, scores
from tests.support.sheets import SAMPLES
from workers.imports import Import
from workers.jobs import Run

MARCH = "Date,Ann,Ben\n2024-03-14,3,-3\n2024-03-14,-1,1\n"
RULED = {
    "game": "tally",
    "players": ["Ann", "Zed"],
    "actions": [
        {"type": "result", "scores": {"Ann": 1, "Zed": -1}},
        {"type": "ruling", "hand": 1, "decision": "void", "reason": "agreed"},
    ],
}


@pytest.mark.parametrize(
    ("sample", "answers", "count", "expected"),
    [
        ("per-hand.csv", {}, 1, {"Ann": -30, "Ben": 178, "Cy": -150, "Dee": 2}),
        ("running.csv", {"rows": "running"}, 1, {"Ann": 3, "Ben": 7, "Cy": 1, "Dee": -11}),
        ("sitting-out.tsv", {"rows": "hands"}, 2, {"Ann": 14, "Ben": 190, "Cy": 28, "Dee": -196, "Eve": -36}),
        ("tarot-fr.csv", {}, 1, {"Zoé": -279, "Léo": 357, "Maël": -78}),
        ("chips.csv", {}, 2, {"Ann": 250, "Ben": -300, "Cy": 50}),
    ],
)
def test_a_sample_is_previewed_and_then_imported_once(admin, sample, answers, count, expected):
    club, content = Club(admin, players=["Ann"]), (SAMPLES / sample).read_bytes()
    preview = succeeded(send(club, content, "imports/preview", **answers))
    assert preview["totals"][0]["balances"] == expected
    assert set(preview["new_players"]) == expected.keys() - {"Ann"}
    assert (tables(club), names(club)) == ([], ["Ann"])

    report = job(club, content, **answers)["result"]
    assert report | {"tables": [table | {"id": None} for table in report["tables"]]} == preview | {
        "notes": []
    }
    assert statuses(job(club, content, **answers)["result"]) == ["known"] * count
    assert (len(tables(club)), totals(club)) == (count, expected)


def test_a_question_or_a_slip_is_answered_at_once(club):
    assert send(club, (SAMPLES / "running.csv").read_bytes()).json()["question"]["option"] == "rows"
    slip = send(club, (SAMPLES / "does-not-balance.csv").read_bytes()).json()
    assert (slip["code"], slip["line"], slip["amount"]) == ("unbalanced", 3, 1)


def test_a_refusal_in_the_last_table_leaves_nothing(club):
    good = RULED | {"actions": RULED["actions"][:1]}
    bad = good | {"actions": [{"type": "leave", "player": "Yan"}]}
    failed = job(club, f"{json.dumps(good)}\n{json.dumps(bad)}")
    assert (failed["status"], failed["result"]["line"]) == ("failed", 2)
    assert "Yan has no seat" in failed["result"]["detail"]
    assert tables(club) == [] and "Zed" not in names(club)
    assert statuses(imported(club, json.dumps(good))) == ["new"]


def test_a_file_saved_again_or_sent_twice_at_once_adds_nothing(club):
    again = MARCH.replace(",", ";").replace("\n", "\r\n").upper().encode("utf-16")
    started = [succeeded(send(club, content, rows="hands"))["id"] for content in (MARCH, again)]
    assert sorted(statuses(club.owner.job(one)["result"]) for one in started) == [["known"], ["new"]]
    assert totals(club) == {"Ann": 2, "Ben": -2}


def test_progress_is_told_while_nothing_can_yet_be_seen(database_url):
    upload = upload_of(
        b"Ann,Ben\n" + b"1,-1\n" * 300, "", ImportAnswers(rows="hands"), "admin", is_owner=True
    )
    with connect(database_url) as db, connect(database_url) as onlooker, db.transaction():
        club, told = clubs.create(onlooker, "Thursday", "EUR"), []
        Import(upload).run(Run(db, club.id, told.append))
        assert len(told) > 50 and told == sorted(told) and 0.9 < told[-1] < 1
        assert log.of_club(onlooker, club.id) == [club.id]


def test_an_erased_name_does_not_come_back_with_its_file(club):
    imported(club, MARCH)
    club.owner.post(f"/players/{club.players['Ann']}/anonymise")
    assert statuses(imported(club, MARCH)) == ["known"]
    assert "Ann" not in names(club)


def test_a_sheet_that_has_grown_adds_only_what_is_new(club):
    imported(club, MARCH)
    grown = MARCH.replace("Ben\n", "Ben,Zed\n") + "2024-03-14,-5,,5\n2024-03-21,10,-10,\n"
    assert statuses(succeeded(send(club, grown, "imports/preview", rows="hands"))) == ["extended", "new"]
    report = imported(club, grown)
    assert report["totals"][0]["balances"] == {"Ann": 5, "Ben": -10, "Zed": 5}
    assert [table["hands"] for table in tables(club)] == [1, 3]
    assert statuses(imported(club, MARCH)) == ["known"]
    assert statuses(imported(club, grown)) == ["known", "known"]
    assert totals(club) == {"Ann": 7, "Ben": -12, "Zed": 5}


def test_an_evening_that_was_edited_gets_a_question(club):
    imported(club, MARCH)
    edited = MARCH.replace("3,-3", "4,-4")
    assert send(club, edited, rows="hands").json()["question"]["option"] == "changed"
    assert statuses(imported(club, edited, changed="skip")) == ["skipped"]
    assert statuses(imported(club, edited, changed="add")) == ["new"]
    assert totals(club) == {"Ann": 5, "Ben": -5}


def test_two_records_that_are_alike_are_two_tables(club):
    record = RULED | {"actions": RULED["actions"][:1]}
    assert statuses(imported(club, json.dumps([record] * 2))) == ["new", "new"]
    assert statuses(imported(club, json.dumps([record] * 3))) == ["known", "known", "new"]


@pytest.mark.parametrize("rate", ["0.125", ""])
def test_a_paid_import_leaves_nothing_owed(club, rate):
    for content in (MARCH, MARCH + "2024-03-14,7,-7\n"):
        (table,) = imported(club, content, paid=True, rate=rate)["tables"]
        settlement = club.viewer.get(f"/tables/{table['id']}/settlement")
        assert settlement["transfers"] == [] and settlement["shares"][0]["won"] > 0
    assert not any(club.viewer.get(f"{club.path}/balances")["balances"].values())


def test_records_use_the_clubs_presets_and_aliases(club):
    club.owner.post(f"{club.path}/presets", {"name": "Ours", "game": "tally", "rules": {"name": "Piquet"}})
    club.owner.patch(f"/players/{club.players['Ben']}", {"aliases": ["Zed"]})
    report = imported(club, json.dumps(RULED | {"preset": "ours", "actions": RULED["actions"][:1]}))
    assert report["totals"] == [
        {"label": "Piquet", "unit": "points", "hands": 1, "balances": {"Ann": 1, "Ben": -1}}
    ]


def test_only_an_owner_imports_a_ruling_or_into_a_locked_season(club):
    assert job(club, json.dumps(RULED))["result"]["code"] == "forbidden"
    imported(club, json.dumps(RULED), by=club.owner)
    club.owner.post(f"{club.path}/lock", {"through": "2024-03-14"})
    assert send(club, MARCH, rows="hands").json()["code"] == "period_locked"
    imported(club, MARCH, by=club.owner)
    assert statuses(imported(club, MARCH + "2024-03-21,1,-1\n")) == ["known", "new"]


def test_a_record_cannot_correct_its_way_into_a_locked_season(club):
    club.owner.post(f"{club.path}/lock", {"through": "2024-03-14"})
    backdating = correct(0, {"type": "open", "played_at": "2024-03-01"})
    assert job(club, json.dumps(RULED | {"actions": [backdating]}))["result"]["code"] == "period_locked"


def test_an_exported_record_keeps_its_time_of_play_and_can_be_carried_on(club, admin):
    table = club.table("tally", "Ann Ben", scores(Ann=1, Ben=-1) | {"played_at": "2024-03-14T20:00:00Z"})
    other = Club(admin, players=[])
    imported(other, json.dumps(club.viewer.get(f"{table}/record")))
    club.owner.post(f"{table}/actions", correct(1, scores(Ann=2, Ben=-2)))
    assert statuses(imported(other, json.dumps(club.viewer.get(f"{table}/record")))) == ["extended"]
    assert [(t["played_at"], t["balances"]["Ann"]) for t in tables(other)] == [("2024-03-14T20:00:00Z", 2)]


def test_a_form_may_carry_the_file_and_its_answers(club):
    form = {"files": {"file": ("march.csv", MARCH)}, "data": {"rows": "hands"}}
    preview = club.recorder.post(f"{club.path}/imports/preview?rate=0.5", **form)
    assert (preview["tables"][0]["rate"], preview["totals"][0]["balances"]) == ("0.5", {"Ann": 2, "Ben": -2})
    no_file = {"files": {"rows": (None, "hands")}}
    assert club.recorder.refused("POST", f"{club.path}/imports", **no_file)["code"] == "invalid_request"


def test_answers_that_are_more_than_a_word_are_json(club):
    sheet = "Ann,Ben,Wine\n1.5,-1.5,4\n"
    answers = {
        "columns": {"Wine": "ignore"},
        "players": ["Ann", "Ben"],
        "rules": {"name": "Gin"},
        "scale": 10,
    }
    (total,) = imported(club, sheet, **answers)["totals"]
    assert (total["label"], total["balances"]) == ("Gin", {"Ann": 15, "Ben": -15})


@pytest.mark.parametrize(
    ("content", "answers", "code"),
    [
        (MARCH, {"payed": "true"}, "invalid_request"),
        (MARCH, {"columns": "Ann=score"}, "invalid_request"),
        (MARCH, {"rows": "hands", "rules": {"colour": "\ud800"}}, "invalid_rules"),
        ("", {}, "unreadable_sheet"),
        ("x" * (10 * 2**20 + 1), {}, "too_large"),
        (json.dumps(RULED | {"players": ["Ann", "\ud800"]}), {}, "invalid_record"),
        (json.dumps(RULED | {"players": ["Ann", "pot"]}), {}, "reserved_name"),
        (json.dumps(RULED | {"players": ["Ann", "ANN"]}), {}, "invalid_rules"),
        (json.dumps(RULED | {"actions": [{"type": "\ud800\x00"}, 1e308]}), {}, "invalid_action"),
        (json.dumps(RULED).replace('"Zed": -1', '"Ann": -1'), {}, "invalid_sheet"),
        (json.dumps(RULED).replace('"agreed"', "[" * 500 + "]" * 500), {}, "invalid_sheet"),
    ],
    ids=lambda value: str(value)[-20:].encode(errors="replace").decode(),
)
def test_bad_input_is_refused_by_a_preview_and_an_import_alike(club, content, answers, code):
    assert send(club, content, "imports/preview", **answers).json()["code"] == code
    reply = send(club, content, **answers)
    problem = club.owner.job(reply.json()["id"])["result"] if reply.ok else reply.json()
    assert problem["code"] == code


def test_the_command_previews_asks_and_imports(club, live):
    def run(*flags):
        settings = {"DATABASE_URL": live.database_url, "REDIS_URL": live.redis_url}
        arguments = ["import", str(SAMPLES / "running.csv"), *flags]
        return CliRunner().invoke(main, arguments, env=settings, catch_exceptions=False)

    assert "no such club" in run("--club", "Nowhere").stderr
    assert "--rows running (likelier)" in run("--club", club.id).stderr
    assert "-11  Dee" in run("--club", club.id, "--rows", "running", "--preview").stdout
    assert tables(club) == []
    assert "Imported 1 table, as paid." in run("--club", club.id, "--rows", "running", "--paid").stdout
    assert totals(club) == {"Ann": 3, "Ben": 7, "Cy": 1, "Dee": -11}
