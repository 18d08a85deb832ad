from itertools import product

import pytest

from tests.support.records import correct, refusal, replay, state
from tests.support.tarot import FIVE, FOUR, act, faults, passes, played_out, studied, suit, tricks, trumps

GAME = "french_tarot"
THREE = "Ann Ben Cy"
DEAL = act("deal")
KINGS = ["KS", "KH", "KD", "KC"]
# Ben has the Kings and little but trumps, so he must discard some.
HANDS = {
    "Ben": [*KINGS, *trumps(8, 20), "FOOL"],
    "Cy": [*suit("S")[:13], *suit("C")[:5]],
    "Dee": [*suit("H")[:13], *suit("C")[5:10]],
    "Ann": [*suit("D")[:13], "QC", "T1", "T2", "T3", "T21"],
}
DOG = ["JC", "CC", *trumps(4, 7)]
KNOWN = act("deal", hands=HANDS)


def contract(name="garde", player="Ben"):
    return act("contract", player, contract=name)


def result(name="garde", points=41, oudlers=2, **fields):
    return act("result", declarer="Ben", contract=name, points=points, oudlers=oudlers, **fields)


def handful(player, size="simple"):
    return {"player": player, "size": size}


def code(*actions, players=FOUR, rules=None):
    return refusal(GAME, players, actions, rules)["code"]


def balances(*actions, players=FOUR, rules=None):
    return replay(GAME, players, actions, rules)["balances"]


def score(*actions, players=FOUR, rules=None):
    """S: what Ann, a defender, pays."""
    return -balances(*actions, players=players, rules=rules)["Ann"]


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        (result("garde", 49, 2, handfuls=[handful("Ben")], petit_au_bout="attack"), 106),
        (result("garde_sans", 45, 2, petit_au_bout="defence"), 76),
        (result("prise", 44, 1, handfuls=[handful("Ben")], petit_au_bout="attack"), -42),
        (result("garde", 52, 2, handfuls=[handful("Cy")]), 92),
        (
            result(
                "garde",
                87,
                2,
                handfuls=[handful("Ben")],
                petit_au_bout="attack",
                slam="attack",
                slam_announced=True,
            ),
            582,
        ),
    ],
)
def test_the_federations_five_examples(hand, expected):
    assert balances(hand) == {"Ann": -expected, "Ben": 3 * expected, "Cy": -expected, "Dee": -expected}


@pytest.mark.parametrize(
    ("hand", "rules", "expected"),
    [
        (result("prise", 56, 0), {}, 25),
        (result("prise", 35.5, 3), {}, -26),
        (result("garde_contre", 41.5, 2), {}, 26 * 6),
        (result("prise", None, 1, defence_points=38), {}, 27),
        (result("prise", 91, 3, slam="attack"), {}, 80 + 200),
        (result("prise", 80, 3, slam_announced=True), {}, 69 - 200),
        (result("garde_contre", 0, 0, slam="defence", slam_announced=True), {}, -81 * 6 - 400),
        (result("garde_contre", 4, 1, slam="defence"), {}, -72 * 6 - 200),
        (result("garde_contre", 70, 2, slam="attack"), {}, 54 * 6 + 200),
        (result("pousse"), {"multipliers": {"pousse": 3}}, 75),
        (result("garde"), {"base_points": 10}, 20),
        (result("garde"), {"base_points": {"garde": 40}}, 80),
        (result("prise"), {"base_points": {"garde": 40}}, 25),
        (result("prise", handfuls=[handful("Cy", "double")]), {"handful_points": {"double": 50}}, 75),
        (result("prise", 41), {"round_to": 10}, 30),
        (result("prise", 31), {"round_to": 10}, -40),
        (result("prise", 43), {"round_to": 5}, 25),
        (result("prise", 38), {"round_to": 5}, -30),
        (result("prise", miseres=["Cy"]), {}, 25),
    ],
)
def test_a_result_scores_by_the_formula_and_the_house_rules(hand, rules, expected):
    assert score(hand, rules=rules) == expected


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        (result(points=92, oudlers=3), "impossible_result"),
        (result(points=-1, oudlers=0), "impossible_result"),
        (result(points=12, oudlers=3), "impossible_result"),
        (result(points=88, oudlers=2), "impossible_result"),
        (result(points=86, oudlers=2, slam="attack"), "impossible_result"),
        (result("garde_contre", 5, 1, slam="defence"), "impossible_result"),
        (result(defence_points=40), "impossible_result"),
        (result(handfuls=[handful("Ben", "double"), handful("Cy")]), "impossible_result"),
        (result(partner="Cy"), "impossible_result"),
        (result(handfuls=[handful("Ben"), handful("Ben")]), "invalid_action"),
        (result(points=40.25), "invalid_action"),
        (result(points=None), "invalid_action"),
        (result(oudlers=4), "invalid_action"),
        (result("pousse"), "invalid_action"),
        (result(None), "invalid_action"),
    ],
)
def test_a_result_that_cannot_be_is_refused(hand, expected):
    assert code(hand) == expected


