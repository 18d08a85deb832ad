"""A club's own games, from the text that an owner saves to the money."""

import json

import pytest

from tests.support.api import Club, eventually
from tests.support.imports import job
from tests.support.records import answer, correct
from tests.support.tarot import act

TOOK = act("result", taker="Ann", points=100, belote="Ann")


@pytest.fixture
def ours(club):
    """Belote, copied and changed so that belote counts 40. Gives its path and its text."""
    copy = club.viewer.get(f"{club.path}/games/belote/copy")["definition"]
    text = copy.replace("Belote: 20 if", "Belote: 40 if").replace("{Ann: 92, Ben: 90}", "{Ann: 112, Ben: 90}")
    text = text.replace("{Ann: 20, Ben: 162}", "{Ann: 40, Ben: 162}")
    assert club.owner.post(f"{club.path}/games", {"definition": text})["title"] == "Belote 2"
    return f"{club.path}/games/belote_2", text


def test_belote_is_a_tap_and_a_number_and_each_loser_pays_one_winner(club):
    table = club.table("belote", rate="0.01", stake="2", rules={"target": 200})
    fields = club.viewer.get(f"{table}/game")["form"]["fields"]
    assert [field["name"] for field in fields if field["required"]] == ["taker", "points"]
    for points in (81, 100, 150):
        club.recorder.post(f"{table}/actions", act("result", taker="Ben", points=points))
    state, settlement = club.viewer.get(table), club.viewer.get(f"{table}/settlement")
    assert ([team["total"] for team in state["teams"]], state["winners"]) == ([155, 331], ["Ben", "Dee"])
    assert [transfer["amount"] for transfer in settlement["transfers"]] == [176 + 200] * 2
    assert club.viewer.get(f"{club.path}/balances")["balances"]["Dee"] == 376
    assert club.viewer.items(f"{club.path}/tables")[0]["winners"] == ["Ben", "Dee"]

    club.recorder.post(f"{table}/actions", correct(3))
    assert club.viewer.get(f"{club.path}/balances")["balances"]["Dee"] == 181 - 143
    assert club.viewer.result(f"{table}/audits")["discrepancies"] == []


def test_hearts_refuses_a_hand_of_34_in_a_players_words(club):
    hand = act("result", points={"Ann": 13, "Ben": 21})
    problem = club.recorder.refused("POST", f"{club.table('hearts')}/actions", hand)
    assert (problem["code"], problem["detail"]) == (
        "impossible_result",
        "Points taken: these add up to 34, not 26.",
    )


def test_a_table_keeps_its_definition_whatever_becomes_of_the_game(club, ours):
    path, text = ours
    assert club.viewer.items(f"{club.path}/games")[0]["name"] == "belote_2"
    before = club.table("belote_2", "Ann Ben Cy Dee", TOOK)
    club.owner.patch(
        path, {"definition": text.replace("Card points: cards", "Card points: (points = 100) + cards")}
    )
    after = club.table("belote_2", "Ann Ben Cy Dee", TOOK)
    eventually(lambda: club.viewer.get(f"{club.path}/stats", game="belote_2")["boards"])
    assert club.owner.request("DELETE", path).status_code == 204

    assert [club.recorder.post(f"{t}/actions", TOOK)["balances"]["Cy"] for t in (before, after)] == [280, 282]
    assert club.viewer.get(f"{before}/game")["definition"] == text
    assert answer(club.viewer.get(f"{before}/record"))["balances"]["Cy"] == 280
    assert club.viewer.result(f"{before}/audits")["discrepancies"] == []
    boards = club.viewer.get(f"{club.path}/stats", game="belote_2")["boards"]
    assert [board["label"] for board in boards] == ["Belote 2"]
    opening = {"game": "belote_2", "players": ["Ann", "Ben", "Cy", "Dee"]}
    assert club.owner.refused("POST", f"{club.path}/tables", opening)["code"] == "unknown_game"


def test_another_club_imports_a_record_without_having_its_game(admin, club, ours):
    record = club.viewer.get(f"{club.table('belote_2', 'Ann Ben Cy Dee', TOOK, stake='1')}/record")
    other = Club(admin)
    assert job(other, json.dumps(record))["status"] == "done"
    (table,) = other.viewer.items(f"{other.path}/tables")
    assert (table["label"], table["stake"], table["balances"]["Ann"]) == ("Belote 2", "1", 140)
    assert other.viewer.refused("GET", f"{other.path}/games/belote_2")["status"] == 404


def test_presets_and_what_if_follow(club, ours):
    club.recorder.post(
        f"{club.path}/presets", {"name": "Hard", "game": "belote_2", "rules": {"litige": False}}
    )
    club.table("belote_2", "Ann Ben Cy Dee", act("result", taker="Ann", points=81), TOOK)
    result = club.viewer.result(f"{club.path}/what-if", {"game": "belote_2", "preset": "hard"})
    assert [result["players"][name]["difference"] for name in ("Ann", "Ben")] == [-81, 81]
    assert club.viewer.get(club.table("belote_2", preset="hard"))["rules"]["litige"] is False


def test_what_cannot_be_saved_changes_nothing(club, ours):
    path, text = ours

    def refused(method, to, definition, **more):
        problem = club.owner.refused(method, to, {"definition": definition, **more})
        return problem["code"], problem.get("line") and definition.splitlines()[problem["line"] - 1].strip()

    assert refused("PATCH", path, text.replace("40 if", "30 if")) == (
        "invalid_definition",
        "Belote saves them:",
    )
    assert refused("PATCH", path, text.replace("belote_2", "mine")) == ("invalid_definition", "game: mine")
    assert refused("POST", f"{club.path}/games", text) == ("name_taken", "game: belote_2")
    assert refused("POST", f"{club.path}/games", text.replace("belote_2", "faro"))[0] == "name_taken"
    assert refused("PATCH", f"{club.path}/games/belote", text)[0] == "built_in"
    assert club.owner.patch(path, {"definition": text, "version": 1})["version"] == 2
    assert refused("PATCH", path, f"{text}# late\n", version=1)[0] == "stale_version"
    assert club.viewer.request("GET", f"{path}/definition").content.decode() == text


def test_a_hand_can_be_tried_before_the_examples_are_mended(club):
    text = club.viewer.get(f"{club.path}/games/belote/copy")["definition"].replace(
        "Belote: 20 if", "Belote: 40 if"
    )
    trial = club.owner.post(f"{club.path}/game-trials", {"definition": text, "actions": [TOOK]})
    assert {"text": "Belote (Cy and Ann)", "amount": 40} in trial["report"]["hands"][0]["working"]
    assert "scores Ann 112, Ben 90, Cy 112, Dee 90, not Ann 92" in trial["failed_example"]["detail"]
    assert not club.viewer.items(f"{club.path}/games")[0]["own"]


def test_a_table_stores_one_definition_in_any_language_and_is_read_in_each(club):
    def in_french(method, path, body=None):
        return club.recorder.request(method, path, body, headers={"Accept-Language": "fr"}).json()

    level = act("result", taker="Ben", points=81)
    opening = {"game": "belote", "players": ["Ann", "Ben", "Cy", "Dee"]}
    table = f"/tables/{in_french('POST', f'{club.path}/tables', opening)['id']}"
    in_french("POST", f"{table}/actions", level)
    assert (
        in_french("GET", f"{table}/game")["definition"]
        == club.viewer.get(f"{club.path}/games/belote")["definition"]
    )
    assert [one["label"] for one in in_french("GET", table)["carried"]] == ["Points en litige"]
    assert [one["label"] for one in club.viewer.get(table)["carried"]] == ["Held for the next winners"]
