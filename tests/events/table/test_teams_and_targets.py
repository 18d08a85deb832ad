from datetime import UTC, datetime

import pytest

from events.clubs.reckoning import played, reckon
from events.wire.names import Guests
from events.wire.records import replayed
from events.wire.views import table_state
from tests.support.records import correct, refusal, replay, scores
from tests.support.tarot import act

FOUR = "Ann Ben Cy Dee"
PAIRS = {"zero_sum": False, "teams": 2, "target": 100}


def at_table(game, players, actions, rules=None, **money):
    """The state, with what each has `won` in cents."""
    names, record = Guests(), {"game": game, "players": players.split(), "rules": rules, "actions": actions}
    table = replayed(record | money, names.resolve).table
    won = reckon(played("", datetime.now(UTC), table), [], 2, str).won
    return names.render(table_state(table)) | {"won": list(names.render(won).values())}


def took(taker, points, **more):
    return act("result", taker=taker, points=points, **more)


def test_each_loser_pays_one_winner_the_difference():
    state = at_table("tally", FOUR, [scores(Ann=1010, Dee=202)], PAIRS, rate="0.01")
    assert state["won"] == [808, -808, 808, -808]
    assert state["teams"] == [
        {"players": ["Ann", "Cy"], "total": 1010},
        {"players": ["Ben", "Dee"], "total": 202},
    ]


def test_three_teams_settle_with_one_of_each_other():
    state = at_table(
        "tally", f"{FOUR} Eve Fay", [scores(Ann=10, Ben=4, Cy=1)], PAIRS | {"teams": 3}, stake="1"
    )
    assert (state["winners"], state["won"]) == ([], [0] * 6)
    state = at_table(
        "tally", f"{FOUR} Eve Fay", [scores(Ann=100, Ben=4, Cy=1)], PAIRS | {"teams": 3}, rate="0.01"
    )
    assert state["won"] == [96 + 99, -96 + 3, -99 - 3] * 2


@pytest.mark.parametrize(
    ("money", "won"),
    [({"rate": "0.01"}, 70), ({"stake": "5"}, 500), ({"rate": "0.01", "stake": "5"}, 570)],
)
def test_the_stake_is_for_each_point_or_the_game_or_both(money, won):
    assert at_table("tally", FOUR, [scores(Ann=100, Ben=30)], PAIRS, **money)["won"] == [won, -won] * 2


def test_a_stake_can_be_given_and_taken_back_in_any_order():
    steps = [scores(Ann=100), correct(0, act("open", stake="0")), correct(0, act("open", rate="0"))]
    money = {"rate": "1", "stake": "2"}
    assert at_table("tally", FOUR, steps, PAIRS, **money)["rate"] is None
    state = at_table("tally", FOUR, [*steps, act("undo", action=2)], PAIRS, **money)
    assert (state["rate"], state["stake"], state["won"]) == ("0", "2", [200, -200] * 2)


def test_a_stake_needs_a_game_that_can_be_won():
    assert refusal("tally", FOUR, [correct(0, act("open", stake="1"))])["code"] == "invalid_rules"


def test_level_leaders_play_on_and_then_every_loser_pays_the_winner():
    hands = [act("result", points={"Ann": 20, "Ben": 6}), act("result", points={"Ann": 13, "Cy": 13})]
    assert at_table("hearts", FOUR, hands[:1], {"target": 20})["winners"] == []
    state = at_table("hearts", FOUR, hands, {"target": 20}, stake="1")
    assert (state["winners"], state["won"], state["next"]["actions"]) == (
        ["Dee"],
        [-100, -100, -100, 300],
        [],
    )


def test_a_hand_after_the_end_is_refused_even_as_played_until_the_target_is_raised():
    won, more = scores(Ann=100), scores(Ben=5) | {"as_played": True}
    refused = refusal("tally", FOUR, [won, more], PAIRS)
    assert (refused["code"], refused["winners"]) == ("game_over", ["Ann", "Cy"])
    raised = correct(0, act("open", rules={"target": 200}))
    assert at_table("tally", FOUR, [won, raised, more], PAIRS)["balances"]["Dee"] == 5


def test_the_winners_stay_when_people_go_home():
    steps = [
        scores(Ann=100),
        act("leave", player="Cy"),
        act("join", player="Eve"),
        act("leave", player="Ben"),
    ]
    state = at_table("tally", FOUR, steps, PAIRS, stake="1")
    assert (state["winners"], state["won"]) == (["Ann", "Cy"], [100, -100, 100, -100, 0])


def test_with_no_target_the_leaders_win_when_the_table_closes():
    hand = act("result", declarer="Ben", game="null", won=True)
    assert at_table("skat", "Ann Ben Cy", [hand])["winners"] == []
    assert at_table("skat", "Ann Ben Cy", [hand, act("close")])["winners"] == ["Ben"]
    assert at_table("belote", FOUR, [took("Ann", 100), act("close")])["winners"] == []
    assert at_table("tally", "Ann Ben", [scores(Ann=1, Ben=-1), act("close")])["winners"] == []


