"""Differences are taken hand by hand, and all else counts at face value."""

from events.projections.upgrading import upgrade
from tests.support.api import eventually
from tests.support.money import id_of, owed, result, transfers
from tests.support.records import correct

HEARTS = {"zero_sum": False, "low_wins": True}


def act(kind, player, **fields):
    return {"type": kind, "player": player, **fields}


def count(player, amount):
    return act("cash_out", player, amount=amount, final=True)


def test_whoever_joins_and_leaves_without_playing_pays_nothing(club):
    actions = [result(Ann=120, Ben=100), act("join", "Eve"), act("leave", "Eve")]
    assert transfers(club, club.table("abstrac", "Ann Ben", *actions, rate="0.05")) == {("Ben", "Ann", 100)}
    assert owed(club) == {"Ann": 100, "Ben": -100}


def test_an_upgrade_corrects_a_table_that_was_stored_with_its_totals_alone(club, live, live_db):
    table = club.table("abstrac", "Ann Ben", result(Ann=120, Ben=100), act("join", "Eve"), rate="0.05")
    live_db.execute("UPDATE tables SET won = NULL WHERE id = %s", [id_of(table)])
    live_db.execute("INSERT INTO outdated VALUES (%s)", [id_of(table)])
    assert owed(club) == {"Ann": 700, "Ben": 400, "Eve": -1100}
    upgrade(live.database_url)
    assert owed(club) == {"Ann": 100, "Ben": -100}


def test_a_share_shows_its_margins_and_an_adjustment_costs_what_it_says(club):
    penalty = {"type": "adjust", "amounts": {"Ann": 2, "Dee": -2}, "reason": "misdeal"}
    hands = [result(Ann=0, Ben=20, Cy=6), result(Ann=10, Dee=16)]
    table = club.table("tally", "Ann Ben Cy Dee", *hands, penalty, rules=HEARTS, rate="0.01")
    ann = club.viewer.get(f"{table}/settlement")["shares"][0]
    assert (ann["score"], ann["margins"], ann["points"]) == (12, {"Ben": 20, "Cy": 6, "Dee": 6}, 30)
    assert owed(club) == {"Ann": 30, "Ben": -34, "Cy": 8, "Dee": -4}


def test_a_ruling_changes_the_differences_of_its_own_hand(club):
    hands = [result(Ann=120, Ben=100), result(Ben=50, Cy=10)]
    table = club.table("abstrac", "Ann Ben Cy", *hands, rate="0.01")
    ruling = {"type": "ruling", "hand": 1, "reason": "agreed"}
    for action, expected in [
        (
            ruling | {"decision": "adjusted", "amounts": {"Ann": 90, "Ben": 100}},
            {"Ann": -10, "Ben": 50, "Cy": -40},
        ),
        (ruling | {"decision": "void"}, {"Ben": 40, "Cy": -40}),
        ({"type": "undo"}, {"Ann": -10, "Ben": 50, "Cy": -40}),
    ]:
        club.owner.post(f"{table}/actions", action)
        assert owed(club) == expected


def test_chips_from_the_house_are_paid_as_they_are(club):
    rules = {"unit": "chips", "zero_sum": False}
    club.table("tally", "Ann Ben Cy", result(Ann=20, Ben=-5, Cy=-10), rules=rules, rate="1")
    assert owed(club) == {"Ann": 2000, "Ben": -500, "Cy": -1000, "house": -500}


def test_a_final_count_never_credits_an_open_stake_twice(club):
    bet = act("bet", "Ben", stake=10, on="K")
    table = club.table("faro", "Ann Ben", act("buy_in", "Ben", amount=100), {"type": "deal"}, bet)
    leave, soda = act("leave", "Ben"), {"type": "soda", "card": "2"}
    for actions, balance in [
        ([count("Ben", 100), leave], 0),
        ([count("Ben", 90), leave], 0),
        ([leave, count("Ben", 100)], 0),
        ([count("Ben", 103), leave], 3),
        ([count("Ben", 88), leave], -2),
        ([count("Ben", 100), soda, {"type": "turn", "cards": "K 3"}], -10),
        ([count("Ben", 100), soda, {"type": "turn", "cards": "3 K"}], 10),
    ]:
        assert club.recorder.post(f"{table}/preview", {"actions": actions})["balances"]["Ben"] == balance


def test_a_table_with_counts_and_no_hands_is_one_hand_in_the_statistics(club):
    def leaderboard():
        stats = eventually(lambda: (s := club.viewer.get(f"{club.path}/stats"))["freshness"]["current"] and s)
        return [
            (p["player"], p["hands"], p["won"], p["total"]) for b in stats["boards"] for p in b["players"]
        ]

    buy_ins = [act("buy_in", player, amount=100) for player in ("Ann", "Ben")]
    table = club.table(
        "tally", "Ann Ben Cy", *buy_ins, count("Ann", 130), count("Ben", 70), rules={"unit": "chips"}
    )
    assert leaderboard() == [("Ann", 1, 1, 30), ("Ben", 1, 0, -30)]
    assert club.owner.result(f"{table}/audits")["ledger_ok"]
    for action, expected in [
        (correct(3, count("Ann", 50)), [("Ben", 1, 0, -30), ("Ann", 1, 0, -50)]),
        (result(Ann=1, Cy=-1), [("Ann", 1, 1, 1), ("Cy", 1, 0, -1)]),
        ({"type": "undo"}, [("Ben", 1, 0, -30), ("Ann", 1, 0, -50)]),
        ({"type": "undo", "action": 4}, []),
    ]:
        club.owner.post(f"{table}/actions", action)
        assert leaderboard() == expected
