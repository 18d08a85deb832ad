import pytest

from tests.support.records import refusal, replay, state
from tests.support.tarot import FOUR, act, faults, passes, played_out, suit, tricks, trumps

GAME = "overtrumps"
DEAL = act("deal")
HANDS = {
    "Ann": [*suit("S"), "T1", "T2", "FOOL", "6D", "7D", "8D", "9D"],
    "Ben": trumps(3, 21),
    "Cy": [*suit("H"), "AD", "2D", "3D", "4D", "5D"],
    "Dee": [*suit("C"), "10D", "JD", "CD", "QD", "KD"],
}
KNOWN = act("deal", hands=HANDS)


def bid(player, scheme="tarocchi", **terms):
    return act("bid", player, scheme=scheme, **terms)


def contract(player="Ben", scheme="tarocchi", **terms):
    return act("contract", player, scheme=scheme, **terms)


def result(**fields):
    return act("result", **{"declarer": "Ben", "scheme": "tarocchi", **fields})


def code(*actions, rules=None):
    return refusal(GAME, FOUR, actions, rules)["code"]


def value(*actions, rules=None, declarer="Ben"):
    """What the declarer wins from each defender."""
    return replay(GAME, FOUR, actions, rules)["balances"][declarer] / 3


def view(*actions, rules=None):
    return state(GAME, FOUR, actions, rules)["view"]


@pytest.mark.parametrize(
    ("fields", "rules", "expected"),
    [
        ({"points": 30}, {}, 10),
        ({"points": 12}, {}, -8),
        ({"points": 40, "bid_points": 20}, {}, 20 + 20),
        ({"points": 39, "bid_points": 20}, {}, -(19 + 20)),
        ({"points": 30, "announcements": ["owl", "half_kings"]}, {}, 10 + 15),
        ({"points": 30, "announcements": ["owl", "half_kings"], "failed": ["owl"]}, {}, -(10 + 15)),
        ({"points": 73, "slam": True, "slam_made": True}, {}, 53 + 60),
        ({"points": 73, "slam": True, "slam_made": False}, {}, -(53 + 60)),
        ({"points": 50, "slam": True}, {}, -(30 + 60)),
        ({"points": 39, "bid_points": 20}, {"margin_from": "target"}, -1),
        (
            {"points": 73, "slam": True, "slam_made": True},
            {"margin_from": "target", "slam_points": 7},
            53 + 7,
        ),
        ({"points": 76, "bid_points": 60}, {"base_points": 15}, 61 + 60),
        ({"points": 20, "announcements": ["owl", "marabou"]}, {"announcement_points": {"owl": 25}}, 35),
    ],
)
def test_a_result_scores_its_margin_bid_and_announcements(fields, rules, expected):
    assert value(result(**fields), rules=rules) == expected


def test_the_working_adds_up_to_the_value():
    report = replay(GAME, FOUR, [result(points=39, bid_points=20, announcements=["owl"])])
    assert [line["amount"] for line in report["hands"][0]["working"]] == [None, -19, -20, -10, -49]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"points": 79}, "impossible_result"),
        ({"points": -1}, "impossible_result"),
        ({"points": 69, "slam": True, "slam_made": True}, "impossible_result"),
        ({"points": 73, "slam": True}, "invalid_action"),
        ({"points": 73, "slam_made": True}, "invalid_action"),
        ({"points": 30, "failed": ["owl"]}, "invalid_action"),
        ({"points": 30, "bid_points": 60}, "invalid_action"),
        ({"points": 30, "suit": "S"}, "invalid_action"),
        ({"points": 30, "scheme": "undertrump"}, "invalid_action"),
        ({"points": 30, "slam": True, "bid_points": 5}, "invalid_action"),
        ({"points": 30, "announcements": ["owl", "owl"]}, "invalid_action"),
        ({"points": 30, "declarer": None}, "invalid_action"),
        ({}, "invalid_action"),
    ],
)
def test_a_result_that_cannot_be_is_refused(fields, expected):
    assert code(result(**fields)) == expected


def test_a_result_takes_what_it_leaves_out_from_the_auction():
    auction = [DEAL, contract(scheme="overtrump", suit="cups", bid_points=10, announcements=["owl"])]
    assert value(*auction, act("result", points=35)) == 15 + 10 + 10
    assert value(*auction, act("result", points=35, scheme="no_trumps", bid_points=5)) == 15 + 5 + 10
    assert value(*auction, result(declarer="Cy", points=35), declarer="Cy") == 15


