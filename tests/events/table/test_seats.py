import pytest

from tests.support.records import refusal, replay, scores, state
from tests.support.tarot import FIVE, FOUR, act, made

THROW_IN = act("throw_in", reason="all passed")


def dealers(report):
    return [hand["dealer"] for hand in report["hands"]]


def test_the_deal_goes_round():
    assert dealers(replay("overtrumps", FOUR, [THROW_IN] * 5)) == ["Ann", "Ben", "Cy", "Dee", "Ann"]


def test_the_deal_goes_on_from_a_named_dealer():
    assert dealers(replay("overtrumps", FOUR, [THROW_IN | {"dealer": "Cy"}, THROW_IN])) == ["Cy", "Dee"]


def test_with_two_too_many_the_dealer_sits_out_and_so_does_the_one_before():
    (hand,) = replay("overtrumps", f"{FIVE} Fay", [THROW_IN])["hands"]
    assert hand["players"] == ["Ben", "Cy", "Dee", "Eve"]


def test_named_players_are_dealt_in_from_the_dealers_next():
    (hand,) = replay("overtrumps", FIVE, [act("deal", dealer="Cy", players=["Ann", "Ben", "Dee", "Eve"])])[
        "hands"
    ]
    assert hand["players"] == ["Dee", "Eve", "Ann", "Ben"]


def test_whoever_joins_after_the_last_dealer_deals_next():
    report = replay("overtrumps", FOUR, [THROW_IN, act("join", "Eve", after="Ann"), THROW_IN])
    assert dealers(report) == ["Ann", "Eve"]


def test_a_seat_change_waits_for_the_next_hand():
    actions = [act("deal"), act("leave", "Ben"), act("join", "Eve"), made("Ben", 30), made("Eve", 21)]
    assert replay("overtrumps", FOUR, actions)["balances"] == {
        "Ann": -11,
        "Ben": 30,
        "Cy": -11,
        "Dee": -11,
        "Eve": 3,
    }


def test_whoever_has_no_score_sat_the_hand_out():
    (hand,) = replay("tally", FOUR, [scores(Ann=2, Cy=-2)])["hands"]
    assert hand["scores"] == {"Ann": 2, "Cy": -2}


def test_after_the_banker_leaves_a_deal_must_name_its_dealer():
    left = [act("deal"), act("end"), act("leave", "Ann")]
    assert refusal("faro", FOUR, [*left, act("deal")])["code"] == "invalid_action"
    assert state("faro", FOUR, left)["next"]["actions"][0] == {
        "type": "deal",
        "dealers": ["Ben", "Cy", "Dee"],
    }
    assert dealers(replay("faro", FOUR, [*left, act("deal", dealer="Cy"), act("end"), act("deal")])) == [
        "Ann",
        "Cy",
        "Cy",
    ]


def test_throwing_in_moves_back_what_the_hand_moved():
    sale = act("purchase", buyer="Cy", seller="Ann", card="9H", price=3)
    report = replay("speculation", FOUR, [act("deal", turn_up="9H"), sale, THROW_IN])
    assert set(report["balances"].values()) | set(report["accounts"].values()) == {0}


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ([act("join", "ann")], "invalid_action"),
        ([act("join", "pot")], "reserved_name"),
        ([act("leave", "Eve")], "unknown_player"),
        ([made("Eve", 30)], "unknown_player"),
        ([act("leave", "Dee"), act("deal")], "wrong_phase"),
        ([act("deal"), act("deal")], "wrong_phase"),
        ([act("deal"), act("close")], "wrong_phase"),
        ([act("pass", "Ben")], "wrong_phase"),
        ([act("deal", players=["Ann", "Ben"])], "invalid_action"),
        ([made("Ben", 30) | scores(Ann=1, Ben=-1)], "invalid_action"),
        ([act("adjust", amounts={"Ann": 1}, reason="")], "unbalanced"),
        ([act("dispute", hand=1, claim="")], "invalid_action"),
        ([act("join", f"Guest {number}") for number in range(29)], "table_full"),
    ],
)
def test_what_a_table_refuses(actions, code):
    problem = refusal("overtrumps", FOUR, actions)
    assert (problem["code"], problem["action"]) == (code, len(actions))
