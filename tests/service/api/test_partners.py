"""Games won and results by partner, against figures worked out by hand."""

import io

import pandas as pd
import pytest

from tests.support.api import eventually

TO_200 = {"rules": {"target": 200}}


def took(taker, points):
    return {"type": "result", "taker": taker, "points": points}


def read(club, path, **query):
    """The first board, once everything has been counted."""
    reply = eventually(lambda: (it := club.viewer.get(path, **query))["freshness"]["current"] and it)
    return reply["boards"][0] if reply["boards"] else None


def games(club, **query):
    board = read(club, f"{club.path}/stats/games", **query)
    return board and [(one["player"], one["won"], one["games"]) for one in board["players"]]


def partners(club, player, **query):
    board = read(club, f"/players/{club.players[player]}/stats/partners", **query)
    figures = ("games_won", "games", "won", "drawn", "lost", "total")
    return {one["partner"]: tuple(one[figure] for figure in figures) for one in board["partnerships"]}


@pytest.fixture
def tables(club):
    return [
        club.table(
            "belote", "Ann Ben Cy Dee", took("Ann", 120), took("Cy", 100), played_at="2025-01-10", **TO_200
        ),
        club.table(
            "belote", "Ann Cy Ben Eve", took("Cy", 150), took("Eve", 90), played_at="2025-02-10", **TO_200
        ),
        club.table("belote", "Cy Ben Ann Dee", took("Ann", 60), played_at="2025-03-10", **TO_200),
    ]


def test_games_and_partners_are_counted_and_an_unfinished_game_only_by_its_hands(club, tables):
    assert games(club) == [("Cy", 2, 2), ("Eve", 1, 1), ("Ann", 1, 2), ("Dee", 0, 1), ("Ben", 0, 2)]
    assert partners(club, "Ann") == {"Ben": (0, 1, 0, 0, 2, 12 + 72), "Cy": (1, 1, 2, 0, 1, 220)}
    assert games(club, **{"from": "2025-02-01"}) == [
        ("Cy", 1, 1),
        ("Eve", 1, 1),
        ("Ann", 0, 1),
        ("Ben", 0, 1),
    ]
    sheet = club.viewer.request("GET", f"{club.path}/stats/partners?format=csv&player=Eve").text.splitlines()
    assert '"Eve","Cy",1,1,2,2,0,0,240,120.0,' in sheet[1]


def test_the_sheet_for_players_has_the_games_won_in_their_language(club, tables):
    def sheet(language, **query):
        asked = {"params": {"format": "csv", **query}, "headers": {"Accept-Language": language}}
        return io.BytesIO(club.viewer.request("GET", f"{club.path}/stats", **asked).content)

    read(club, f"{club.path}/stats")
    english = pd.read_csv(sheet("en", plain="true"), index_col="Player")
    assert english["Games won"].to_dict() == {"Cy": 2, "Eve": 1, "Ann": 1, "Dee": 0, "Ben": 0}
    french = pd.read_csv(sheet("fr", plain="true"), sep=";", decimal=",", index_col="Joueur")
    assert french.loc["Ann", ["Parties gagnées", "Parties jouées", "Réussite (%)"]].tolist() == [1, 2, 40]
    for_programs = [pd.read_csv(sheet(language)).drop(columns="as_of") for language in ("en", "fr")]
    assert for_programs[0].equals(for_programs[1])


def test_they_follow_a_correction_a_higher_target_and_a_withdrawal(club, tables):
    def correct(table, action, by):
        change = {"action": action, "with": [by]}
        club.owner.post(f"{table}/actions", {"type": "correct", "changes": [change], "reason": "A slip"})

    correct(tables[0], 2, took("Cy", 40))
    correct(tables[1], 0, {"type": "open", "rules": {"target": 500}})
    assert games(club) == [("Ben", 1, 1), ("Dee", 1, 1), ("Ann", 0, 1), ("Cy", 0, 1)]
    club.owner.post(f"{tables[0]}/withdrawal")
    assert games(club) is None


def test_a_merged_player_has_the_games_and_partners_of_both(club, tables):
    club.owner.post(f"/players/{club.players['Eve']}/merge", {"into": club.players["Dee"]})
    assert ("Dee", 1, 2) in games(club)
    assert partners(club, "Dee").keys() == {"Ben", "Cy"}


def test_where_partners_change_each_hand_a_game_is_one_players(club):
    # Ann deals and sits out, and then Ben.
    club.table("belote", "Ann Ben Cy Dee Eve", took("Ben", 100), took("Dee", 120), **TO_200)
    assert games(club)[0] == ("Dee", 1, 1)
    assert partners(club, "Dee") == {"Ann": (0, 0, 1, 0, 0, 120), "Ben": (0, 0, 1, 0, 0, 100)}


def test_a_game_with_no_teams_has_winners_and_no_partners(club):
    hand = {"type": "result", "points": {"Ann": 20, "Ben": 6}}
    club.table("hearts", "Ann Ben Cy", hand, rules={"target": 20})
    assert games(club) == [("Cy", 1, 1), ("Ann", 0, 1), ("Ben", 0, 1)]
    assert read(club, f"{club.path}/stats/partners") is None
