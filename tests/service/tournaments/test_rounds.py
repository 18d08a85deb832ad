from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations

import pytest

from tests.support.api import Client, Club
from tests.support.records import scores
from tests.support.tarot import act
from tests.support.tournaments import NAMES, Tournament


@pytest.fixture(scope="module")
def club(live):
    return Club(Client(live.url, live.admin_token), NAMES)


def seats(tables):
    return [table["players"] for table in tables]


def test_sixteen_play_five_rounds_and_each_meets_every_other_once(club):
    evening = Tournament(club, 16, "overtrumps", rounds=5, rate="0.05")
    rounds = [evening.draw() for _ in range(5)]
    met = Counter(
        frozenset(two) for tables in rounds for one in seats(tables) for two in combinations(one, 2)
    )
    assert (len(met), set(met.values()), evening.read()["repeats"]) == (16 * 15 // 2, {1}, 0)
    assert [table["number"] for table in rounds[4]] == [1, 2, 3, 4]
    table = club.viewer.get(f"/tables/{rounds[4][2]['id']}")
    assert ([seat["name"] for seat in table["seats"]], table["rate"]) == (rounds[4][2]["players"], "0.05")
    assert table["tournament"] == {"id": evening.id, "name": "Friday", "round": 5, "number": 3}
    assert evening.refused("rounds") == "no_more_rounds"
    club.recorder.patch(evening.path, {"rounds": 6})
    evening.draw()
    # Everybody has met, so each of the four tables repeats all six of its meetings.
    assert evening.read()["repeats"] == 24


def test_at_a_larger_table_the_dealer_sits_out_and_each_plays_as_many_hands(club):
    evening = Tournament(club, 9, "french_tarot", hands=4)
    small, large = sorted(evening.draw(), key=lambda table: len(table["players"]))
    assert (small["hands_due"], large["hands_due"]) == (4, 5)
    for hand in range(5):
        evening.act(
            large, act("result", declarer=large["players"][hand - 1], contract="prise", oudlers=2, points=45)
        )
    hands = club.viewer.items(f"/tables/{large['id']}/hands")
    assert Counter(player for hand in hands for player in hand["scores"]) == dict.fromkeys(
        large["players"], 4
    )
    playing = [table["id"] for table in evening.read()["draws"][0]["tables"] if table["playing"]]
    assert playing == [small["id"]]

    problem = club.recorder.refused("POST", f"{evening.path}/rounds", {})
    assert (problem["code"], problem["tables"]) == ("needs_confirming", [small["number"]])
    club.recorder.patch(evening.path, {"hands": 8})
    evening.draw(confirm=True)
    due = [sorted(table["hands_due"] for table in draw["tables"]) for draw in evening.read()["draws"]]
    assert due == [[4, 5], [8, 10]]
    assert [club.viewer.get(f"/tables/{table['id']}")["closed"] for table in (small, large)] == [False, True]


def test_skat_sits_out_its_own_dealer_and_belote_has_pairs_and_ends_when_it_is_won(club):
    skat = Tournament(club, 7, "skat", table_size=3, hands=12).draw()
    assert {len(table["players"]): table["hands_due"] for table in skat} == {3: 12, 4: 16}
    belote = Tournament(club, 4, "belote", rules={"target": 100})
    (table,) = belote.draw()
    assert sorted(map(sorted, (table["players"][::2], table["players"][1::2]))) == [NAMES[:2], NAMES[2:4]]
    belote.act(table, act("result", taker="Cy", points=120))
    now = belote.read()
    assert (now["leaders"], now["draws"][0]["tables"][0]["playing"]) == (["Cy", "Dee"], False)


def test_seven_take_a_smaller_table_if_the_game_has_one_and_else_byes(club):
    tables = Tournament(club, 7, "french_tarot").draw()
    sizes = {
        len(one["players"]): club.viewer.get(f"/tables/{one['id']}")["rules"]["hand_size"] for one in tables
    }
    assert sizes == {3: 3, 4: 4}
    drawn = Tournament(club, 7, "overtrumps").post("rounds")
    assert ([len(table) for table in seats(drawn["tables"])], len(drawn["byes"])) == ([5], 2)


@pytest.mark.parametrize("low_wins", [False, True])
def test_by_standings_the_leaders_meet(club, low_wins):
    evening = Tournament(club, 8, seating="standings", rules={"low_wins": low_wins})
    one, two = evening.draw()
    evening.score(one, 9, 5, -6, -8)
    evening.score(two, -1, 7, -9, 3)
    highest = {*one["players"][:2], *two["players"][1::2]}
    assert set(evening.draw()[low_wins]["players"]) == highest


def test_two_phones_draw_one_round(club):
    evening = Tournament(club, 12)
    phones = [Client(club.owner.url, client.token) for client in (club.owner, club.recorder) * 2]
    with ThreadPoolExecutor() as pool:
        replies = list(pool.map(lambda phone: phone.post(f"{evening.path}/rounds", {"number": 1}), phones))
    assert replies == evening.read()["draws"] * 4
    assert evening.refused("rounds", number=3) == "not_this_round"


def test_a_draw_is_taken_back_with_its_tables_and_comes_out_the_same_again(club):
    evening = Tournament(club, 8)
    first = evening.draw()
    evening.score(first[1], 1, -1, 0, 0)
    assert evening.refused("rounds/1/reversal") == "table_has_begun"
    evening.act(first[1], {"type": "undo"})
    assert evening.post("rounds/1/reversal")["status"] == "entering"
    assert evening.refused("rounds/1/reversal") == "not_this_round"
    assert all(club.viewer.get(f"/tables/{table['id']}")["withdrawn"] for table in first)
    assert seats(evening.draw()) == seats(first) != seats(Tournament(club, 8, seed=2).draw())


def test_a_swap_corrects_both_openings_once_and_only_before_play(club):
    evening = Tournament(club, 8)
    one, two = evening.draw()
    (a, *rest), (b, c, d, e) = seats([one, two])
    swap = {"player": a, "other": d, "version": evening.read()["version"]}
    assert seats(evening.post("rounds/1/swaps", **swap)["draws"][0]["tables"]) == [[d, *rest], [b, c, a, e]]
    assert evening.refused("rounds/1/swaps", **swap) == "stale_version"
    assert club.viewer.get(f"/tables/{one['id']}")["next_dealer"] == d

    evening.act(two, scores(**{a: 1, b: -1}))
    assert evening.refused("rounds/1/swaps", player=d, other=a) == "table_has_begun"
    assert seats(evening.read()["draws"][0]["tables"])[0] == [d, *rest]

    evening.act(one, act("join", "Xia"))
    evening.post("arrivals", players=["Wes"])
    drawn = evening.post("rounds/1/swaps", player="Wes", other=d)["draws"][0]
    assert (drawn["tables"][0]["players"], drawn["byes"]) == (["Wes", *rest, "Xia"], [d])


def test_pairs_sit_opposite_and_come_go_and_swap_together(club):
    evening = Tournament(club, 8, pairs=True)
    assert evening.refused("arrivals", players=["Ines"]) == "no_partner"
    assert evening.refused("arrivals", players=["Ines", "Ann"]) == "has_a_partner"
    evening.post("arrivals", players=["Ines", "Jon", "Kit", "Lena"])
    assert evening.post("departures", players=["Dee"])["left"] == ["Cy", "Dee"]
    drawn = evening.post("rounds")
    swapped = evening.post("rounds/1/swaps", player=drawn["byes"][0], other=drawn["tables"][0]["players"][1])
    assert swapped["draws"][0]["byes"] == drawn["tables"][0]["players"][1::2]
    for one in (drawn, swapped["draws"][0], evening.post("rounds")):
        sides = [players[side::2] for players in seats(one["tables"]) for side in (0, 1)] + [one["byes"]]
        assert sorted(map(sorted, sides)) == [NAMES[first : first + 2] for first in (0, 4, 6, 8, 10)]


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"table_size": 3}, "invalid_table_size"),
        ({"players": NAMES[:3]}, "too_few_players"),
        ({"players": [*NAMES[:4], "ann"]}, "entered_twice"),
        ({"pairs": True, "table_size": 5}, "pairs_need_four"),
        ({"rounds": 31}, "invalid_request"),
        ({"game": "snap"}, "unknown_game"),
        ({"rules": {"colour": "red"}}, "invalid_rules"),
    ],
)
def test_a_senseless_tournament_is_refused(club, change, code):
    body = {"name": "a", "game": "overtrumps", "players": NAMES[:8], "table_size": 4, "rounds": 2}
    assert (
        club.owner.refused("POST", f"{club.path}/tournaments", body | {"seating": "fresh"} | change)["code"]
        == code
    )


