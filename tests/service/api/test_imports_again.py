"""A sheet that is loaded again after it, or the club's names, have changed. Nothing may count twice."""

import json

import pytest

from tests.support.imports import asked, imported, names, previewed, statuses, tables, totals
from tests.support.records import correct, scores
from tests.support.sheets import SAMPLES

SEASON = "Date,Ann,Ben,Dee\n2024-03-14,3,-1,-2\n2024-03-14,-4,5,-1\n2024-03-21,1,1,-2\n"
ONCE = {"Ann": 0, "Ben": 5, "Dee": -5}
GROWN = SEASON + "2024-03-21,-7,0,7\n2024-03-28,-10,0,10\n"


def rename(club, was, name):
    club.owner.patch(f"/players/{club.players[was]}", {"name": name})


def test_a_mended_name_gets_a_question_and_the_answer_is_remembered(club):
    imported(club, SEASON.replace("Ben", "Beniot"))
    mended = SEASON.replace("Ben", "Benoit")
    question = asked(club, mended)
    assert (question["option"], question["likely"]) == ("aliases", {"Benoit": "Beniot"})
    assert asked(club, mended, aliases={"Benoit": "Benoit"})["option"] == "changed"
    assert statuses(imported(club, mended, aliases=question["likely"])) == ["known", "known"]
    assert statuses(imported(club, GROWN.replace("Ben", "Benoit"))) == ["known", "extended", "new"]
    assert totals(club) == {"Ann": -17, "Beniot": 5, "Dee": 12}


@pytest.mark.parametrize(
    "sheet",
    [
        "Date,Name,Buy-in,Cash-out\n2024-03-14,Ann,20.50,35\n2024-03-14,Beniot,20,5.50",
        "Date;Joueurs;Preneur;Contrat;Points;Bouts\n2024-03-14;Ann, Beniot, Cy;Ann;garde;40,5;2",
        json.dumps({"game": "tally", "players": ["Ann", "Beniot"], "actions": [scores(Ann=1, Beniot=-1)]}),
    ],
    ids=["chips", "tarot", "record"],
)
def test_every_shape_is_known_by_its_figures(club, sheet):
    imported(club, sheet)
    mended = sheet.replace("Beniot", "Benoit")
    assert statuses(imported(club, mended, aliases=asked(club, mended)["likely"])) == ["known"]
    assert statuses(imported(club, mended)) == ["known"]


def test_a_sheet_is_known_after_its_two_spellings_are_merged(club):
    sheet = (SAMPLES / "misread" / "misspelt-once.csv").read_text()
    imported(club, sheet)
    ids = {player["name"]: player["id"] for player in club.viewer.items(f"{club.path}/players")}
    club.owner.post(f"/players/{ids['Beniot']}/merge", {"into": "Benoit"})
    assert statuses(imported(club, sheet)) == ["known"]
    assert statuses(imported(club, sheet + "2026-03-05,3,Ann,5\n2026-03-05,3,Beniot,-5\n")) == ["extended"]
    assert totals(club) == {"Ann": -26, "Benoit": 26}


def test_a_name_mended_to_another_members_gets_a_question(club):
    imported(club, SEASON)
    assert asked(club, SEASON.replace("Dee", "Eve"))["option"] == "changed"


def test_a_row_edited_after_a_renaming_gets_a_question(club):
    imported(club, SEASON)
    rename(club, "Dee", name="Deirdre")
    edited = GROWN.replace("3,-1,-2", "4,-1,-3")
    assert asked(club, edited)["option"] == "changed"
    assert statuses(imported(club, edited, changed="skip")) == ["skipped", "extended", "new"]
    assert totals(club) == {"Ann": -17, "Ben": 5, "Deirdre": 12}


def test_a_table_and_its_sheet_may_be_mended_alike(club):
    table = imported(club, SEASON)["tables"][0]["id"]
    club.owner.post(f"/tables/{table}/actions", correct(1, scores(Ann=4, Ben=-1, Dee=-3)))
    assert statuses(imported(club, SEASON.replace("3,-1,-2", "4,-1,-3"))) == ["known", "known"]