def test_a_table_plays_only_its_own_schemes():
    assert code(result(points=30), rules={"schemes": ["no_trumps"]}) == "invalid_action"
    assert code(rules={"schemes": []}) == "invalid_rules"


@pytest.mark.parametrize(
    ("lower", "higher"),
    [
        ({"announcements": ["owl", "marabou"]}, {"bid_points": 5}),
        ({"announcements": ["marabou"]}, {"announcements": ["half_kings", "pagat_ultimo"]}),
        ({"announcements": ["full_kings", "capture_pagat"]}, {"announcements": ["pagat_ultimo"]}),
        ({"announcements": ["owl", "half_kings"]}, {"announcements": ["full_kings", "owl"]}),
    ],
)
def test_bids_compare_by_points_then_announced_total_then_highest_announcement(lower, higher):
    assert view(DEAL, bid("Ben", **lower), bid("Cy", **higher))["turn"] == "Dee"
    assert code(DEAL, bid("Ben", **higher), bid("Cy", **lower)) == "bid_too_low"


def test_a_slam_outranks_everything_and_ends_the_auction():
    seen = view(DEAL, bid("Ben", bid_points=55), bid("Cy", slam=True), rules={"slam_points": 1})
    assert (seen["phase"], seen["declarer"], seen["turn"]) == ("play", "Cy", "Cy")


def test_the_auction_skips_those_who_have_passed():
    opening = [DEAL, *passes("Ben"), bid("Cy"), bid("Dee", bid_points=5), *passes("Ann")]
    assert view(*opening)["turn"] == "Cy"
    assert view(*opening, *passes("Cy"))["declarer"] == "Dee"


def test_four_passes_throw_the_hand_in():
    report = replay(GAME, FOUR, [DEAL, *passes("Ben Cy Dee Ann"), DEAL])
    assert [(hand["status"], hand["dealer"]) for hand in report["hands"]] == [
        ("thrown_in", "Ann"),
        ("open", "Ben"),
    ]


@pytest.mark.parametrize(
    ("terms", "rules", "cards", "winner"),
    [
        ({}, {}, "KS T2 T3 QS", "Dee"),
        ({}, {}, "10H AH 2H KS", "Cy"),
        ({}, {"ranking": "rational"}, "10H AH 2H KS", "Ben"),
        ({}, {}, "AC 10C 2C KS", "Cy"),
        ({}, {}, "FOOL 2S KH 3S", "Ann"),
        ({"scheme": "no_trumps"}, {}, "2S T21 3S KH", "Dee"),
        ({"scheme": "no_trumps"}, {}, "T2 KS T3 KH", "Dee"),
        ({"scheme": "overtrump", "suit": "H"}, {}, "KS T21 10H 2S", "Dee"),
        ({"scheme": "overtrump", "suit": "H"}, {}, "KS T2 KD 2S", "Cy"),
        ({"scheme": "undertrump", "suit": "H"}, {}, "KS T1 KH 2S", "Cy"),
        ({"scheme": "undertrump", "suit": "H"}, {}, "KS KD 10H 2S", "Dee"),
    ],
)
def test_the_scheme_says_who_takes_a_trick(terms, rules, cards, winner):
    assert view(DEAL, contract(**terms), *tricks(cards), rules=rules)["turn"] == winner


def test_declarations_are_judged_at_once_from_a_known_hand_and_stand_for_later_bids():
    due = ["full_court", "long_suit"]
    opening = [KNOWN, *passes("Ben")]
    assert code(*opening, bid("Cy", declarations=due[:1])) == "missing_declaration"
    assert code(*opening, bid("Cy", declarations=[*due, "half_court"])) == "false_declaration"
    raised = [bid("Cy", declarations=due), bid("Dee", bid_points=5, declarations=due), *passes("Ann")]
    assert faults(replay(GAME, FOUR, [*opening, *raised, bid("Cy", bid_points=10)])) == []


def test_a_contract_without_declarations_is_not_judged():
    assert faults(replay(GAME, FOUR, [KNOWN, contract()])) == []
    assert code(KNOWN, contract(declarations=[])) == "missing_declaration"


def test_the_dealers_declarations_are_judged_when_the_discard_is_known():
    auction = [KNOWN, *passes("Ben Cy Dee"), bid("Ann", declarations=["full_court", "long_suit"])]
    assert faults(replay(GAME, FOUR, auction)) == []
    report = replay(GAME, FOUR, [*auction, act("discard", "Ann", cards="QS CS")])
    assert faults(report) == [("false_declaration", "Ann", None, None)]


