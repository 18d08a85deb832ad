import pytest

from tests.support.records import correct, refusal, replay, scores
from tests.support.tarot import act

THREE = "Ann Ben Cy"
BUY_INS = [act("buy_in", player, amount=20) for player in THREE.split()]


def counts(*amounts):
    return [
        act("cash_out", p, amount=amount, final=True)
        for p, amount in zip(THREE.split(), amounts, strict=True)
    ]


def bet(stake, **fields):
    return act("bet", "Ben", on="K", stake=stake, **fields)


def test_buying_in_changes_no_balance():
    assert replay("faro", THREE, BUY_INS)["balances"] == {"Ann": 0, "Ben": 0, "Cy": 0}


def test_whoever_has_not_bought_in_plays_on_credit():
    assert replay("faro", THREE, [act("deal"), bet(500)])["balances"]["Ben"] == -500


def test_a_stake_beyond_the_stack_is_refused_unless_it_was_really_made():
    start = [*BUY_INS, act("deal"), bet(15)]
    assert replay("faro", THREE, [*start, bet(5)])["balances"]["Ben"] == -20
    problem = refusal("faro", THREE, [*start, bet(6)])
    assert (problem["code"], problem["detail"]) == ("insufficient_chips", "Ben needs 6 but has a stack of 5.")
    (hand,) = replay("faro", THREE, [*start, bet(6, as_played=True)])["hands"]
    assert [(finding["rule"], finding["player"]) for finding in hand["findings"]] == [
        ("insufficient_chips", "Ben")
    ]


def test_a_rebuy_adds_to_the_stack():
    actions = [*BUY_INS, act("deal"), bet(20), act("buy_in", "Ben", amount=10), bet(10)]
    assert replay("faro", THREE, actions)["accounts"]["stakes"] == 30


def test_a_stake_that_a_correction_leaves_uncovered_stays_with_a_finding():
    actions = [*BUY_INS, act("deal"), bet(15), correct(2, act("buy_in", "Ben", amount=10))]
    report = replay("faro", THREE, actions)
    assert (report["balances"]["Ben"], report["hands"][0]["findings"][0]["rule"]) == (
        -15,
        "insufficient_chips",
    )


def test_a_final_count_stays_the_result_when_a_hand_before_it_is_corrected():
    actions = [
        *BUY_INS,
        scores(Ann=5, Ben=-5),
        *counts(25, 15, 20),
        act("close"),
        correct(4, scores(Ann=9, Ben=-9)),
    ]
    assert replay("tally", THREE, actions)["balances"] == {"Ann": 5, "Ben": -5, "Cy": 0}


def test_a_gap_is_named_with_its_amount():
    problem = refusal("tally", THREE, [*BUY_INS, *counts(30, 20, 6), act("close")])
    assert (problem["code"], problem["amount"]) == ("chip_gap", 4)
    assert "4 chips short" in problem["detail"]


@pytest.mark.parametrize(
    ("last_count", "gap", "balances", "house"),
    [
        (6, "shared", [12, 1, -13], 0),
        (14, "shared", [8, -1, -7], 0),
        (6, "house", [10, 0, -14], 4),
        (6, {"Cy": 4}, [10, 0, -10], 0),
        (14, {"Cy": -4}, [10, 0, -10], 0),
        (14, {"Ann": 1, "Cy": 3}, [9, 0, -9], 0),
    ],
)
def test_a_gap_goes_where_the_close_assigns_it(last_count, gap, balances, house):
    report = replay("tally", THREE, [*BUY_INS, *counts(30, 20, last_count), act("close", gap=gap)])
    assert (list(report["balances"].values()), report["accounts"]["house"]) == (balances, house)


def test_a_gap_must_be_assigned_whole():
    assert (
        refusal("tally", THREE, [*BUY_INS, *counts(30, 20, 6), act("close", gap={"Cy": 3})])["code"]
        == "chip_gap"
    )
