from random import Random

import msgspec
import pytest

from events.ledger.settlement import settle
from events.ledger.transfers import difference, net


def named(amounts):
    return {f"p{place:03}": amount for place, amount in enumerate(amounts)}


def random_balances(chance, count, size):
    amounts = [chance.randint(-size, size) for _ in range(count - 1)]
    return named([*amounts, -sum(amounts)])


def clears(plan, balances):
    unpaid = difference(balances, net(plan.transfers))
    return all(due.amount > 0 for due in plan.transfers) and not any(unpaid.values())


def fewest_by_brute_force(amounts):
    """Tries every way of passing the first balance to somebody else."""
    if not amounts:
        return 0
    first, *rest = amounts
    if first == 0:
        return fewest_by_brute_force(rest)
    return 1 + min(
        fewest_by_brute_force([*rest[:place], other + first, *rest[place + 1 :]])
        for place, other in enumerate(rest)
    )


def test_three_transfers_do_where_largest_first_takes_four():
    plan = settle({"Ann": 4, "Ben": 3, "Cy": -3, "Dee": -2, "Eve": -2})
    assert msgspec.json.decode(msgspec.json.encode(plan)) == {
        "transfers": [
            {"from": "Cy", "to": "Ben", "amount": 3},
            {"from": "Dee", "to": "Ann", "amount": 2},
            {"from": "Eve", "to": "Ann", "amount": 2},
        ],
        "optimal": True,
    }


def test_nothing_owed_takes_no_transfer():
    plan = settle({"Ann": 0, "Ben": 0})
    assert (plan.transfers, plan.optimal) == ((), True)


def test_plans_are_as_short_as_brute_force_finds():
    chance = Random(1)
    for _ in range(300):
        balances = random_balances(chance, chance.randint(2, 8), chance.choice([3, 9, 30]))
        plan = settle(balances)
        assert clears(plan, balances)
        assert plan.optimal
        assert len(plan.transfers) == fewest_by_brute_force(list(balances.values()))


def test_a_steady_plan_is_as_short_and_keeps_its_other_lines_in_whatever_order_they_are_paid():
    chance = Random(2)
    for _ in range(300):
        balances = random_balances(chance, chance.randint(2, 8), chance.choice([2, 9, 2000]))
        plan = settle(balances, steady=True)
        assert clears(plan, balances)
        assert len(plan.transfers) == fewest_by_brute_force(list(balances.values()))
        unpaid = list(plan.transfers)
        while unpaid:
            paid = unpaid.pop(chance.randrange(len(unpaid)))
            balances[paid.source] += paid.amount
            balances[paid.target] -= paid.amount
            assert list(settle(balances, steady=True).transfers) == unpaid


@pytest.mark.parametrize("count", [16, 17, 40])
def test_a_steady_plan_for_many_is_no_longer(count):
    balances = random_balances(Random(count), count, 200)
    plan, usual = settle(balances, steady=True), settle(balances)
    assert clears(plan, balances)
    assert (len(plan.transfers), plan.optimal) == (len(usual.transfers), usual.optimal)


def test_sixteen_balances_are_split_into_their_hidden_groups():
    # Four groups of four, on scales so far apart that no other subset sums to zero.
    balances = named([amount * 100**scale for amount in (7, 4, -9, -2) for scale in range(4)])
    plan = settle(balances)
    assert clears(plan, balances)
    assert (len(plan.transfers), plan.optimal) == (12, True)


@pytest.mark.parametrize("count", [6, 14, 40, 300])
def test_the_plan_does_not_depend_on_the_order_of_the_balances(count):
    chance = Random(count)
    balances = random_balances(chance, count, count * 2)
    shuffled = dict(chance.sample(list(balances.items()), count))
    assert settle(shuffled) == settle(balances)
    assert clears(settle(balances), balances)


def test_a_large_plan_is_called_optimal_only_when_that_is_known():
    assert settle(named([30, *[-1] * 30])).optimal
    assert settle(named([*range(1, 21), *range(-20, 0)])).optimal
    # Five groups of four would take 15 transfers.
    plan = settle(named([amount * 100**scale for amount in (7, 4, -9, -2) for scale in range(5)]))
    assert len(plan.transfers) <= 19
    assert not plan.optimal


def test_groups_of_three_are_found_among_many_balances():
    plan = settle(named([amount * 100**scale for amount in (5, -3, -2) for scale in range(8)]))
    assert (len(plan.transfers), plan.optimal) == (16, True)


@pytest.mark.parametrize(("banker", "transfers"), [("Ann", 3), ("Treasurer", 4)])
def test_everything_can_go_through_one_person(banker, transfers):
    balances = {"Ann": 4, "Ben": 3, "Cy": -3, "Dee": -4}
    plan = settle(balances, through=banker)
    assert clears(plan, balances)
    assert all(banker in (due.source, due.target) for due in plan.transfers)
    assert (len(plan.transfers), plan.optimal) == (transfers, False)


def test_going_through_one_person_can_be_optimal():
    assert settle({"Ann": 5, "Ben": -3, "Cy": -2}, through="Ben").optimal


def test_balances_that_do_not_sum_to_zero_are_a_bug():
    with pytest.raises(ValueError, match="sum to zero"):
        settle({"Ann": 1})
