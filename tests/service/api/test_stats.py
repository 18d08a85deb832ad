"""Statistics through the API and the live workers, against figures worked out by hand."""

import csv
import io

import pytest

from tests.support.api import Client, Club, eventually

HEARTS = {"name": "Hearts", "zero_sum": False, "low_wins": True}


def result(**scores):
    return {"type": "result", "scores": scores}


def current(club, path="/stats", *, of=None, **params):
    """The boards, once the workers have caught up."""
    start = f"/players/{club.players[of]}" if of else club.path
    reply = eventually(lambda: (r := club.viewer.get(start + path, **params))["freshness"]["current"] and r)
    return reply["boards"]


def column(board, *fields):
    return [tuple(line[field] for field in fields) for line in board["players"]]


def sheet(club, path, **params):
    response = club.viewer.request("GET", path, params={"format": "csv", **params})
    assert response.headers["Content-Type"].startswith("text/csv")
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


@pytest.fixture(scope="module")
def season(live):
    """Ann scores 10, 20, -6 and 0 in March, and then 1 in April, which is entered first."""
    club = Club(Client(live.url, live.admin_token))
    club.table("tally", "Ann Dee", result(Ann=1, Dee=-1), played_at="2020-04-01")
    club.march = club.table(
        "tally",
        "Ann Ben Cy",
        result(Ann=10, Ben=-4, Cy=-6),
        result(Ann=20, Ben=-10, Cy=-10),
        {"type": "throw_in", "reason": "misdeal"},
        result(Ann=-6, Ben=12, Cy=-6),
        result(Ann=0, Ben=5, Cy=-5),
        {"type": "adjust", "amounts": {"Ann": -50, "Ben": 50}, "reason": "no hand"},
        played_at="2020-03-01",
    )
    return club


def test_a_leaderboard(season):
    (board,) = current(season)
    assert (board["label"], board["unit"], board["hands"]) == ("Tally", "points", 5)
    assert column(board, "rank", "player", "hands", "won", "drawn", "lost", "total", "mean", "win_rate") == [
        (1, "Ann", 5, 3, 1, 1, 25, 5, 0.6),
        (2, "Ben", 4, 2, 0, 2, 3, 0.75, 0.5),
        (3, "Dee", 1, 0, 0, 1, -1, -1, 0),
        (4, "Cy", 4, 0, 0, 4, -27, -6.75, 0),
    ]
    streaks = column(board, "streak", "longest_winning_streak", "longest_losing_streak")
    assert streaks == [(1, 2, 1), (2, 2, 2), (-1, 0, 1), (-4, 0, 4)]
    ann, _, dee, cy = board["players"]
    # Her squared deviations are 25, 225, 121, 25 and 16.
    assert (ann["spread"], dee["spread"]) == (round((412 / 4) ** 0.5, 4), None)
    best, worst = ann["best"], ann["worst"]
    assert (best["score"], best["hand"], worst["score"], worst["hand"]) == (20, 2, -6, 4)
    assert (f"/tables/{best['table_id']}", best["played_at"]) == (season.march, "2020-03-01T00:00:00Z")
    assert ann["rating"]["mu"] > 25 > cy["rating"]["mu"]
    assert ann["rating"]["sigma"] < dee["rating"]["sigma"]


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"from": "2020-04-01"}, [(1, "Ann", 1, 1), (2, "Dee", -1, 0)]),
        ({"until": "2020-03-01"}, [(1, "Ann", 24, 2), (2, "Ben", 3, 2), (3, "Cy", -27, 0)]),
        ({"size": 2}, [(1, "Ann", 1, 1), (2, "Dee", -1, 0)]),
        ({"player": "ben", "game": "tally", "label": "TALLY"}, [(2, "Ben", 3, 2)]),
        ({"min_hands": 2}, [(1, "Ann", 25, 2), (2, "Ben", 3, 2), (3, "Cy", -27, 0), (None, "Dee", -1, 0)]),
        (
            {"rank_by": "win_rate"},
            [(1, "Ann", 25, 2), (2, "Ben", 3, 2), (3, "Cy", -27, 0), (3, "Dee", -1, 0)],
        ),
    ],
)
def test_filters(season, filters, expected):
    (board,) = current(season, **filters)
    assert column(board, "rank", "player", "total", "longest_winning_streak") == expected