def test_whoever_is_missing_from_an_edited_table_is_the_likely_match(club):
    imported(club, "Date,Ann,Dee\n2024-03-14,3,-3")
    rename(club, "Dee", name="Deirdre")
    preview = previewed(club, "Date,Ann,Dee\n2024-03-14,4,-4\n2024-03-21,1,-1", changed="skip")
    assert preview["likely"] == [{"name": "Dee", "player": "Deirdre"}]


def test_a_sheet_is_known_when_it_follows_a_renaming(club):
    imported(club, SEASON)
    rename(club, "Dee", name="Deirdre")
    assert statuses(imported(club, GROWN.replace("Dee", "Deirdre"))) == ["known", "extended", "new"]


@pytest.mark.parametrize("now", ["Deirdre", "Former player 1"])
def test_columns_keep_their_players(club, now):
    imported(club, SEASON)
    if now == "Deirdre":
        rename(club, "Dee", name=now)
    else:
        club.owner.post(f"/players/{club.players['Dee']}/anonymise")
    assert imported(club, GROWN)["new_players"] == []
    assert totals(club) == {"Ann": -17, "Ben": 5, now: 12} and "Dee" not in names(club)


def test_an_extended_table_keeps_its_player_though_another_has_taken_the_name(club):
    imported(club, SEASON)
    rename(club, "Dee", name="Deirdre")
    rename(club, "Eve", name="Dee")
    imported(club, SEASON + "2024-03-21,-7,0,7\n")
    assert totals(club) == {"Ann": -7, "Ben": 5, "Deirdre": 2}


def test_a_sheet_with_no_dates_is_known_by_its_figures(club):
    sheet = "Ann,Ben\n1,-1\n5,-5\n-9,9\n"
    assert "No date is given for 1 table" in previewed(club, sheet)["notes"][0]
    imported(club, sheet)
    assert asked(club, sheet.replace("1,-1", "2,-2"))["option"] == "changed"
    assert asked(club, sheet, date="2024-03-14")["option"] == "changed"
    assert asked(club, sheet.replace("Ben", "Zed"))["option"] == "aliases"
    assert statuses(imported(club, "Ann,Ben\n7,-7\n5,-5\n3,-3\n")) == ["new"]


def test_a_sheet_is_known_under_another_date_or_none(club):
    sheet = "Ann,Ben\n1,-1\n5,-5\n-9,9\n"
    imported(club, sheet, date="2024-03-14")
    assert asked(club, sheet, date="2025-03-14") == {
        "option": "changed",
        "choices": ["skip", "add"],
        "likely": None,
    }
    assert statuses(imported(club, sheet + "20,-20\n")) == ["extended"]


def test_other_people_on_the_same_date_are_another_table(club):
    imported(club, "Date,Ann,Ben\n2024-03-14,1,-1\n")
    assert statuses(imported(club, "Date,Cy,Zed\n2024-03-14,1,-1\n")) == ["new"]


def test_a_new_name_is_offered_its_likely_match_and_an_alias_works_beside_the_real_name(club):
    sheet = "Date,Ann,Ben,Benny,Zed\n2024-03-14,3,-3,,\n2024-03-21,-1,,2,-1\n"
    assert previewed(club, sheet)["likely"] == [{"name": "Benny", "player": "Ben"}]
    assert imported(club, sheet, aliases={"Benny": "Ben"})["new_players"] == ["Zed"]
    imported(club, "Date,Name,Buy-in,Cash-out\n2024-04-04,Ben,5,0\n2024-04-04,BENNY,5,0\n2024-04-04,Ann,5,15")
    assert totals(club) == {"Ann": 12, "Ben": -11, "Zed": -1}


def test_an_alias_answers_for_a_record_too(club):
    record = {"game": "tally", "players": ["Ann", "Benny"], "actions": [scores(Ann=1, Benny=-1)]}
    imported(club, json.dumps(record), aliases={"Benny": "Ben"})
    assert totals(club) == {"Ann": 1, "Ben": -1}


