from decimal import Decimal
from fractions import Fraction
from random import Random

import pytest

from events.ledger.money import in_money, owed


def money(balances, rate, decimals=2, from_house=False, low_wins=False):
    return in_money(owed(balances, from_house=from_house, low_wins=low_wins), Decimal(rate), decimals)


def test_five_cents_a_point():
    assert money({"Ann": 30, "Ben": -10, "Cy": -20}, "0.05") == {"Ann": 150, "Ben": -50, "Cy": -100}


def test_odd_cents_go_to_the_largest_remainders():
    # Exactly 1.75, 0.5 and -2.25 cents.
    assert money({"Ann": 7, "Ben": 2, "Cy": -9}, "0.0025") == {"Ann": 2, "Ben": 0, "Cy": -2}


def test_a_tie_goes_to_the_earlier_player():
    assert money({"Ann": 1, "Ben": 1, "Cy": -2}, "0.005") == {"Ann": 1, "Ben": 0, "Cy": -1}
    assert money({"Ben": 1, "Ann": 1, "Cy": -2}, "0.005") == {"Ann": 0, "Ben": 1, "Cy": -1}


def test_a_currency_may_have_no_decimals():
    assert money({"Ann": 4, "Ben": -4}, "2.5", decimals=0) == {"Ann": 10, "Ben": -10}


def test_the_house_is_a_party_unless_scores_come_from_it():
    assert money({"Ann": 5, "Ben": -2, "house": -3}, "1") == {"Ann": 500, "Ben": -200, "house": -300}


def test_scores_from_the_house_are_settled_by_difference_with_each_other_player():
    balances = {"Ann": 10, "Ben": 4, "Cy": 1, "house": -15, "pot": 0}
    assert owed(balances, from_house=True, low_wins=False) == {"Ann": 6 + 9, "Ben": -6 + 3, "Cy": -9 - 3}


def test_money_runs_the_other_way_when_low_wins():
    balances = {"Ann": 26, "Ben": 0, "house": -26}
    assert money(balances, "0.10", from_house=True, low_wins=True) == {"Ann": -260, "Ben": 260}


def test_balances_that_do_not_sum_to_zero_are_a_bug():
    with pytest.raises(ValueError, match="sum to zero"):
        money({"Ann": 1}, "1")


def test_money_sums_to_zero_and_nobody_is_a_whole_unit_out():
    chance = Random(1)
    for _ in range(500):
        size = 10 ** chance.randint(0, 18)
        balances = {f"p{seat}": chance.randint(-size, size) for seat in range(chance.randint(1, 9))}
        balances["house"] = -sum(balances.values())
        rate, decimals = f"{chance.randint(1, 10**12)}e-{chance.randint(0, 14)}", chance.choice([0, 2, 3])
        amounts = money(balances, rate, decimals)
        assert sum(amounts.values()) == 0
        assert all(abs(amounts[p] - balances[p] * Fraction(rate) * 10**decimals) < 1 for p in balances)
