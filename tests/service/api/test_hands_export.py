"""Every hand of a club in one call, read by pandas with no options."""

import io
import json
import re
from contextlib import closing
from pathlib import Path

import pandas as pd
import pytest

from events.games.registry import GAMES
from service.app import create_app
from tests.support.api import Client, Club
from tests.support.cases import CASES

READERS = {"csv": pd.read_csv, "xlsx": pd.read_excel, "jsonl": lambda file: pd.read_json(file, lines=True)}
GARDE = {"type": "result", "declarer": "Ben", "contract": "garde", "points": 49, "oudlers": 2}
TRUMPS = [f"T{number}" for number in range(2, 20)]

pytestmark = pytest.mark.filterwarnings("error::UserWarning", "error::pandas.errors.DtypeWarning")


@pytest.fixture
def club(live):
    return Club(Client(live.url, live.admin_token), time_zone="Europe/Paris")


def exported(club, client=None, **query):
    response = (client or club.viewer).request("GET", f"{club.path}/exports/hands", params=query)
    assert response.status_code == 200, response.text
    return response.content


def frame(club, **query):
    return READERS[query.get("format", "csv")](io.BytesIO(exported(club, **query)))


def scores(**amounts):
    return {"type": "result", "scores": amounts}


@pytest.mark.parametrize("file_format", READERS)
def test_a_hand_is_a_row_for_each_player_with_its_contract(club, file_format):
    handful = {"handfuls": [{"player": "Cy", "size": "simple"}], "played_at": "2026-07-01T00:30:00.25"}
    by_auction = [
        {"type": "deal"},
        {"type": "contract", "player": "Cy", "contract": "prise"},
        {"type": "result", "points": 50, "oudlers": 0},
    ]
    club.table("french_tarot", "Ann Ben Cy Dee", GARDE | handful, *by_auction, played_at="2026-01-09")
    club.table("tally", "Ann Eve", scores(Ann=3, Eve=-3), played_at="2026-02-01")
    hands = frame(club, format=file_format)

    # (25 + 8) * 2 + 20 from each defender, and then 25 + 6 to each.
    first, second = hands[:4].set_index("player"), hands[4:8].set_index("player")
    assert first.score.to_dict() == {"Ben": 258, "Cy": -86, "Dee": -86, "Ann": -86}
    assert second.score.to_dict() == {"Cy": -93, "Dee": 31, "Ann": 31, "Ben": 31}
    columns = ["hand", "seat", "dealer", "role", "contract", "made", "points", "oudlers", "outcome"]
    assert list(first.loc["Ben", columns]) == [1, 1, "Ann", "declarer", "garde", 1, 49, 2, "won"]
    assert list(second.loc["Ann", columns]) == [2, 3, "Ben", "defender", "prise", 0, 50, 0, "won"]
    assert first.handful.dropna().to_dict() == {"Cy": "simple"}
    assert hands[8:].contract.isna().all() and list(hands[8:].player) == ["Eve", "Ann"]
    assert hands.score.dtype == "int64" and hands.made.mean() == 0.5
    assert pd.to_datetime(hands.played_at)[0] == pd.Timestamp("2026-06-30T22:30Z")
    assert pd.to_datetime(hands.date)[0] == pd.Timestamp("2026-07-01")


def test_every_game_gives_its_cases_scores_and_fills_its_own_columns(live):
    cases = {case["record"]["game"]: case for case in CASES if case["name"].endswith("-random-a-1")}
    everyone = {name for case in cases.values() for name in case["record"]["players"]}
    club = Club(Client(live.url, live.admin_token), sorted(everyone | {"Fay", "Gus", "Hal"}))
    for game, case in cases.items():
        record = case["record"]
        club.table(game, record["players"], *record["actions"], rules=record.get("rules"))
    hands = frame(club)
    for game, rows in hands.groupby("game"):
        expected = {
            (number, player, score)
            for number, hand in enumerate(cases[game]["expect"]["hands"], 1)
            for player, score in hand["scores"].items()
            if score
        }
        assert set(rows[rows.score != 0][["hand", "player", "score"]].itertuples(False)) == expected, game
        assert rows[list(GAMES[game].particular_names())].notna().any(axis=None), game
    assert set(hands.game) == set(cases)


def test_a_game_that_is_data_has_its_fields_as_columns_even_once_the_club_has_removed_it(club):
    copy = club.viewer.get(f"{club.path}/games/skat/copy")["definition"]
    ours = club.owner.post(f"{club.path}/games", {"definition": copy})["name"]
    null = {"type": "result", "declarer": "Ben", "game": "null", "won": True}
    own = club.table(ours, "Ann Ben Cy", null)
    belote = club.table("belote", "Ann Ben Cy Dee", {"type": "result", "taker": "Ann", "points": 100})
    assert club.owner.request("DELETE", f"{club.path}/games/{ours}").ok

    ben = frame(club, game=ours).set_index("player").loc["Ben"]
    assert list(ben[["declarer", "result_game", "won", "from_hand", "score"]]) == ["Ben", "Null", 1, 0, 23]
    assert ben[["points", "schwarz", "doubled"]].isna().all()
    teams = frame(club, game="belote").groupby("team").score.first()
    assert teams.to_dict() == {"Ann & Cy": 100, "Ben & Dee": 62}
    vocabularies = [club.viewer.get(f"{one}/hands/1")["actions"][0]["vocabulary"] for one in (own, belote)]
    assert vocabularies == ["club", "belote"]


