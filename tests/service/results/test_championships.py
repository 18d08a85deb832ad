"""Every expected figure is worked by hand from the evenings in `Autumn`."""

import pytest

from tests.support.api import Club
from tests.support.records import correct, scores
from tests.support.seasons import AUTUMN, Autumn, played
from tests.support.tournaments import NAMES, Tournament


@pytest.fixture
def autumn(admin):
    return Autumn(Club(admin, NAMES[:6], time_zone="America/New_York"))


def table(championship):
    return ", ".join(f"{row['rank']} {row['player']} {row['total']}" for row in championship["standings"])


def test_each_way_of_scoring(autumn):
    assert table(autumn.read()) == "1 Ben 25, 2 Eve 10, 3 Ann 5, 3 Cy 5, 5 Dee -45"
    assert [row["attended"] for row in autumn.read()["standings"]] == [3, 1, 3, 3, 2]
    for scoring, expected in [
        # Dee's missed evening does not replace a loss.
        ({"best": 2}, "1 Ann 55, 2 Ben 30, 3 Cy 15, 4 Eve 10, 5 Dee -45"),
        ({"attendance": 3}, "1 Ben 34, 2 Ann 14, 2 Cy 14, 4 Eve 13, 5 Dee -39"),
        # Ben and Cy share first place at the second evening, and second place at the third.
        ({"by": "places"}, "1 Ben 10, 2 Ann 9, 2 Cy 9, 4 Dee 2, 4 Eve 2"),
        ({"by": "places", "points": [10, 6, 1]}, "1 Ben 22, 2 Ann 20, 3 Cy 17, 4 Eve 1, 5 Dee 0"),
        ({"by": "places", "points": [10, 6, 1], "best": 2}, "1 Ann 20, 2 Ben 16, 2 Cy 16, 4 Eve 1, 5 Dee 0"),
        ({"without": [autumn.evenings[1].id]}, "1 Ann 55, 2 Ben 5, 3 Cy -15, 4 Dee -45"),
    ]:
        assert table(autumn.score(**scoring)) == table(autumn.read()) == expected, scoring


def test_it_says_which_evenings_were_dropped_and_which_missed(autumn):
    rows = {row["player"]: row["evenings"] for row in autumn.score(best=2)["standings"]}
    assert [tuple(one.values()) for one in rows["Ann"]] == [(1, 30, True), (4, -50, False), (1, 25, True)]
    assert [tuple(one.values()) for one in rows["Eve"]] == [(None, 0, False), (3, 10, True), (None, 0, False)]


def test_only_the_seasons_own_played_evenings_count(autumn):
    club, before = autumn.club, autumn.read()
    played(club, "2025-08-31T23:30", {"Ann": 1, "Femi": -1})
    played(club, "2025-12-01", {"Ann": 1, "Femi": -1})
    Tournament(club, 6, played_at="2025-10-10", table_size=3).draw()
    assert autumn.read() == before
    assert [one["name"] for one in before["evenings"]] == ["First", "Second", "Third"]


def test_it_follows_corrections_penalties_merges_and_new_dates(autumn):
    club, (first, second, _) = autumn.club, autumn.evenings
    first.act(first.table, correct(1, scores(Ann=40, Ben=0, Cy=-10, Dee=-30)))
    second.post("penalties", player="Ben", points=7)
    assert table(autumn.read()) == "1 Ann 15, 2 Eve 10, 3 Ben 8, 4 Cy 5, 5 Dee -45"
    club.owner.post(f"/players/{club.players['Eve']}/merge", {"into": "Dee"})
    assert [(row["total"], row["attended"]) for row in autumn.read()["standings"]][-1] == (-35, 3)
    club.owner.patch(autumn.path, {"from": "2025-11-01"})
    assert table(autumn.read()).startswith("1 Ann 25, 2 ")


def test_whoever_came_and_never_sat_down_has_not_attended_and_takes_no_place(autumn):
    before = table(autumn.score(by="places"))
    autumn.evenings[0].post("arrivals", players=["Femi"])
    assert table(autumn.read()) == before


def test_where_the_lowest_wins_staying_at_home_does_not(club):
    path = f"{club.path}/seasons/{club.owner.post(f'{club.path}/seasons', AUTUMN)['id']}/championship"
    rules = {"low_wins": True, "zero_sum": False}
    played(club, "2025-09-05", {"Ann": 10, "Ben": 20, "Cy": 60}, rules=rules)
    played(club, "2025-09-12", {"Ann": 15, "Cy": 40}, rules=rules)
    assert table(club.viewer.get(path)) == "1 Ann 25, 2 Ben 60, 3 Cy 100"
    assert table(club.owner.post(path, {"best": 1, "attendance": 1})) == "1 Ann 8, 2 Ben 19, 3 Cy 38"
    assert table(club.owner.post(path, {"by": "places"})) == "1 Ann 5, 2 Cy 2, 2 Ben 2"


def test_the_totals_of_two_games_are_not_added_but_places_are(autumn):
    other = Tournament(autumn.club, 4, "overtrumps", played_at="2025-10-10")
    result = {"type": "result", "declarer": "Dee", "scheme": "tarocchi", "bid_points": 20, "points": 47}
    other.act(other.draw()[0], result)

    def counted(**scoring):
        return [one["counts"] for one in autumn.score(**scoring)["evenings"]]

    assert counted() == [True, True, False, True]
    assert counted(by="places") == [True] * 4
    assert counted(game="overtrumps") == [False, False, True, False]
    assert table(autumn.read()).startswith("1 Dee 141, 2 ")


def test_a_pair_takes_one_place(club):
    path = f"{club.path}/seasons/{club.owner.post(f'{club.path}/seasons', AUTUMN)['id']}/championship"
    played(club, "2025-09-05", {"Ann": 5, "Ben": 5, "Cy": -5, "Dee": -5}, pairs=True)
    rows = club.owner.post(path, {"by": "places", "points": [10, 6, 1]})["standings"]
    assert {row["player"]: row["total"] for row in rows} == {"Ann": 10, "Ben": 10, "Cy": 6, "Dee": 6}


def test_a_scoring_that_makes_no_sense_is_refused_and_changes_nothing(autumn):
    before = autumn.score(best=2)
    for scoring, code in [
        ({"by": "places", "points": [1, 2, 3]}, "points_out_of_order"),
        ({"game": "no_such_game"}, "unknown_game"),
        ({"best": -1}, "invalid_request"),
        ({"points": [1] * 1001}, "invalid_request"),
    ]:
        assert autumn.club.owner.refused("POST", f"{autumn.path}/championship", scoring)["code"] == code
    assert autumn.read() == before