def test_finishing_and_cancelling_can_be_taken_back(club):
    evening = Tournament(club, 4)
    (table,) = evening.draw()
    assert evening.refused("cancellation") == "tournament_in_use"
    assert evening.post("finish")["status"] == "finished"
    assert club.viewer.get(f"/tables/{table['id']}")["closed"]
    assert evening.refused("rounds") == evening.refused("arrivals", players=["Eve"]) == "tournament_finished"
    assert evening.post("reopening")["status"] == "playing"
    evening.post("rounds/1/reversal")
    evening.post("cancellation")
    assert evening.id not in [one["id"] for one in club.viewer.items(f"{club.path}/tournaments")]
    evening.post("reopening")
    assert club.viewer.items(f"{club.path}/tournaments")[0]["id"] == evening.id


def test_a_tournament_and_a_table_are_not_taken_for_each_other(club):
    evening = Tournament(club, 4)
    (table,) = evening.draw()
    payment = {"from": "Ann", "to": "Ben", "amount": 1, "table": evening.id}
    assert club.owner.refused("POST", f"{club.path}/payments", payment)["status"] == 404
    for path in (f"/tables/{evening.id}", f"/tournaments/{table['id']}", f"/tournaments/{club.id}"):
        assert club.owner.refused("GET", path)["status"] == 404


def test_a_locked_season_keeps_its_tournaments_from_a_recorder(admin):
    club = Club(admin)
    evening = Tournament(club, 4, played_at="2020-05-01")
    club.owner.post(f"{club.path}/lock", {"through": "2020-12-31"})
    penalty = {"player": "Ann", "points": 5}
    assert club.recorder.refused("POST", f"{evening.path}/penalties", penalty)["code"] == "period_locked"
    (table,) = club.owner.post(f"{evening.path}/rounds", {})["tables"]
    assert club.owner.get(f"/tables/{table['id']}")["played_at"].startswith("2020-05-01")