def test_points_beyond_the_pack_are_not_told_as_the_other_sides_shortfall():
    assert refusal(GAME, FOUR, [result(points=95)])["detail"] == "A side has from 0 to 91 points."


def test_a_misere_is_paid_by_each_other_player_in_the_hand():
    paid = balances(
        result("prise", miseres=["Cy"]), players=FIVE, rules={"misere_points": 10, "hand_size": 4}
    )
    assert paid == {"Ann": 0, "Ben": 65, "Cy": 5, "Dee": -35, "Eve": -35}


def test_a_result_takes_what_it_leaves_out_from_the_open_hand():
    hand = [DEAL, contract(), act("announce_slam", "Ben"), act("handful", "Cy", size="simple")]
    assert score(*hand, act("result", points=51, oudlers=2)) == 35 * 2 + 20 - 200


def test_each_player_speaks_once_and_must_bid_higher():
    garde = [DEAL, act("bid", "Ben", contract="garde")]
    assert code(*garde, act("bid", "Cy", contract="garde")) == "bid_too_low"
    assert code(*garde, act("pass", "Dee")) == "out_of_turn"
    outbid = [*garde, *passes("Cy Dee"), act("bid", "Ann", contract="garde_sans")]
    assert code(*outbid, act("bid", "Ben", contract="garde_contre")) == "wrong_phase"
    assert state(GAME, FOUR, outbid)["next"]["player"] == "Ben"


def test_a_declarer_who_announces_a_slam_leads():
    hand = [DEAL, contract(player="Dee")]
    assert state(GAME, FOUR, [*hand, act("announce_slam", "Dee")])["next"]["player"] == "Dee"
    assert code(*hand, act("announce_slam", "Cy")) == "out_of_turn"
    assert code(*hand, act("play", "Ben", card="2S"), act("announce_slam", "Dee")) == "wrong_phase"


@pytest.mark.parametrize("dog", [[], [act("dog", cards=DOG)]], ids=["deduced", "recorded"])
def test_a_trump_is_discarded_only_when_there_is_no_other_choice(dog):
    taken = [KNOWN, contract(), *dog]
    assert faults(replay(GAME, FOUR, [*taken, act("discard", "Ben", cards=DOG)])) == []
    assert code(*taken, act("discard", "Ben", cards=["JC", *trumps(4, 8)])) == "illegal_discard"
    assert code(*taken, act("discard", "Ben", cards=["KS", *DOG[:5]])) == "illegal_discard"
    assert code(*taken, act("discard", "Ben", cards=["2S", *DOG[:5]])) == "card_not_held"


def test_only_a_declarer_who_takes_the_dog_holds_its_cards():
    lead = act("play", "Ben", card="JC")
    assert faults(replay(GAME, FOUR, [KNOWN, contract(), lead])) == []
    assert code(KNOWN, contract("garde_sans"), lead) == "card_not_held"
    assert code(KNOWN, contract("garde_sans"), act("discard", "Ben", cards=DOG)) == "wrong_phase"
    assert code(DEAL, contract(player="Cy"), act("dog", cards=DOG), lead) == "card_not_held"
    assert code(KNOWN, contract(), act("dog", cards=["2S", *DOG[1:]])) == "duplicate_card"


def test_a_declarer_whose_dog_is_unknown_has_room_for_only_six_more_cards():
    hand = [act("deal", hands={"Ben": HANDS["Ben"]}), contract(), act("discard", "Ben", cards=suit("S")[:6])]
    assert code(*hand, act("play", "Ben", card="7S")) == "card_not_held"


