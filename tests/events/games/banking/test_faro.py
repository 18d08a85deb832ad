"""Faro, Basset and Stuss, rule by rule. Ann holds the bank, and Ben punts."""

import pytest

from events.games.cards import RANKS
from tests.support.records import refusal, replay, state

PLAYERS = "Ann Ben Cy"
DEAL, SODA = {"type": "deal"}, {"type": "soda", "card": "2"}


def bet(on, stake=11, **more):
    return {"type": "bet", "player": "Ben", "id": "a", "stake": stake, "on": on} | more


def turn(cards):
    return {"type": "turn", "cards": cards}


def ride(**more):
    return {"type": "ride", "bet": "a"} | more


def down_to(left):
    """The deal, and every card but those `left`."""
    cards = list(RANKS * 4)
    for rank in left.split():
        cards.remove(rank)
    soda = [{"type": "soda", "card": cards.pop()}] if len(cards) % 2 else []
    return [DEAL, *soda, *(turn(list(pair)) for pair in zip(cards[::2], cards[1::2], strict=True))]


def gain(game, actions, **rules):
    """Ben's, or None while his stake is still down."""
    report = replay(game, PLAYERS, actions, rules)
    return None if report["accounts"]["stakes"] else report["balances"]["Ben"]


def code(game, actions, **rules):
    return refusal(game, PLAYERS, actions, rules)["code"]


@pytest.mark.parametrize(
    ("on", "cards", "plain", "coppered"),
    [
        ("K", "3 K", 11, -11),
        ("K", "K 3", -11, 11),
        ("K", "K K", -11, -11),
        ("K", "3 3", None, None),
        (["Q", "K"], "3 Q", 11, -11),
        (["Q", "K"], "K Q", None, None),
        (["Q", "K"], "Q Q", -11, -11),
        ("odd", "Q J", 11, -11),
        ("odd", "A K", None, None),
        ("even", "Q K", -11, 11),
        ("high_card", "A 2", 11, -11),
        ("high_card", "10 9", -11, 11),
        ("high_card", "7 7", -11, -11),
    ],
)
def test_a_turn_settles_a_bet_and_a_copper_reverses_all_but_a_split(on, cards, plain, coppered):
    assert gain("faro", [DEAL, SODA, bet(on), turn(cards)]) == plain
    assert gain("faro", [DEAL, SODA, bet(on, copper=True), turn(cards)]) == coppered


@pytest.mark.parametrize("game", ["basset", "stuss"])
def test_half_a_split_is_rounded_down(game):
    assert gain(game, [DEAL, turn("3 4"), bet("K"), turn("K K")], split="half") == -5


def test_the_soda_comes_first_and_once_and_settles_nothing():
    assert gain("faro", [DEAL, bet("2"), SODA]) is None
    assert code("faro", [DEAL, turn("3 4")]) == code("faro", [DEAL, SODA, SODA]) == "wrong_phase"
    assert code("basset", [DEAL, SODA]) == "invalid_action"


def test_suits_do_not_matter():
    assert gain("faro", [DEAL, SODA, bet("t♥"), turn("KS KS"), turn(["1d", "10C"])]) == 11


@pytest.mark.parametrize(
    ("action", "expected"),
    [
        (turn("K"), "wrong_card_count"),
        (turn("K 3 4"), "wrong_card_count"),
        (turn("K CC"), "unknown_card"),
        (turn("K 11"), "unknown_card"),
        (turn("2 2"), "duplicate_card"),
        (bet("JOKER"), "unknown_card"),
        (bet("rouge"), "invalid_action"),
        (bet([]), "invalid_action"),
        (bet("K", order="A 2 3"), "invalid_action"),
        (bet("K", stake=0), "invalid_action"),
    ],
)
def test_what_cannot_be_is_refused(action, expected):
    assert code("faro", [DEAL, SODA, turn("2 2"), action]) == expected


def test_a_bet_needs_one_live_rank():
    dead = [DEAL, SODA, turn("K K"), turn("K K"), turn("2 2"), turn("2 3")]
    assert code("faro", [*dead, bet(["2", "K"])]) == "dead_rank"
    assert gain("faro", [*dead, bet(["3", "K"]), turn("4 3")]) == 11


def test_the_last_turn_ends_the_hand_and_a_bet_on_the_hock_goes_back():
    actions = [*down_to("3 7 K"), bet("K"), turn("3 7")]
    assert replay("faro", PLAYERS, actions)["hands"][0]["status"] == "scored"
    assert gain("faro", actions) == 0


@pytest.mark.parametrize(
    ("order", "cards", "expected"),
    [("3 7 K", "3 7", 44), ("3 7 K", "3 K", -11), ("K K 3", "K K", 22), ("K 3 K", "K K", -11)],
)
def test_a_call_pays_four_to_one_and_a_cat_hop_two(order, cards, expected):
    assert gain("faro", [*down_to(order), bet("call", order=order), turn(cards)], split="half") == expected


@pytest.mark.parametrize(
    ("left", "call"),
    [
        ("3 7 K K K", {"order": "3 7 K"}),
        ("K K K", {"order": "K K K"}),
        ("3 K K", {"order": "3 3 K"}),
        ("3 7 K", {}),
        ("3 7 K", {"order": "3 7 K", "copper": True}),
    ],
)
def test_a_call_must_name_the_last_three_cards_and_be_plain(left, call):
    assert code("faro", [*down_to(left), bet("call", **call)]) == "illegal_bet"


