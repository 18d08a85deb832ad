import pytest

from tests.support.records import refusal, replay, scores
from tests.support.tarot import FOUR, act, made

TWO = "Ann Ben"


def ruling(decision, **fields):
    return act("ruling", hand=1, decision=decision, reason="agreed", **fields)


def test_adjusted_amounts_replace_the_scores_and_stands_brings_them_back():
    actions = [made("Ben", 30), ruling("adjusted", amounts={"Ben": 6, "Cy": -6})]
    assert replay("overtrumps", FOUR, actions)["hands"][0]["scores"] == {
        "Ann": 0,
        "Ben": 6,
        "Cy": -6,
        "Dee": 0,
    }
    assert replay("overtrumps", FOUR, [*actions, ruling("stands")])["balances"]["Ben"] == 30


def test_where_the_house_pays_a_ruling_need_not_sum_to_zero():
    report = replay(
        "abstrac", TWO, [scores(Ann=10, Ben=20), ruling("adjusted", amounts={"Ann": 5, "Ben": 7})]
    )
    assert (report["balances"], report["accounts"]["house"]) == ({"Ann": 5, "Ben": 7}, -12)


def test_a_ruling_closes_a_dispute_and_a_later_dispute_opens_again():
    dispute = act("dispute", hand=1, claim="no")
    steps = [made("Ben", 30), dispute, act("close"), ruling("stands"), dispute]
    disputed = [replay("overtrumps", FOUR, steps[:count])["hands"][0]["disputed"] for count in range(1, 6)]
    assert disputed == [False, True, True, False, True]


def test_a_hand_takes_only_so_many_disputes_before_a_ruling():
    disputed = [made("Ben", 30), *[act("dispute", hand=1, claim="no")] * 20]
    assert refusal("overtrumps", FOUR, [*disputed, disputed[1]])["code"] == "too_many_disputes"
    assert replay("overtrumps", FOUR, [*disputed, ruling("stands"), disputed[1]])["hands"][0]["disputed"]


def test_any_game_can_be_rescored_from_its_evidence():
    evidence = act("evidence", hand=1, actions=[act("deal", turn_up="9H"), act("turn", "Ben", card="AH")])
    report = replay("speculation", TWO, [scores(Ann=5, Ben=-5), evidence, ruling("rescore")])
    assert report["balances"] == {"Ann": -1, "Ben": 1}


def test_an_open_chip_hand_can_only_stand_and_then_goes_on():
    dealt = act("deal", turn_up="9H")
    assert refusal("speculation", TWO, [dealt, ruling("void")])["code"] == "wrong_phase"
    report = replay("speculation", TWO, [dealt, ruling("stands")])
    assert (report["hands"][0]["status"], report["accounts"]["pot"]) == ("open", 2)


@pytest.mark.parametrize(
    ("game", "players", "action", "code"),
    [
        ("overtrumps", FOUR, ruling("rescore"), "wrong_phase"),
        ("overtrumps", FOUR, ruling("offender_pays"), "invalid_action"),
        ("overtrumps", FOUR, ruling("adjusted"), "invalid_action"),
        ("overtrumps", FOUR, ruling("adjusted", amounts={"Ann": 1}), "unbalanced"),
        ("overtrumps", FOUR, ruling("void", amounts={}), "invalid_action"),
        ("tally", TWO, ruling("offender_pays", offender="Ann"), "invalid_action"),
    ],
)
def test_what_a_ruling_cannot_do(game, players, action, code):
    first = made("Ben", 30) if game == "overtrumps" else scores(Ann=1, Ben=-1)
    assert refusal(game, players, [first, action])["code"] == code