def test_a_trump_must_beat_the_best_so_far():
    hand = [KNOWN, contract("garde_sans")]
    assert code(*hand, *tricks("T8 2S 2H T3")) == "must_overtrump"
    assert code(*hand, *tricks("T8 2S 2H 2D")) == "must_follow_suit"
    assert code(*hand, *tricks("KS 2S 2H 2D")) == "must_trump"
    assert faults(replay(GAME, FOUR, [*hand, *tricks("T8 2S 2H T21")])) == []


@pytest.mark.parametrize(
    ("player", "fields", "expected"),
    [
        ("Ben", {"size": "triple"}, "false_handful"),
        ("Ben", {"size": "simple", "cards": [*trumps(8, 16), "FOOL"]}, "false_handful"),
        ("Ben", {"size": "simple", "cards": [*trumps(8, 16), "KS"]}, "false_handful"),
        ("Ben", {"size": "simple", "cards": trumps(8, 18)}, "wrong_card_count"),
        ("Ben", {"size": "simple", "cards": trumps(12, 21)}, "card_not_held"),
        ("Ann", {"size": "simple"}, "false_handful"),
    ],
)
def test_a_handful_is_checked_against_a_known_hand(player, fields, expected):
    assert code(KNOWN, contract("garde_sans"), act("handful", player, **fields)) == expected


def test_the_fool_completes_a_handful_that_shows_every_trump():
    hands = {"Ben": [*suit("S")[:8], *trumps(1, 9), "FOOL"]}
    shown = act("handful", "Ben", size="simple", cards=[*trumps(1, 9), "FOOL"])
    assert faults(replay(GAME, FOUR, [act("deal", hands=hands), contract("garde_sans"), shown])) == []


FIFTEEN = trumps(7, 21)
PUT_AWAY = ["2D", "3D", "4D", "5D", "6D", "T7"]


def triple_handful(fourth, dealt, discarded, shown):
    """Ben takes the dog to 15 trumps, three Kings and a `fourth`, discards a trump, and leads the rest."""
    return [
        act("deal", hands={"Ben": [*KINGS[:3], *FIFTEEN]} if dealt else {}),
        contract("prise"),
        *[act("dog", cards=[fourth, *PUT_AWAY[:5]])] * dealt,
        *[act("discard", "Ben", cards=PUT_AWAY)] * discarded,
        act("handful", "Ben", size="triple", **({"cards": FIFTEEN} if shown else {})),
        *sweep(
            {1: "T21 FOOL T1 T2", 2: "T20 T3 T4 T5", 3: "T19 T6 . ."}
            | {number: f"T{22 - number} . . ." for number in range(4, 15)}
            | {15: "KS AS 2S 3S", 16: "KH AH 2H 3H", 17: "KD 7D 8D 9D", 18: f"{fourth} AC 2C 3C"},
            " ".join(PUT_AWAY),
        ),
    ]


def handful_faults(actions):
    """The others throw what they like, so their revokes are beside the point."""
    report = replay(GAME, FOUR, [action | {"as_played": action["type"] == "trick"} for action in actions])
    return report, [fault for fault in faults(report) if fault[1] == "Ben"]


@pytest.mark.parametrize(("dealt", "discarded", "shown"), list(product([False, True], repeat=3)))
def test_with_four_kings_the_discarded_trump_counts_in_a_triple_handful(dealt, discarded, shown):
    report, found = handful_faults(triple_handful("KC", dealt, discarded, shown))
    assert found == []
    # The defence keeps the Fool: 87 points with two oudlers, 40 for the handful, and a slam.
    assert report["balances"]["Ann"] == -(25 + 46 + 40 + 200)


def test_without_four_kings_a_discarded_trump_does_not_count():
    deal, prise, dog, discard, shown, *_ = triple_handful("QC", dealt=True, discarded=True, shown=True)
    before = deal, prise, dog, discard | {"as_played": True}
    assert code(*before, shown) == "duplicate_card"
    assert code(*before, act("handful", "Ben", size="triple")) == "false_handful"
    for discarded, shown in ((False, False), (True, True)):
        _, found = handful_faults(triple_handful("QC", dealt=False, discarded=discarded, shown=shown))
        assert [fault[0] for fault in found] == ["illegal_discard", "false_handful"]