def test_gin_is_won_by_reaching_the_target_though_the_boxes_put_the_other_ahead():
    small = act("result", knocker="Ben", deadwood={"Ann": 15, "Ben": 1})
    big = act("result", knocker="Ann", deadwood={"Ann": 0, "Ben": 75})
    state = at_table("gin_rummy", "Ann Ben", [*[small] * 7, big])
    assert (state["balances"], state["winners"]) == ({"Ann": 225, "Ben": 98 + 175}, ["Ann"])


def test_partners_have_one_score():
    assert refusal("tally", FOUR, [scores(Ann=1, Cy=2)], PAIRS)["code"] == "partners_differ"


def test_mending_the_seats_mends_who_were_partners():
    hand = took("Ann", 100, dealer="Ann", players=["Ben", "Cy", "Dee", "Ann"])
    reseated = correct(0, act("open", players=["Ann", "Cy", "Ben", "Dee"]))
    assert at_table("belote", FOUR, [hand, reseated])["balances"] == {
        "Ann": 100,
        "Ben": 100,
        "Cy": 62,
        "Dee": 62,
    }


def test_a_substitute_takes_over_the_sides_bags_and_pays_only_for_their_own_hands():
    def hand(fourth):
        players = ["Ann", "Ben", "Cy", fourth]
        return act(
            "result", bids=dict.fromkeys(players, 2), tricks=dict(zip(players, [2, 5, 2, 4], strict=True))
        )

    steps = [hand("Dee"), act("join", player="Eve", after="Dee"), act("leave", player="Dee"), hand("Eve")]
    state = at_table("spades", FOUR, steps, rate="0.01")
    assert state["balances"] == {"Ann": 80, "Ben": 45 - 55, "Cy": 80, "Dee": 45, "Eve": -55}
    assert (state["teams"], state["won"]) == ([], [90, -90, 90, 5, -95])


def test_a_hand_that_carried_something_is_removed_rather_than_voided():
    void = act("ruling", hand=1, decision="void", reason="agreed")
    assert "Correct or remove the hand" in refusal("belote", FOUR, [took("Ann", 81), void])["detail"]
    assert at_table("belote", FOUR, [took("Ann", 110), void], {"target": 100})["winners"] == []


@pytest.mark.parametrize(
    "reopening",
    [
        act("ruling", hand=1, decision="void", reason="agreed"),
        act("ruling", hand=1, decision="adjusted", amounts={"Ann": 99}, reason="agreed"),
        act("adjust", amounts={"Ann": -5, "Cy": -5, "Ben": 5, "Dee": 5}, reason="agreed"),
    ],
)
def test_only_a_correction_reopens_a_game_that_was_played_past_its_end(reopening):
    hands, sooner = [scores(Ann=60), scores(Ben=30)], correct(1, scores(Ann=100))
    assert "would no longer be won" in refusal("tally", FOUR, [*hands, sooner, reopening], PAIRS)["detail"]
    assert refusal("tally", FOUR, [*hands, reopening, sooner], PAIRS)["slot"] == 3
    state = at_table("tally", FOUR, [*hands, sooner, correct(1)], PAIRS)
    assert [team["total"] for team in state["teams"]] == [0, 30]


def test_a_ruling_gives_partners_one_score():
    def ruled(**amounts):
        return [took("Ann", 90), act("ruling", hand=1, decision="adjusted", amounts=amounts, reason="agreed")]

    state = at_table("belote", FOUR, ruled(Ann=100, Dee=62))
    assert [team["total"] for team in state["teams"]] == [100, 62]
    assert refusal("belote", FOUR, ruled(Ann=100, Cy=90))["code"] == "partners_differ"


def test_bridges_working_says_when_the_declarer_was_vulnerable():
    made, down = (act("result", declarer="Ben", level=3, strain="no_trumps", tricks=n) for n in (9, 8))
    # Nobody is on the first deal; Ben's side on the second, which he deals, and on the fourth.
    hands = replay("bridge", FOUR, [made, made, down, down])["hands"]
    assert [(hand["working"][-1]["text"], hand["working"][-1]["amount"]) for hand in hands] == [
        ("Game (Ben and Dee)", 300),
        ("Game, vulnerable (Dee and Ben)", 500),
        ("For 1 down, to the defence (Ann and Cy)", 50),
        ("For 1 down vulnerable, to the defence (Ann and Cy)", 100),
    ]


def test_chicagos_round_follows_a_removed_hand_and_passes_over_one_thrown_in():
    game = act("result", declarer="Ben", level=3, strain="no_trumps", tricks=9)
    passed = act("throw_in", reason="all passed", redeal=True)
    assert (
        at_table("bridge", FOUR, [game, passed, game, game, game])["balances"]["Ben"] == 400 + 600 + 400 + 600
    )
    assert at_table("bridge", FOUR, [game, game, correct(1)])["balances"]["Ben"] == 400