@pytest.mark.parametrize("filters", [{"game": "faro"}, {"label": "Hearts"}, {"size": 4}, {"player": "Eve"}])
def test_a_filter_that_leaves_nothing_gives_no_boards(season, filters):
    assert current(season, **filters) == []


@pytest.mark.parametrize(
    ("filters", "code"),
    [
        ({"game": "snap"}, "unknown_game"),
        ({"player": "Zed"}, "unknown_player"),
        ({"size": 0}, "invalid_request"),
        ({"from": "March"}, "invalid_request"),
        ({"rank_by": "height"}, "invalid_request"),
    ],
)
def test_a_senseless_filter_is_refused(season, filters, code):
    assert season.viewer.refused("GET", f"{season.path}/stats", params=filters)["code"] == code


def test_running_totals_follow_the_time_of_play_and_thin_out_on_request(season):
    def line(**params):
        ((ann,),) = (board["lines"] for board in current(season, "/stats/running-totals", of="Ann", **params))
        return [(point["at_hand"], point["total"]) for point in ann["points"]]

    assert line() == [(1, 10), (2, 30), (3, 24), (4, 24), (5, 25)]
    assert line(points=2) == [(3, 24), (5, 25)]


def test_a_players_page_has_their_standing_and_each_opponent(season):
    (board,) = current(season, of="Ann")
    assert (board["standing"]["rank"], board["standing"]["total"]) == (1, 25)
    pairs = [(p["opponent"], p["ahead"], p["level"], p["behind"], p["margin"]) for p in board["pairs"]]
    assert pairs == [("Ben", 2, 0, 2, 21), ("Cy", 3, 1, 0, 51), ("Dee", 1, 0, 0, 2)]
    assert current(season, "/stats/head-to-head", player="Ann")[0]["pairs"] == board["pairs"]


def test_sheets_have_the_same_figures_and_say_how_current_they_are(season):
    current(season)
    ann = f"/players/{season.players['Ann']}/stats"
    for path in (f"{season.path}/stats", ann):
        row = sheet(season, path)[0]
        assert (row["player"], row["total"], row["win_rate"], row["current"]) == ("Ann", "25", "0.6", "yes")
    assert [row["total"] for row in sheet(season, f"{ann}/running-totals")] == ["10", "30", "24", "24", "25"]
    assert [row["margin"] for row in sheet(season, f"{ann}/head-to-head")] == ["21", "51", "2"]


def test_units_and_names_keep_boards_apart_and_low_wins_turns_one_round(club):
    club.table("tally", "Ann Ben", result(Ann=20, Ben=6), result(Ann=3, Ben=5), rules=HEARTS)
    club.table("tally", "Ann Ben", result(Ann=9, Ben=-9), rules={"name": "=Poker", "unit": "chips"})
    club.table("tally", "Ann Ben", result(Ann=2, Ben=-2), rules={"name": "=Poker"})
    hearts, chips, points = current(club)
    assert column(hearts, "rank", "player", "total", "won") == [(1, "Ben", 11, 1), (2, "Ann", 23, 1)]
    assert [line["best"]["score"] for line in hearts["players"]] == [5, 3]
    assert current(club, of="Ben")[0]["pairs"][0]["margin"] == 12
    assert [(b["unit"], b["players"][0]["total"]) for b in (chips, points)] == [("chips", 9), ("points", 2)]
    assert sheet(club, f"{club.path}/stats")[-1]["label"] == "'=Poker"


