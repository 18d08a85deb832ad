"""What every banking game shares: ids, limits, withdrawals, the bank, and punters who come and go."""

import pytest

from tests.support.records import answer, refusal, replay, state

PLAYERS = "Ann Ben Cy"
DEAL, END = {"type": "deal"}, {"type": "end"}
TARGETS = {"faro": "K", "basset": "K", "stuss": "K", "trente_et_quarante": "rouge"}


@pytest.fixture(params=TARGETS)
def game(request):
    return request.param


@pytest.fixture
def bet(game):
    return lambda player="Ben", stake=10, **more: (
        {"type": "bet", "player": player, "stake": stake, "on": TARGETS[game]} | more
    )


def withdraw(bet):
    return {"type": "withdraw", "bet": bet}


def correct(action, *replacements):
    return {
        "type": "correct",
        "changes": [{"action": action, "with": list(replacements)}],
        "reason": "A slip",
    }


def open_bets(game, actions):
    return state(game, PLAYERS, actions)["view"]["bets"]


def test_a_stake_waits_in_its_own_account(game, bet):
    report = replay(game, PLAYERS, [DEAL, bet()])
    assert report["balances"] == {"Ann": 0, "Ben": -10, "Cy": 0}
    assert report["accounts"]["stakes"] == 10


def test_withdrawing_returns_one_stake_and_ending_the_rest(game, bet):
    actions = [DEAL, bet(id="a"), bet("Cy", 4), withdraw("a")]
    assert replay(game, PLAYERS, actions)["balances"] == {"Ann": 0, "Ben": 0, "Cy": -4}
    report = replay(game, PLAYERS, [*actions, END])
    assert (report["balances"]["Cy"], report["hands"][0]["status"]) == (0, "scored")


def test_only_an_open_bet_can_be_withdrawn(game, bet):
    assert refusal(game, PLAYERS, [DEAL, withdraw("a")])["code"] == "unknown_bet"
    assert refusal(game, PLAYERS, [DEAL, bet(id="a"), withdraw("a"), withdraw("a")])["code"] == "unknown_bet"


def test_an_id_is_used_once_in_a_hand(game, bet):
    assert refusal(game, PLAYERS, [DEAL, bet(id="a"), withdraw("a"), bet(id="a")])["code"] == "illegal_bet"
    assert len(open_bets(game, [DEAL, bet(id="a"), END, DEAL, bet(id="a")])) == 1


@pytest.mark.parametrize("name", ["", "x" * 61, "a\x00", "pl_0123456789abcdef", 7])
def test_an_id_is_a_short_text(game, bet, name):
    assert refusal(game, PLAYERS, [DEAL, bet(id=name)])["code"] == "invalid_action"


def test_a_supplied_id_survives_a_correction_of_the_stake(game, bet):
    (placed,) = open_bets(game, [DEAL, bet()])
    assert open_bets(game, [DEAL, bet(), withdraw(placed["id"]), correct(2, bet(stake=15))]) == []


def test_a_forgotten_bet_can_be_put_before_one_whose_id_was_supplied(game, bet):
    bets = open_bets(game, [DEAL, bet(), correct(1, DEAL, bet("Cy"))])
    assert [wager["player"] for wager in bets] == ["Cy", "Ben"]


def test_the_banker_cannot_bet_and_keeps_the_bank_until_a_deal_names_another(game, bet):
    assert refusal(game, PLAYERS, [DEAL, END, DEAL, bet("Ann")])["code"] == "illegal_bet"
    view = state(game, PLAYERS, [DEAL, END, {"type": "deal", "dealer": "Ben"}, bet("Ann")])["view"]
    assert (view["banker"], view["punters"]) == ("Ben", ["Cy", "Ann"])


@pytest.mark.parametrize(("stake", "words"), [(4, "minimum of 5"), (21, "maximum of 20")])
def test_a_stake_outside_the_limits_is_refused_unless_it_was_really_played(game, bet, stake, words):
    limits = {"min_stake": 5, "max_stake": 20}
    replay(game, PLAYERS, [DEAL, bet(stake=5), bet("Cy", 20)], limits)
    problem = refusal(game, PLAYERS, [DEAL, bet(stake=stake)], limits)
    assert problem["code"] == "stake_out_of_range"
    assert words in problem["detail"]
    report = replay(game, PLAYERS, [DEAL, bet(stake=stake, as_played=True)], limits)
    assert [(f["rule"], f["player"]) for f in report["hands"][0]["findings"]] == [
        ("stake_out_of_range", "Ben")
    ]


def test_a_bet_outlives_a_correction_of_the_limits(game, bet):
    report = replay(game, PLAYERS, [DEAL, bet(), correct(0, {"type": "open", "rules": {"max_stake": 5}})])
    assert report["accounts"]["stakes"] == 10
    assert report["hands"][0]["findings"][0]["rule"] == "stake_out_of_range"


def test_the_maximum_cannot_be_below_the_minimum(game):
    assert refusal(game, PLAYERS, [], {"min_stake": 5, "max_stake": 4})["code"] == "invalid_rules"


def test_a_stake_must_be_covered_by_the_stack_of_one_who_bought_in(game, bet):
    buy_in = {"type": "buy_in", "player": "Ben", "amount": 9}
    assert refusal(game, PLAYERS, [buy_in, DEAL, bet()])["code"] == "insufficient_chips"


def test_a_punter_who_joins_can_bet_at_once(game, bet):
    join = {"type": "join", "player": "Dee", "after": "Ben"}
    view = state(game, PLAYERS, [DEAL, join, bet("Dee")])["view"]
    assert (view["punters"], view["staked"]) == (["Ben", "Dee", "Cy"], 10)


def test_a_punter_who_leaves_takes_their_bets_and_can_place_no_more(game, bet):
    actions = [DEAL, bet(), bet("Cy", 4), {"type": "leave", "player": "Ben"}]
    assert replay(game, PLAYERS, actions)["balances"] == {"Ann": 0, "Ben": 0, "Cy": -4}
    assert refusal(game, PLAYERS, [*actions, bet()])["code"] == "unknown_player"


def test_a_hand_with_open_bets_can_be_finished_by_its_scores_but_not_without_them(game, bet):
    report = replay(game, PLAYERS, [DEAL, bet(), {"type": "result", "scores": {"Ann": -30, "Ben": 30}}])
    assert (report["balances"]["Ben"], report["accounts"]["stakes"]) == (30, 0)
    assert refusal(game, PLAYERS, [DEAL, {"type": "result"}])["code"] == "invalid_action"


@pytest.mark.parametrize(
    ("name", "preset", "play", "gain"),
    [
        (
            "faro",
            "saloon",
            [{"on": "K"}, {"type": "soda", "card": "2"}, {"type": "turn", "cards": "K K"}],
            -5,
        ),
        (
            "trente_et_quarante",
            "casino",
            [{"on": "couleur"}, {"type": "coup", "rouge": "QS QS QS 2S", "noir": "QH QH QH 9H"}],
            10,
        ),
    ],
)
def test_a_preset_changes_what_is_paid(name, preset, play, gain):
    actions = [DEAL, {"type": "bet", "player": "Ben", "stake": 10, **play[0]}, *play[1:]]
    record = {"game": name, "players": ["Ann", "Ben"], "actions": actions}
    assert answer(record)["balances"]["Ben"] == -10
    assert answer(record | {"preset": preset})["balances"]["Ben"] == gain
