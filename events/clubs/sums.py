"""A club's balances as a running sum, from which any item can be taken out again."""

from collections.abc import Iterable
from typing import NamedTuple

from events.clubs.books import Books, Unrated
from events.clubs.log import Unit
from events.clubs.reckoning import Amounts, Current
from events.fields import Account
from events.wire.names import folded


class Sum(NamedTuple):
    """`party` is the id that the log has, even after a merge. Money has no `label`."""

    label: str
    unit: Unit
    party: Account
    amount: int
    # How many items mention the party. One who is square keeps their place until none does.
    items: int


class Totals(NamedTuple):
    balances: Amounts
    unrated: Unrated


def sums_of(item: Books) -> list[Sum]:
    money = [Sum("", "money", party, amount, 1) for party, amount in item.balances.items()]
    return money + [
        Sum(*game, *owed, 1) for game, amounts in item.unrated.items() for owed in amounts.items()
    ]


def exchanged(total: Iterable[Sum], gone: Iterable[Sum], come: Iterable[Sum]) -> list[Sum]:
    running: dict[tuple[str, Unit, Account], tuple[int, int]] = {}
    for sign, sums in ((1, total), (-1, gone), (1, come)):
        for one in sums:
            amount, items = running.get(key := (one.label, one.unit, one.party), (0, 0))
            running[key] = amount + sign * one.amount, items + sign * one.items
    return [Sum(*key, amount, items) for key, (amount, items) in running.items() if items]


def totals_of(sums: Iterable[Sum], current: Current) -> Totals:
    totals, spellings = Totals({}, {}), dict[str, str]()
    for label, unit, party, amount, _ in sums:
        label = spellings.setdefault(folded(label), label)
        owed = totals.balances if unit == "money" else totals.unrated.setdefault((label, unit), {})
        owed[current(party)] = owed.get(current(party), 0) + amount
    return totals
