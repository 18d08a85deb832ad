import pytest

from events.games.abstrac.game import Abstrac
from events.games.abstrac.rules import AbstracRules
from events.games.abstrac.scoring import points
from tests.support.records import refusal, replay, state

TWO = "Ann Ben"
ROW = "9S 10S JS QS KS AS 9H 10H JH QH KH AH 9D 10D JD QD KD AD 9C 10C JC QC KC AC"
DEAL = {"type": "deal", "row": ROW}
PARLETT = "AS 9S AH QH AC AD KD QD JD 9D"
THE_OTHER_FOURTEEN = " ".join(card for card in ROW.split() if card not in PARLETT.split())
NO_COMBINATION = "9S 9H 10D 10C KS KH"


def choose(play, player="Ben"):
    return {"type": "choose", "player": player, "play": play}


def take(player, count):
    return {"type": "take", "player": player, "count": count}


def result(**taken):
    return {"type": "result", "taken": taken}


def balances(actions, rules=None):
    return replay("abstrac", TWO, actions, rules)["balances"]


@pytest.mark.parametrize(
    ("cards", "worth"),
    [
        ("KS KH", 0),
        ("KS KH KD", 2),
        ("KS KH KD KC", 8),
        ("9S 10S JS", 3),
        ("9S 10S JS QS", 4),
        ("10S JS QS KS AS", 6),
        ("9S 10S JS QS KS AS", 12),
        pytest.param("AS 9S 10S", 0, id="the Ace is never low"),
        pytest.param("KS AS 9H", 0, id="a run keeps to one suit"),
        pytest.param("9S 10S JS KS AS", 3, id="a gap breaks a run"),
        pytest.param("QS KS AS KH KD", 5, id="a card serves in a set and a run"),
        pytest.param("KS KH JOKER QS", 0, id="the joker joins nothing"),
    ],
)
def test_combination_points(cards, worth):
    assert points(cards.split()) == worth


@pytest.mark.parametrize(
    "taken", [{"Ben": PARLETT}, {"Ann": THE_OTHER_FOURTEEN}, {"Ann": THE_OTHER_FOURTEEN, "Ben": PARLETT}]
)
def test_parletts_example(taken):
    report = replay("abstrac", TWO, [result(**taken)])
    assert report["balances"] == {"Ann": 250, "Ben": 168}
    assert report["accounts"]["house"] == -418
    assert [line["amount"] for line in report["hands"][0]["working"]] == [8, 4, 168, 2, 2, 8, 4, 3, 6, 250]


def test_misere_takes_the_opponents_score():
    # Ann has every Ace, Queen and Jack (24), two runs from Jack to Ace (8) and two from Ten to Queen (6).
    assert balances([result(Ben=NO_COMBINATION)]) == {"Ann": 0, "Ben": (24 + 8 + 6) * 6}
    assert balances([result(Ben=NO_COMBINATION)], {"misere": False}) == {"Ann": (24 + 8 + 6) * 6, "Ben": 0}


def test_when_neither_has_a_combination_neither_scores():
    assert balances([result(Ben="9S JS KS 9H JH KH 10D QD AD 10C QC AC")]) == {"Ann": 0, "Ben": 0}


def test_the_joker_counts_as_a_card_taken():
    assert balances([result(Ben=PARLETT)], {"joker": True}) == {"Ann": 250, "Ben": 12 * 15}
    assert balances([result(Ben=f"{PARLETT} JOKER")], {"joker": True}) == {"Ann": 25 * 11, "Ben": 168}


def test_the_last_take_scores_the_hand():
    # Each gets three ranks in every suit: three sets of four and four runs of three, against 12 cards.
    actions = [DEAL, choose("second"), *[take("Ann", 3), take("Ben", 3)] * 4]
    assert balances(actions[:-1]) == {"Ann": 0, "Ben": 0}
    assert balances(actions) == {"Ann": 36 * 12, "Ben": 36 * 12}


def test_the_cards_taken_can_end_a_hand_in_play():
    report = replay("abstrac", TWO, [DEAL, choose("first"), take("Ben", 1), result(Ben=PARLETT)])
    assert [hand["scores"] for hand in report["hands"]] == [{"Ann": 250, "Ben": 168}]


TWO_LEFT = [DEAL, choose("first"), *[take("Ben", 3), take("Ann", 3)] * 3, take("Ben", 3), take("Ann", 1)]


@pytest.mark.parametrize(
    ("actions", "code"),
    [
        ([{"type": "deal", "row": ROW.split()[1:]}], "wrong_card_count"),
        ([{"type": "deal", "row": ROW.replace("9S", "AC")}], "duplicate_card"),
        ([{"type": "deal", "row": ROW.replace("9S", "8S")}], "unknown_card"),
        ([{"type": "deal", "row": f"{ROW} JOKER"}], "unknown_card"),
        ([DEAL, choose("first", "Ann")], "out_of_turn"),
        ([DEAL, take("Ben", 1)], "wrong_phase"),
        ([DEAL, choose("first"), choose("second")], "wrong_phase"),
        ([DEAL, choose("second"), take("Ben", 1)], "out_of_turn"),
        ([DEAL, choose("first"), take("Ben", 0)], "illegal_take"),
        ([DEAL, choose("first"), take("Ben", -1)], "illegal_take"),
        ([DEAL, choose("first"), take("Ben", 4)], "illegal_take"),
        ([*TWO_LEFT, take("Ben", 3)], "illegal_take"),
        ([result()], "invalid_action"),
        ([result(Ben="AS AS KS")], "duplicate_card"),
        ([result(Ben=PARLETT, Ann=f"{THE_OTHER_FOURTEEN} AS")], "duplicate_card"),
        ([result(Ben=PARLETT, Ann="KS QS")], "wrong_card_count"),
    ],
)
def test_the_last_of_these_actions_is_refused(actions, code):
    problem = refusal("abstrac", TWO, actions)
    assert (problem["code"], problem["action"]) == (code, len(actions))


def test_with_the_joker_a_row_of_24_is_short():
    assert refusal("abstrac", TWO, [DEAL], {"joker": True})["detail"] == "The row has 25 cards, not 24."


def test_only_what_is_left_is_offered():
    offers = state("abstrac", TWO, TWO_LEFT)["next"]["actions"]
    assert {"type": "take", "player": "Ben", "counts": [1, 2]} in offers


def test_the_view_shows_the_row_and_each_sides_combinations_so_far():
    run = ["9S", "10S", "JS"]
    assert state("abstrac", TWO, [DEAL, choose("second"), take("Ann", 3), take("Ben", 1)])["view"] == {
        "phase": "take",
        "turn": "Ann",
        "first": "Ann",
        "row": ROW.split()[4:],
        "seats": [
            {"player": "Ben", "taken": ["QS"], "combinations": [], "points": 0, "multiplier": 3},
            {
                "player": "Ann",
                "taken": run,
                "combinations": [{"kind": "run", "cards": run, "points": 3}],
                "points": 3,
                "multiplier": 1,
            },
        ],
        "history": [{"player": "Ann", "cards": run}, {"player": "Ben", "cards": ["QS"]}],
    }


@pytest.mark.parametrize(
    ("ann", "ben", "winner"), [(499, 20, None), (500, 499, "Ann"), (510, 640, "Ben"), (510, 510, None)]
)
def test_the_winner_is_at_or_past_the_target_and_ahead(ann, ben, winner):
    assert Abstrac().standing(AbstracRules(target=500), {"Ann": ann, "Ben": ben})["winner"] == winner
    assert Abstrac().standing(AbstracRules(), {"Ann": ann, "Ben": ben}) == {}