def test_a_rate_on_a_second_try_reaches_the_tables(club):
    def terms():
        return {(t["rate"], club.viewer.get(f"/tables/{t['id']}")["rules"]["low_wins"]) for t in tables(club)}

    imported(club, SEASON)
    assert {(t["amended"], t["rate"]) for t in imported(club, SEASON, rate="0.05")["tables"]} == {
        (True, "0.05")
    }
    assert club.viewer.get(f"{club.path}/balances")["balances"]["Ben"] == 25
    assert (
        asked(club, SEASON, rate="0.1")["option"] == asked(club, SEASON, low_wins=True)["option"] == "amend"
    )
    imported(club, SEASON, rate="0.1", amend=False)
    assert terms() == {("0.05", False)}
    imported(club, SEASON, rate="0.1", low_wins=True, amend=True)
    assert (terms(), totals(club)) == ({("0.1", True)}, ONCE)


def test_a_bare_date_is_the_clubs_day_in_whatever_zone(club):
    imported(club, SEASON)
    club.owner.patch(club.path, {"time_zone": "America/New_York"})
    report = imported(club, GROWN.replace("3,-1,-2", "4,-1,-3"), changed="skip")
    assert statuses(report) == ["skipped", "extended", "new"]
    assert [table["played_at"] for table in report["tables"]][::2] == [
        f"2024-03-{d}T00:00:00-04:00" for d in (14, 28)
    ]


def take_back(club):
    latest = club.owner.items(f"{club.path}/imports")[0]
    club.owner.result(f"{club.path}/imports/{latest['id']}/reversal", {})


def test_columns_keep_their_players_when_a_file_is_taken_back_and_loaded_afresh(club):
    imported(club, SEASON)
    rename(club, "Dee", name="Deirdre")
    club.owner.post(f"/players/{club.players['Ben']}/anonymise")
    take_back(club)
    assert imported(club, GROWN.replace("3,-1,-2", "4,-1,-3"))["new_players"] == []
    assert totals(club) == {"Ann": -16, "Former player 1": 5, "Deirdre": 11}


def test_a_name_that_is_mended_after_taking_back_is_only_offered_its_match(club):
    imported(club, SEASON.replace("Dee", "Zde"))
    take_back(club)
    preview = previewed(club, SEASON.replace("Dee", "Zed"))
    assert (preview["new_players"], preview["likely"]) == (["Zed"], [{"name": "Zed", "player": "Zde"}])


def test_evenings_of_one_row_are_known_when_their_dates_are_mended(club):
    sheet = "Date,Ann,Ben\n2024-01-03,1,-1\n2024-02-03,5,-5\n2024-04-03,-9,9\n"
    imported(club, sheet)
    assert asked(club, sheet.replace("2024", "2023"))["option"] == "changed"
    assert asked(club, sheet.replace("02-03", "02-04"))["option"] == "changed"
    # The same result may well come again, in this sheet or in the next.
    assert statuses(previewed(club, sheet + "2024-05-03,-9,9\n"))[-1] == "new"
    assert statuses(previewed(club, "Date,Ann,Ben\n2024-05-03,5,-5\n2024-06-03,1,-1\n")) == ["new", "new"]


def test_a_preview_gives_the_terms_that_only_the_earlier_tables_have(club):
    terms = {"name": "Hearts", "rate": "0.5", "low_wins": True}
    imported(club, SEASON, scale=10, **terms)
    assert previewed(club, SEASON, scale=10)["as_before"] == {}
    assert previewed(club, GROWN, scale=10)["as_before"] == terms
    assert previewed(club, GROWN, scale=10, **terms)["as_before"] == {}
    take_back(club)
    assert previewed(club, SEASON, scale=10)["as_before"] == terms


def test_a_name_that_nobody_chose_is_no_term_to_keep(club):
    imported(club, SEASON, scale=10)
    assert previewed(club, GROWN, scale=10)["as_before"] == {}