def test_statistics_follow_a_correction_a_ruling_and_a_merge(club):
    table = club.table("tally", "Ann Ben", result(Ann=5, Ben=-5), result(Ann=8, Ben=-8))
    club.table("tally", "Eve Ben", result(Eve=1, Ben=-1))
    assert column(*current(club), "player", "total") == [("Ann", 13), ("Eve", 1), ("Ben", -14)]

    change = {"action": 1, "with": [result(Ann=50, Ben=-50)]}
    club.owner.post(f"{table}/actions", {"type": "correct", "changes": [change], "reason": "a slip"})
    club.owner.post(f"{table}/actions", {"type": "ruling", "hand": 2, "decision": "void", "reason": "agreed"})
    assert column(*current(club), "player", "total") == [("Ann", 50), ("Eve", 1), ("Ben", -51)]

    club.owner.post(f"/players/{club.players['Eve']}/merge", {"into": "Ann"})
    assert column(*current(club), "player", "total", "streak") == [("Ann", 51, 2), ("Ben", -51, -2)]


def test_topics_add_up_a_partner_under_the_name_that_they_have_now(club):
    club.owner.post(f"{club.path}/players", {"name": "Evie"})
    for partner, points in ("Eve", 60), ("Evie", 40):
        taken = {"type": "result", "declarer": "Ann", "partner": partner, "contract": "prise"}
        hand = taken | {"points": points, "oudlers": 1}
        club.table("french_tarot", f"Ann Ben Cy Dee {partner}", hand, rules={"hand_size": 5})
    club.owner.post(f"/players/{club.players['Eve']}/merge", {"into": "Evie"})

    # With one oudler Ann needs 51: she makes it by 9 and fails by 11, and scores double the hand's value.
    (board,) = current(club, "/stats/topics", of="Ann")
    ((row,),) = (topic["rows"] for topic in board["topics"] if topic["rows"][0]["key"] == "Evie")
    made, score = {"sum": 1, "mean": 0.5}, {"sum": 2 * (34 - 36), "mean": -2}
    assert (row["count"], row["measures"]) == (2, {"made": made, "score": score})
    rows = sheet(club, f"/players/{club.players['Eve']}/stats/topics")
    called = [(r["player"], r["key"], r["measure"], r["sum"]) for r in rows if r["topic"] == "called_by"]
    assert called == [("Evie", "Ann", "made", "1.0"), ("Evie", "Ann", "score", "-2.0")]


def test_a_hand_is_analysed_once_it_has_ended_and_its_luck_joins_the_totals(club):
    table = club.table(
        "speculation",
        "Ann Ben Cy",
        {"type": "deal", "turn_up": "KH"},
        {"type": "purchase", "buyer": "Cy", "seller": "Ann", "card": "KH", "price": 9},
        rules={"ante": 2},
    )
    analysis = f"{table}/hands/1/analysis"
    assert club.viewer.refused("GET", analysis)["code"] == "wrong_phase"
    club.owner.post(f"{table}/actions", {"type": "turn", "player": "Ann", "card": "AH"})
    (board,) = current(club, of="Cy")

    # The King is what wins the pot of 6 if the Ace is among the 42 of 51 unseen cards that were not dealt.
    fair_price = round(6 * 42 / 51, 4)
    found = club.viewer.get(analysis)
    (remark,) = found["remarks"]
    assert (found["status"], remark["player"], remark["measures"]["fair_price"]) == (
        "ready",
        "Cy",
        fair_price,
    )
    ((paid,),) = (topic["rows"] for topic in board["topics"] if topic["topic"] == "prices_paid")
    assert paid["measures"]["gain"]["sum"] == round(fair_price - 9, 4)

    club.owner.post(f"{table}/actions", {"type": "undo"})
    assert club.viewer.refused("GET", analysis)["code"] == "wrong_phase"
    assert current(club) == []


def test_a_game_with_no_analysis_says_so(season):
    assert season.viewer.get(f"{season.march}/hands/1/analysis")["status"] == "unavailable"
    assert season.viewer.refused("GET", f"{season.march}/hands/9/analysis")["code"] == "not_found"
