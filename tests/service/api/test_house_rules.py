import jsonschema
import pytest

from events.games.registry import GAMES
from tests.support.tarot import FOUR, act, made


@pytest.mark.parametrize("name", GAMES)
def test_each_option_is_described_well_enough_for_a_form(admin, name):
    (game,) = [game for game in admin.get("/games")["items"] if game["name"] == name]
    assert game["options"]
    for option in game["options"].values():
        assert option["title"] and (game["form"] or option["description"])
        jsonschema.validate(option["default"], option)
    for action in game["actions"].values():
        jsonschema.validate(action["example"], action["schema"])


def test_changing_a_preset_never_touches_an_open_table(club):
    ours = {"name": "Ours", "game": "overtrumps"}
    club.recorder.post(f"{club.path}/presets", ours | {"rules": {"base_points": 25}})
    before = club.table("overtrumps", preset="ours")
    saved = club.recorder.post(f"{club.path}/presets", ours | {"rules": {"base_points": 28}})
    after = club.table("overtrumps", preset="ours")
    overridden = club.table("overtrumps", preset="ours", rules={"base_points": 29})
    assert club.viewer.items(f"{club.path}/presets") == [saved]
    club.recorder.request("DELETE", f"{club.path}/presets/{saved['id']}")

    won = [
        club.recorder.post(f"{t}/actions", made("Ben", 30))["balances"]["Ben"]
        for t in (before, after, overridden)
    ]
    assert won == [15, 6, 3]
    again = {"game": "overtrumps", "players": FOUR.split(), "preset": "ours"}
    assert club.recorder.refused("POST", f"{club.path}/tables", again)["code"] == "invalid_rules"


def test_what_if_rescores_lists_what_would_not_be_allowed_and_changes_nothing(club):
    other_scheme = made("Dee", 40) | {"scheme": "no_trumps"}
    table = club.table("overtrumps", FOUR, made("Ben", 30), made("Cy", 22), other_scheme)
    before = club.viewer.get(f"{table}/report")
    result = club.viewer.result(f"{table}/what-if", {"rules": {"base_points": 25, "schemes": ["tarocchi"]}})

    # Ben's 30 is then worth 5 from each, not 10; Cy's 22 costs 3 to each where it won 2.
    assert result["players"]["Ben"] == {"actual": 28, "what_if": 18, "difference": -10}
    assert {name: line["difference"] for name, line in result["players"].items()} == {
        "Ann": 10,
        "Ben": -10,
        "Cy": -10,
        "Dee": 10,
    }
    assert [hand["hand"] for hand in result["moved_most"]] == [1, 2]
    assert [(hand["hand"], hand["code"]) for hand in result["not_allowed"]] == [(3, "invalid_action")]
    assert club.viewer.get(f"{table}/report") == before


def test_what_if_covers_a_clubs_period(club):
    for day in ("2020-03-01", "2020-03-31T23:00", "2020-04-01"):
        club.table("speculation", "Ann Ben", act("deal", turn_up="AH"), played_at=day)
    club.table("overtrumps", FOUR, made("Ben", 30), played_at="2020-03-02")
    march = {"game": "speculation", "from": "2020-03-01", "until": "2020-03-31"}
    result = club.viewer.result(f"{club.path}/what-if", march | {"rules": {"ante": 5}})
    assert (result["hands"], result["players"]["Ann"]) == (2, {"actual": 2, "what_if": 10, "difference": 8})
    assert (
        club.viewer.refused("POST", f"{club.path}/what-if", march | {"rules": {"ante": 0}})["code"]
        == "invalid_rules"
    )


def test_what_if_does_not_guess_at_a_hand_that_would_have_gone_on(club):
    turns = [act("turn", player, card=f"{rank}S") for rank, player in enumerate(["Ben"] * 3 + ["Ann"] * 3, 2)]
    table = club.table("speculation", "Ann Ben", act("deal", turn_up="9H"), *turns)
    result = club.viewer.result(f"{table}/what-if", {"rules": {"spare_hand": True}})
    assert (result["hands"], result["not_allowed"][0]["detail"]) == (
        0,
        "It would not have ended where it did.",
    )