@pytest.mark.parametrize(
    ("discard", "expected"),
    [
        (act("discard", "Ann", cards="T1 8D"), "illegal_discard"),
        (act("discard", "Ann", cards="8D 8D"), "duplicate_card"),
        (act("discard", "Ann", cards="8D 2H"), "card_not_held"),
        (act("discard", "Ann", cards="8D"), "wrong_card_count"),
        (act("discard", "Ben", cards="T3 T4"), "out_of_turn"),
    ],
)
def test_the_dealer_discards_two_of_their_own_cards_but_no_king_or_honour(discard, expected):
    assert code(KNOWN, discard) == expected


def sweep(given, spare):
    """Ben leads trumps throughout, unless the given tricks say otherwise."""
    return played_out(4, 19, given, spare)


@pytest.mark.parametrize(
    ("given", "spare", "points"),
    [
        # The defence ends with the Fool and a Queen: 5 + 4 - 1.
        ({1: "T21 FOOL . ."}, "QD 2D", 70),
        # With no empty card to give it loses the Fool, and has two Queens: 4 + 4 - 1.
        ({1: "T21 FOOL . ."}, "QD QH", 71),
        # The last trick's winner keeps the Fool: 1 + 1 - 1.
        ({19: "T21 FOOL . ."}, "2D 3D", 77),
    ],
)
def test_the_fool_is_bought_back_with_an_empty_card_except_in_the_last_trick(given, spare, points):
    assert value(DEAL, contract(), *sweep(given, spare)) == points - 20


def test_a_declarer_buys_the_fool_back_too():
    # Cy wins trick 18, so the defence has three empty cards, one for the Fool and the discard: 6 - 4.
    cards = sweep({18: "FOOL 2D 3D 4D", 19: "AS 2S 3S T21"}, "5D 6D")
    assert value(DEAL, contract(), *cards) == 78 - 2 - 20


def test_a_dealer_who_declares_counts_the_discard():
    assert value(DEAL, contract("Ann"), *sweep({1: "T21 FOOL . ."}, "QD 2D"), declarer="Ann") == 78 - 20


def test_the_fool_wins_the_last_trick_of_a_slam_only_by_house_rule():
    hand = [DEAL, contract(slam=True), *sweep({19: "FOOL 2S 3S 4S"}, "5D 6D")]
    assert value(*hand, rules={"fool_wins_slam": True}) == 77 - 20 + 60
    # The defence has the Fool and five empty cards: 10 - 4.
    assert value(*hand) == -(72 - 20 + 60)


@pytest.mark.parametrize(
    ("announcement", "given", "made"),
    [
        ("pagat_ultimo", {19: "T1 . . ."}, True),
        ("pagat_ultimo", {19: "T21 T1 . ."}, False),
        ("owl", {18: "T2 . . ."}, True),
        ("owl", {17: "T2 . . ."}, False),
        ("cockatoo", {17: "T3 . . ."}, True),
        ("marabou", {16: "T4 . . ."}, True),
        ("capture_pagat", {5: "T21 T1 . ."}, True),
        ("capture_pagat", {19: "2S T1 3S 4S"}, False),
        ("half_kings", {19: "2S KS 3S 4S"}, True),
        ("half_kings", {19: "2S KS KH 4S"}, False),
        ("full_kings", {19: "2S KS 3S 4S"}, False),
        ("full_kings", {}, True),
    ],
)
def test_announcements_are_judged_from_the_tricks(announcement, given, made):
    cards = sweep({1: "T20 FOOL . .", **given}, "2D 3D")
    assert (value(DEAL, contract(announcements=[announcement]), *cards) > 0) == made


def test_the_discard_and_declarations_are_judged_after_the_last_trick():
    auction = [DEAL, bid("Ben", declarations=["honours"]), *passes("Cy Dee Ann")]
    cards = sweep({1: "T20 FOOL . ."}, "KD 2D")
    assert faults(replay(GAME, FOUR, [*auction, *cards[:-1]])) == []
    assert faults(replay(GAME, FOUR, [*auction, *cards])) == [
        ("illegal_discard", "Ann", None, None),
        ("false_declaration", "Ben", None, None),
        ("missing_declaration", "Ben", None, None),
    ]