def test_four_kings_and_more_than_15_trumps_are_offered_a_triple_handful():
    before = [KNOWN, contract(), act("discard", "Ben", cards=DOG)]
    offers = state(GAME, FOUR, before)["next"]["actions"]
    assert {"simple": 10, "double": 13, "triple": 15} in [offer.get("sizes") for offer in offers]
    assert faults(replay(GAME, FOUR, [*before, act("handful", "Ben", size="triple")])) == []
    double = act("handful", "Ben", size="double", cards=trumps(7, 19))
    assert code(*before, double) == "duplicate_card"


@pytest.mark.parametrize(
    ("hand", "paid", "why"),
    [
        (result("prise", 60, 0, petit_au_bout="attack"), 25 + 4 + 10, "it has no oudler"),
        (result("prise", 40, 3, petit_au_bout="defence"), 25 + 4 - 10, "it has no oudler"),
        (result("prise", 87, 2, petit_au_bout="defence", slam="attack"), 25 + 46 - 10 + 200, "won no trick"),
        (result("prise", 8, 1, petit_au_bout="attack", slam="defence"), -25 - 43 + 10 - 200, "won no trick"),
    ],
)
def test_a_petit_au_bout_that_cannot_be_is_scored_as_given_with_a_finding(hand, paid, why):
    report = replay(GAME, FOUR, [hand])
    assert report["balances"]["Ann"] == -paid
    assert faults(report) == [("false_petit_au_bout", "Ben", None, None)]
    assert why in report["hands"][0]["findings"][0]["detail"]
    checks = studied("examine", GAME, FOUR, [hand])["checks"]
    assert [check["rule"] for check in checks if check["verdict"] == "broken"] == ["false_petit_au_bout"]


@pytest.mark.parametrize(
    "hand",
    [
        result("prise", 60, 0, petit_au_bout="defence"),
        result("prise", 40, 3, petit_au_bout="attack"),
        result("prise", 87, 2, petit_au_bout="attack", slam="attack"),
        result("prise", 80, 2, petit_au_bout="defence", slam_announced=True),
    ],
)
def test_a_petit_au_bout_that_can_be_has_no_finding(hand):
    assert faults(replay(GAME, FOUR, [hand])) == []


THROWN_IN = act("throw_in", reason="a petit sec")
ALL_PASS = [DEAL, *passes("Ben Cy Dee Eve")]


@pytest.mark.parametrize(
    ("redeal", "actions", "dealers"),
    [
        (True, [*ALL_PASS, *ALL_PASS, result()], "Ann Ann Ann Ben"),
        (True, [THROWN_IN, DEAL, *passes("Ben"), THROWN_IN], "Ann Ann Ann"),
        (True, [DEAL, contract(), THROWN_IN], "Ann Ben"),
        (True, [DEAL, contract(), THROWN_IN | {"redeal": True}], "Ann Ann"),
        (True, [*ALL_PASS, act("join", "Fay"), act("leave", "Ann")], "Ann Ben"),
        (True, [result(), THROWN_IN, correct(1, THROWN_IN)], "Ann Ann Ann"),
        (False, ALL_PASS, "Ann Ben"),
        (False, [THROWN_IN], "Ann Ben"),
    ],
)
def test_by_a_house_rule_the_same_dealer_deals_until_somebody_takes(redeal, actions, dealers):
    rules = {"hand_size": 4} | ({"redeal": True} if redeal else {})
    report = replay(GAME, FIVE, [*actions, DEAL], rules)
    assert [hand["dealer"] for hand in report["hands"]] == dealers.split()


def test_a_handful_comes_before_its_players_first_card_and_shows_what_they_hold():
    led = [DEAL, contract(), act("play", "Ben", card="T21")]
    assert code(*led, act("handful", "Ben", size="simple")) == "wrong_phase"
    shown = act("handful", "Cy", size="simple", cards=trumps(1, 10))
    assert code(*led, shown, act("play", "Cy", card="2S")) == "must_follow_suit"


def sweep(given, spare="2D 3D 4D 5D 6D 7D"):
    return played_out(4, 18, given, spare)


