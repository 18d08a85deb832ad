"""The published edges, and expected values against dealing out every order of the cards."""

from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from events.games.banking.faro.actions import FaroBet, RankBet, Soda, Turn
from events.games.banking.faro.game import Basset, Faro, Stuss
from events.games.banking.faro.odds import expected_gain
from events.games.cards import RANKS
from tests.events.games.banking.positions import dealing, paid_by_bank, play, start

FARO, BASSET, STUSS = Faro(), Basset(), Stuss()


def bet(game, on, stake=2, **terms):
    return (FaroBet if game is FARO else RankBet)(player="Ben", id="a", stake=stake, on=on, **terms)


def over_the_next_turn(game, hand, afterwards):
    """The mean, over every pair of unseen cards, of what the turn pays and what is `afterwards` to come."""
    pairs = Counter(permutations(hand.unseen(), 2))
    total = Fraction(0)
    for cards, ways in pairs.items():
        outcome = game.decide(hand, Turn(cards=cards))
        after = game.evolve(hand, Turn(cards=cards), outcome)
        total += ways * (paid_by_bank(outcome) + (afterwards(after) if after.wagers else 0))
    return total / pairs.total()


def dealt_out(game, hand):
    return over_the_next_turn(game, hand, lambda after: dealt_out(game, after))


def dealt_out_on_one_rank(game, hand):
    """As `dealt_out`, for a whole pack: while a bet on one rank waits, only the turn's number changes."""
    known = {}

    def to_come(position):
        if position.turns_dealt not in known:
            known[position.turns_dealt] = over_the_next_turn(game, position, to_come)
        return known[position.turns_dealt]

    return to_come(hand)


def worth(hand):
    return expected_gain(hand, hand.wagers[0])


@pytest.mark.parametrize(("soda", "edge"), [("2", Fraction(101, 4998)), ("K", Fraction(25, 1666))])
def test_faros_edge_after_the_soda_is_the_published_one(soda, edge):
    hand = play(FARO, start(FARO, split="half"), Soda(card=soda), bet(FARO, "K"))
    assert dealt_out_on_one_rank(FARO, hand) == worth(hand) == -2 * edge


def test_faros_edge_before_any_card_is_the_published_one():
    hand = play(FARO, start(FARO, split="half"), bet(FARO, "K"))
    king, other = (dealt_out_on_one_rank(FARO, play(FARO, hand, Soda(card=soda))) for soda in "K2")
    assert (king + 12 * other) / 13 == worth(hand) == -2 * Fraction(33, 1666)


def test_the_edge_at_stuss_is_the_published_one():
    hand = play(STUSS, start(STUSS), bet(STUSS, "K"))
    assert dealt_out_on_one_rank(STUSS, hand) == worth(hand) == -2 * Fraction(33, 833)


@pytest.mark.parametrize(("left", "edge"), [("3 7 K", Fraction(1, 6)), ("K 3 K", 0)])
def test_a_call_gives_the_bank_a_sixth_and_a_cat_hop_nothing(left, edge):
    hand = play(FARO, start(FARO), *dealing(FARO, left), bet(FARO, "call", order=tuple(left.split())))
    assert dealt_out(FARO, hand) == worth(hand) == -2 * edge


@pytest.mark.parametrize("split", ["all", "half"])
def test_the_fasse_is_counted_in_a_bet_before_the_first_card(split):
    hand = play(BASSET, start(BASSET, split=split), bet(BASSET, "K", stake=7))
    assert worth(hand) == dealt_out_on_one_rank(BASSET, hand)


@pytest.mark.parametrize("split", ["all", "half"])
@pytest.mark.parametrize("copper", [False, True])
@pytest.mark.parametrize("on", ["K", "2", ("K", "Q"), ("K", "Q", "2", "9"), "odd", "even", "high_card"])
def test_a_faro_bet_is_worth_its_mean_over_every_order_of_the_last_cards(on, copper, split):
    position = play(FARO, start(FARO, split=split), *dealing(FARO, "K K K Q Q 2 5"))
    hand = play(FARO, position, bet(FARO, on, stake=7, copper=copper))
    assert worth(hand) == dealt_out(FARO, hand)


@pytest.mark.parametrize("on", ["K", "Q", "2"])
@pytest.mark.parametrize(
    ("game", "rules"), [(BASSET, {}), (STUSS, {}), (STUSS, {"pocket": 0, "split": "half"})]
)
def test_the_last_card_and_the_pocket_are_counted(game, rules, on):
    hand = play(game, start(game, **rules), *dealing(game, "K K K Q Q 2 5 5"), bet(game, on, stake=7))
    assert worth(hand) == dealt_out(game, hand)


@pytest.mark.parametrize("on", ["odd", RANKS[:10], RANKS, "high_card"])
def test_a_wide_bet_on_a_full_pack_is_worth_the_mean_of_what_the_next_turn_makes_of_it(on):
    hand = play(FARO, start(FARO, split="half"), Soda(card="3"), bet(FARO, on, stake=9))
    assert worth(hand) == over_the_next_turn(FARO, hand, worth) < 0