def test_the_statistics_filters_choose_the_rows(club):
    late = scores(Ann=2, Ben=-2) | {"played_at": "2026-03-15T00:10"}
    club.table(
        "tally", "Ann Ben", scores(Ann=1, Ben=-1), late, played_at="2026-03-14", rules={"name": "Piquet"}
    )
    club.table("tally", "Eve Ben Cy", scores(Eve=4, Ben=-4, Cy=0), played_at="2026-03-01")
    club.table("french_tarot", "Ann Ben Cy Dee", GARDE, played_at="2026-02-01")
    club.owner.post(f"/players/{club.players['Eve']}/merge", {"into": "Ann"})

    def anns(**query):
        rows = frame(club, player="ann", **query)
        assert set(rows.player_id) <= {club.players["Ann"]}
        return list(rows.score)

    assert anns() == [-66, 4, 1, 2]
    assert (anns(game="tally"), anns(label="PIQUET"), anns(size=3)) == ([4, 1, 2], [1, 2], [4])
    assert (anns(**{"from": "2026-03-15"}), anns(until="2026-03-14"), anns(size=9)) == ([2], [-66, 4, 1], [])
    assert "contract" not in frame(club, game="tally")
    for query, code in {"game=whist": "unknown_game", "format=json": "invalid_request"}.items():
        assert club.viewer.refused("GET", f"{club.path}/exports/hands?{query}")["code"] == code


def test_it_has_hands_as_they_now_stand_and_a_night_of_chips_as_one(club):
    mended = {
        "type": "correct",
        "changes": [{"action": 1, "with": [scores(Ann=5, Ben=-5)]}],
        "reason": "slip",
    }
    void = {"type": "ruling", "hand": 2, "decision": "void", "reason": "agreed"}
    one, thrown = scores(Ann=1, Ben=-1), {"type": "throw_in", "reason": "misdeal"}
    club.table("tally", "Ann Ben", one, one, thrown, mended, void)
    club.owner.post(f"{club.table('tally', 'Ann Ben', one)}/withdrawal", {})
    bought = [{"type": "buy_in", "player": name, "amount": 50} for name in ("Ann", "Ben")]
    counted = [
        {"type": "cash_out", "player": name, "amount": amount, "final": True}
        for name, amount in (("Ann", 80), ("Ben", 20))
    ]
    club.table("tally", "Ann Ben", *bought, *counted, rules={"unit": "chips"})
    rows = frame(club, player="Ann")[["hand", "status", "score", "corrected"]]
    assert rows.values.tolist() == [[1, "scored", 5, 1], [3, "thrown_in", 0, 0], [0, "scored", 30, 0]]


def test_an_open_hand_is_in_nobodys_export(club):
    table = club.table("french_tarot", "Ann Ben Cy Dee", GARDE)
    before = exported(club, club.owner)
    dispute = {"type": "dispute", "hand": 2, "claim": "misdeal"}
    club.owner.post(f"{table}/actions", {"actions": [{"type": "deal", "hands": {"Ann": TRUMPS}}, dispute]})
    assert exported(club) == exported(club, club.owner) == before


def test_a_workbook_past_its_limit_is_refused(club, live, monkeypatch):
    club.table("french_tarot", "Ann Ben Cy Dee", GARDE, GARDE)
    monkeypatch.setattr("service.api.sheets.hands.MOST_WORKBOOK_ROWS", 7)
    app, token = create_app(live.settings, connections=1), {"Authorization": f"Bearer {club.viewer.token}"}
    with closing(app.extensions["pool"]):
        statuses = [
            app.test_client().get(f"/api/v1{club.path}/exports/hands?{query}", headers=token).status_code
            for query in ("format=xlsx", "format=xlsx&player=Ann", "format=csv")
        ]
    assert statuses == [413, 200, 200]


def test_names_stay_text(live):
    names = ["=1+1", "NA", "null", 'Zoë "Z", Jr']
    club = Club(Client(live.url, live.admin_token), names)
    club.table("tally", names, {"type": "result", "scores": dict.fromkeys(names, 0)})
    assert set(frame(club).player) == {"'=1+1", "Na", "Null", 'Zoë "Z", Jr'}
    assert set(frame(club, format="xlsx").player) == {"=1+1", "Na", "Null", 'Zoë "Z", Jr'}
    assert {json.loads(line)["player"] for line in exported(club, format="jsonl").splitlines()} == set(names)


def test_the_manuals_example_runs(club, capsys):
    club.table("french_tarot", "Ann Ben Cy Dee", GARDE, GARDE | {"points": 30})
    page = (Path(__file__).parents[3] / "docs/exporting-hands.md").read_text(encoding="utf-8")
    script = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    exec(script, {"URL": club.viewer.url, "CLUB": club.id, "TOKEN": club.viewer.token})
    assert re.search(r"Ben +garde +0\.5", capsys.readouterr().out)