@pytest.mark.parametrize(
    ("name", "given", "expected"),
    [
        # The defence keeps the Fool though it has no trick: 87 points with two oudlers.
        ("prise", {1: "T21 FOOL . ."}, 25 + 46 + 200),
        ("garde_sans", {1: "T21 FOOL . ."}, (25 + 46) * 4 + 200),
        ("garde_contre", {1: "T21 FOOL . ."}, (25 + 43) * 6 + 200),
        # In the last trick it is lost.
        ("prise", {18: "T21 FOOL . ."}, 25 + 55 + 200),
        # Led after every other trick has been won, it wins, and the Petit is au bout a trick earlier.
        ("prise", {17: "T1 . . .", 18: "FOOL . . ."}, 25 + 55 + 10 + 200),
        # The defence takes the Petit and three low cards: 87 - 6 points with one oudler.
        ("prise", {1: "T21 FOOL . .", 18: "2S T1 3S 4S"}, 25 + 30 - 10),
        # The declarer keeps the Fool, and pays half a point for it: the defence has 2.
        ("prise", {17: "FOOL 4S 3S 2S", 18: "5S 6S 7S T21"}, 25 + 53),
    ],
)
def test_the_cards_give_the_points_the_petit_and_the_slam(name, given, expected):
    assert score(DEAL, contract(name), *sweep(given)) == expected


def test_a_defence_that_takes_every_trick_scores_a_slam_too():
    # Dee has only the discard: 3 points against 56.
    hand = [DEAL, contract("prise", "Dee"), *sweep({17: "T1 . . .", 18: "FOOL . . ."})]
    assert score(*hand) == -(25 + 53) - 10 - 200


def test_a_false_handful_and_a_bad_discard_come_out_after_the_last_trick_and_change_no_score():
    hand = [DEAL, contract("prise"), act("handful", "Dee", size="simple")]
    report = replay(GAME, FOUR, [*hand, *sweep({1: "T21 FOOL . ."}, "KD 3D 4D 5D 6D 7D")])
    assert faults(report) == [("illegal_discard", "Ben", None, None), ("false_handful", "Dee", None, None)]
    assert report["balances"]["Ann"] == -(25 + 46 + 20 + 200)


def call(card):
    return act("call", "Ben", card=card)


@pytest.mark.parametrize(
    ("second", "spare", "expected"),
    [
        ("T20 . . KH .", "2D 3D 4D", {"Ann": -271, "Ben": 542, "Cy": -271, "Dee": -271, "Eve": 271}),
        ("T20 . . . .", "KH 3D 4D", {"Ann": -484, "Ben": 1936, "Cy": -484, "Dee": -484, "Eve": -484}),
    ],
)
def test_the_holder_of_the_called_king_is_the_partner(second, spare, expected):
    cards = played_out(5, 15, {1: "T21 FOOL . . .", 2: second, 15: "T19 . . . ."}, spare)
    name = "prise" if "KH" in second else "garde_sans"
    assert balances(DEAL, contract(name), call("KH"), *cards, players=FIVE) == expected


def test_a_result_knows_the_partner_once_the_called_king_has_fallen():
    hand = [
        DEAL,
        contract("prise"),
        call("KH"),
        *tricks("T21 2S KH 3S 4S"),
        act("result", points=41, oudlers=2),
    ]
    assert balances(*hand, players=FIVE) == {"Ann": -25, "Ben": 50, "Cy": -25, "Dee": 25, "Eve": -25}


def test_the_called_suit_is_led_first_only_with_the_called_card():
    called = [DEAL, contract(), call("KH")]
    assert code(*called, act("play", "Ben", card="2H"), players=FIVE) == "called_suit_led"
    assert faults(replay(GAME, FIVE, [*called, *tricks("KH 2H 3H 4H 5H", "6H 7H 8H 9H 10H")])) == []


def test_a_queen_is_called_only_with_all_four_kings():
    def dealt(cards):
        return [act("deal", hands={"Ben": cards}), contract()]

    assert state(GAME, FIVE, [*dealt([*KINGS, *trumps(1, 11)]), call("QH")])["view"]["called"] == "QH"
    assert code(*dealt([*KINGS[1:], *trumps(1, 12)]), call("QH"), players=FIVE) == "invalid_action"
    assert code(DEAL, contract(), call("T21"), players=FIVE) == "invalid_action"


def test_with_five_the_call_comes_before_the_dog_and_with_fewer_there_is_none():
    assert code(DEAL, contract(), act("dog", cards="2S 3S 4S"), players=FIVE) == "wrong_phase"
    assert code(DEAL, contract(), call("KH"), players=THREE) == "wrong_phase"