def test_a_riding_bet_passes_the_maximum_and_the_working_names_each_ride():
    actions = [DEAL, bet("A", 10), turn("K A")]
    for rank, bank in zip("23456", "KKQQQ", strict=True):
        actions += [ride(on=rank), turn([bank, rank])]
    report = replay("basset", PLAYERS, actions, {"max_stake": 10})
    assert report["balances"]["Ben"] == 630
    names = ["paroli", "sept-et-le-va", "quinze-et-le-va", "trente-et-le-va", "soixante-et-le-va"]
    for line, name, times in zip(report["hands"][0]["working"][1:], names, (3, 7, 15, 31, 63), strict=True):
        assert name in line["text"]
        assert f" {times} times" in line["text"]


def test_a_paix_risks_only_the_winnings_and_a_ride_keeps_its_copper():
    won = [DEAL, SODA, bet("K", copper=True), turn("K 3"), ride(paix=True)]
    assert gain("faro", [*won, turn("3 K")]) == 0
    assert gain("faro", [*won, turn("K 3")]) == 22


@pytest.mark.parametrize(
    "since",
    [
        [],
        [turn("K 3")],
        [turn("3 K"), turn("4 5")],
        [turn("3 K"), ride()],
        [turn("3 K"), ride(), {"type": "withdraw", "bet": "a"}],
        [turn("3 K"), {"type": "leave", "player": "Ben"}],
    ],
)
def test_only_a_winner_of_the_latest_turn_can_ride_and_only_once(since):
    assert code("stuss", [DEAL, bet("K"), *since, ride()]) == "illegal_bet"


def test_a_ride_must_move_off_a_dead_rank():
    won = [DEAL, turn("K K"), turn("K 3"), bet("K"), turn("3 K")]
    assert code("stuss", [*won, ride()]) == "dead_rank"
    offer = next(
        offer for offer in state("stuss", PLAYERS, won)["next"]["actions"] if offer["type"] == "ride"
    )
    assert (offer["stay"], offer["on"]) == (False, list(RANKS[:-1]))


def test_no_ride_passes_the_greatest_amount():
    won = [DEAL, bet("K", 600_000_000), turn("3 K")]
    assert code("stuss", [*won, ride()]) == "stake_out_of_range"
    assert gain("stuss", [*won, ride(paix=True), turn("4 K")]) == 1_200_000_000


def test_a_correction_carries_through_a_ride():
    fix = {"type": "correct", "changes": [{"action": 2, "with": [bet("K", 5)]}], "reason": "It was five"}
    assert gain("stuss", [DEAL, bet("K"), turn("3 K"), ride(), turn("4 K"), fix]) == 15


@pytest.mark.parametrize(("cards", "expected"), [("K 3", -5), ("K K", -5), ("3 K", 11)])
def test_the_fasse_takes_only_half(cards, expected):
    assert gain("basset", [DEAL, bet("K"), turn(cards)]) == expected


@pytest.mark.parametrize(("cards", "expected"), [("3 K", 0), ("K 3", -11), ("K K", -11)])
def test_bassets_last_card_pays_nothing(cards, expected):
    assert gain("basset", [*down_to(cards), bet("K"), turn(cards)]) == expected


def test_each_basset_punter_has_one_place_for_each_rank():
    actions = [DEAL, bet("Q"), bet("K", id="b"), bet("K", id="c", player="Cy"), turn("3 Q")]
    assert code("basset", [*actions, ride(on="K")]) == "already_staked"
    offers = [
        offer for offer in state("basset", PLAYERS, actions)["next"]["actions"] if "K" in offer.get("on", ())
    ]
    assert offers == []


@pytest.mark.parametrize("game", ["basset", "stuss"])
@pytest.mark.parametrize("on", ["odd", "high_card", "call", ["Q", "K"], "Q K"])
def test_only_faro_has_bets_beyond_one_rank(game, on):
    assert code(game, [DEAL, bet(on)]) == "invalid_action"


def test_the_pocket_takes_the_stakes_that_are_left_if_there_is_one():
    actions = [*down_to("3 4 5 6 7 K"), bet("K"), turn("3 4")]
    assert gain("stuss", actions, split="half") == -11
    assert gain("stuss", [*actions, turn("5 6"), turn("7 K")], pocket=0) == 11
    assert code("stuss", [], pocket=2) == code("faro", [], pocket=0) == "invalid_rules"


def test_the_view_has_the_case_and_how_far_each_bet_has_ridden():
    view = state("faro", PLAYERS, [DEAL, SODA, bet("K"), turn("2 K"), ride(), turn("3 K"), ride(on="2")])[
        "view"
    ]
    case = {place["rank"]: (place["shown"], place["left"]) for place in view["case"]}
    assert (case["2"], case["K"], case["A"]) == ((["soda", "lost"], 2), (["won", "won"], 2), ([], 4))
    assert [(b["on"], b["stake"], b["rides"], b["ride"]) for b in view["bets"]] == [
        ("2", 44, 2, "sept-et-le-va")
    ]
    assert (view["turns"][-1], view["turns_left"], view["cards_left"]) == (
        {"bank": "3", "punters": "K"},
        23,
        47,
    )
    assert [(line["player"], line["gain"]) for line in view["latest"]] == [("Ben", 22)]
