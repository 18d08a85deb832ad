"""Turnover, results by kind of bet, and the split of a result into odds and luck."""

from itertools import permutations

import pytest
from msgspec.structs import replace

from events.games.actions import Leave
from events.games.banking.actions import End, Withdraw
from events.games.banking.faro.actions import FaroBet, RankBet, Ride, Soda, Turn
from events.games.banking.faro.game import Basset, Faro, Stuss
from events.games.banking.trente_et_quarante.actions import ChanceBet, Coup
from events.games.banking.trente_et_quarante.game import TrenteEtQuarante
from events.wording import say
from tests.events.games.banking.positions import dealing, play, start, transcript

FARO, BASSET, STUSS = Faro(), Basset(), Stuss()

EVENING = (
    Soda(card="2"),
    FaroBet(player="Ben", id="a", stake=10, on="K"),
    FaroBet(player="Cy", id="b", stake=6, on=("3", "4"), copper=True),
    Turn(cards=("3", "K")),
    Ride(bet="a"),
    FaroBet(player="Cy", id="c", stake=5, on="9"),
    Turn(cards=("K", "5")),
    End(),
)


def under(topic, facts):
    return [(fact.player, fact.key, fact.measures) for fact in facts if fact.topic == topic]


def test_turnover_counts_every_stake_and_ride_for_punters_and_the_banker():
    assert under("turnover", FARO.facts(transcript(FARO, EVENING))) == [
        ("Ann", "banker", {"bets": 4, "staked": 41, "result": 4}),
        ("Ben", "punter", {"bets": 2, "staked": 30, "result": -10}),
        ("Cy", "punter", {"bets": 2, "staked": 11, "result": 6}),
    ]


def test_results_are_kept_by_kind_of_bet_from_both_sides():
    facts = list(FARO.facts(transcript(FARO, EVENING)))
    assert ("Cy", "coppered_ranks", {"staked": 6, "won": 1, "lost": 0, "result": 6}) in under("bets", facts)
    assert ("Ann", "coppered_ranks", {"staked": 6, "won": 0, "lost": 1, "result": -6}) in under(
        "bets_banked", facts
    )
    assert under("rides", facts) == [("Ben", "paroli", {"staked": 20, "won": 0, "lost": 1, "result": -20})]


def test_premiums_and_prison_count_in_the_result_of_their_bet():
    game = TrenteEtQuarante()
    actions = (
        ChanceBet(player="Ben", id="a", stake=100, on="rouge", prison=True),
        ChanceBet(player="Cy", id="b", stake=100, on="rouge", insured=True),
        Coup(rouge=("KH", "KH", "KH", "AH"), noir=("KS", "KS", "KS", "AS")),
        Withdraw(bet="a"),
        Coup(rouge=("QH", "QH", "QH", "2H"), noir=("QS", "QS", "QS", "9S")),
    )
    results = under("refait_terms", game.facts(transcript(game, actions)))
    assert [(key, measures["result"]) for _, key, measures in results] == [("prison", -50), ("insured", 99)]


def test_odds_and_luck_add_up_to_each_score_and_to_nothing_round_the_table():
    hand = transcript(FARO, EVENING)
    totals = {player: measures for player, _, measures in under("luck", FARO.analyse(hand).facts)}
    for player, measures in totals.items():
        assert measures["expected"] + measures["luck"] == pytest.approx(hand.scores[player])
    assert sum(measures["expected"] for measures in totals.values()) == pytest.approx(0)
    assert totals["Ann"]["expected"] > 0


def test_a_bet_that_is_left_to_be_settled_is_expected_to_lose_the_banks_edge():
    actions = (
        FaroBet(player="Ben", id="a", stake=1666, on="K"),
        Soda(card="2"),
        Turn(cards=("3", "K")),
        End(),
    )
    (remark,) = FARO.analyse(transcript(FARO, actions, split="half")).remarks
    assert remark.measures == {"staked": 1666, "result": 1666, "expected": -33, "luck": 1699}
    assert (
        say(FARO.phrases, remark.text)
        == "Ben's bet of 1,666 on K, before turn 1, was worth -33, and came to +1,666 on turn 1."
    )


def test_a_bet_taken_back_before_any_card_owes_nothing_to_odds_or_luck():
    actions = (RankBet(player="Ben", id="a", stake=50, on="K"), Withdraw(bet="a"), End())
    (remark,) = STUSS.analyse(transcript(STUSS, actions)).remarks
    assert remark.measures == {"staked": 50, "result": 0, "expected": 0, "luck": 0}


def rides_every_win(hand):
    return [Ride(bet=wager.id) for wager in hand.winners if hand.left()[wager.on]]


def withdraws_when_a_five_shows(hand):
    return [Withdraw(bet=wager.id) for wager in hand.wagers if "5" in hand.cards[-2:]]


def leaves_when_a_five_shows(hand):
    return [Leave(player="Ben")] if "5" in hand.cards[-2:] and "Ben" in hand.punters else []


def ends_when_a_five_shows(hand):
    return [End()] if "5" in hand.cards[-2:] else []


@pytest.mark.parametrize(
    "strategy",
    [rides_every_win, withdraws_when_a_five_shows, leaves_when_a_five_shows, ends_when_a_five_shows],
)
@pytest.mark.parametrize(
    ("game", "left"), [(FARO, "K K K 5 2"), (BASSET, "K K 5 2 2 2"), (STUSS, "K K 5 5 2 2 2 2")]
)
def test_luck_averages_nothing_over_every_order_of_the_cards_however_people_play(game, left, strategy):
    opening = [
        *dealing(game, left),
        (FaroBet if game is FARO else RankBet)(player="Ben", id="a", stake=7, on="K"),
    ]
    position = play(game, start(game), *opening)
    lucks = []
    for order in set(permutations(left.split())):
        hand, actions = position, list(opening)
        for cards in zip(order[::2], order[1::2], strict=False):
            hand = play(game, hand, Turn(cards=cards))
            choices = [] if hand.over else strategy(hand)
            actions += [Turn(cards=cards), *choices]
            if (hand := play(game, hand, *choices)).over:
                break
        lucks.append(under("luck", game.analyse(transcript(game, actions)).facts)[-1][2]["luck"])
    assert sum(lucks) == pytest.approx(0, abs=1e-9)
    assert max(lucks) > 1


def test_a_hand_finished_by_its_scores_is_weighed_as_far_as_it_was_recorded():
    hand = replace(transcript(FARO, EVENING[:5]), scores={"Ann": -40, "Ben": 40, "Cy": 0})
    analysis = FARO.analyse(hand)
    assert [remark.measures["result"] for remark in analysis.remarks] == [10, 6, 0]
    assert "scores differ" in say(FARO.phrases, analysis.summary)
    assert "scores differ" not in say(FARO.phrases, FARO.analyse(transcript(FARO, EVENING)).summary)


def test_a_hand_with_no_bets_has_nothing_to_weigh():
    hand = transcript(FARO, [End()])
    assert FARO.analyse(hand) is None
    assert list(FARO.facts(hand)) == []
