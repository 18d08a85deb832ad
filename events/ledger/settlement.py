"""Who pays whom, in the fewest transfers.

A group of k balances that sums to zero is cleared by k - 1 transfers. So the fewest transfers come
from the split into the most such groups. Finding it is NP-hard, hence the bounds below.
"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations, islice

from msgspec import field

from events.fields import Value
from events.ledger.transfers import spread
from events.wording import note

SEARCHED_IN_FULL = 16
PAIRS_TRIED = 500_000

Group = dict[str, int]


class Due(Value, frozen=True):
    source: str = field(name="from")
    target: str = field(name="to")
    amount: int


class Plan(Value, frozen=True):
    """`optimal` is true when it is known that no plan has fewer transfers."""

    transfers: tuple[Due, ...]
    optimal: bool


def settle(balances: Mapping[str, int], *, through: str | None = None, steady: bool = False) -> Plan:
    """Clears `balances`, in which a positive amount is owed to its party.

    With `through`, everybody pays or is paid by that one party, who need have no balance.
    With `steady`, paying one transfer in full leaves the others, among up to `SEARCHED_IN_FULL` parties.
    """
    if sum(balances.values()):
        raise ValueError(f"balances must sum to zero: {balances}")
    # One fixed order, so that the plan depends on the balances alone.
    ordered = sorted(balances.items(), key=lambda item: (-abs(item[1]), item[0]))
    unsettled = {party: amount for party, amount in ordered if amount}
    if steady and through is None and len(unsettled) <= SEARCHED_IN_FULL:
        return Plan(tuple(_first_by_name(unsettled)), optimal=True)
    groups, most_groups = _split(unsettled)
    if through is None:
        dues = [due for group in groups for due in _dues(dict(sorted(group.items())) if steady else group)]
    else:
        others = [(party, amount) for party, amount in unsettled.items() if party != through]
        dues = [Due(party, through, -amount) for party, amount in others if amount < 0]
        dues += [Due(through, party, amount) for party, amount in others if amount > 0]
    return Plan(tuple(dues), optimal=len(dues) == len(unsettled) - most_groups)


def _dues(group: Group) -> list[Due]:
    return [Due(one.source, one.target, one.amount) for one in spread(group, note("settlement"))]


def _sums(balances: Group) -> list[int]:
    """Of every subset, by its bit mask."""
    sums = [0]
    for amount in balances.values():
        sums += [total + amount for total in sums]
    return sums


def _by_name(due: Due) -> tuple[str, str, int]:
    return due.source, due.target, -due.amount


def _first_by_name(balances: Group) -> list[Due]:
    """Of the shortest plans, the one in which the first names pay the first names the most.

    Two plans that share a line rank as they do without it, so what is left of the best is still the best.
    """
    members = sorted(balances.items())
    best: dict[int, list[Due]] = {0: []}
    # The groups that cannot be split, by their last member.
    whole = defaultdict[int, list[int]](list)
    for subset, total in enumerate(_sums(dict(members))):
        if total or not subset:
            continue
        groups = whole[subset.bit_length()]
        if plans := [best[group] + best[subset ^ group] for group in groups if group & subset == group]:
            best[subset] = min(plans, key=lambda plan: (len(plan), sorted(map(_by_name, plan))))
        else:
            groups.append(subset)
            best[subset] = _dues(dict(one for place, one in enumerate(members) if subset >> place & 1))
    return sorted(best[max(best)], key=_by_name)


def _split(balances: Group) -> tuple[list[Group], int]:
    """Groups that each sum to zero, and a number of groups that no split can exceed."""
    # Some best split keeps any two opposite balances together, so taking them out loses nothing.
    pairs, rest = _take_pairs(balances)
    if len(rest) <= SEARCHED_IN_FULL:
        groups = pairs + _search(rest)
        return groups, len(groups)
    # Any other group needs three members, a creditor and a debtor among them.
    creditors = sum(amount > 0 for amount in rest.values())
    most_groups = len(pairs) + min(len(rest) // 3, creditors, len(rest) - creditors)
    triples, rest = _take_triples(rest)
    return pairs + triples + (_search(rest) if len(rest) <= SEARCHED_IN_FULL else [rest]), most_groups


def _take_pairs(balances: Group) -> tuple[list[Group], Group]:
    pairs, rest = [], dict(balances)
    waiting = defaultdict[int, list[str]](list)
    for party, amount in balances.items():
        if waiting[-amount]:
            pairs.append({member: rest.pop(member) for member in (waiting[-amount].pop(), party)})
        else:
            waiting[amount].append(party)
    return pairs, rest


def _take_triples(balances: Group) -> tuple[list[Group], Group]:
    """Takes groups of three as they are found, until the rest is few enough to search."""
    triples, rest = [], dict(balances)
    holders = defaultdict[int, list[str]](list)
    for party, amount in balances.items():
        holders[amount].append(party)
    for first, second in islice(combinations(balances, 2), PAIRS_TRIED):
        if len(rest) <= SEARCHED_IN_FULL:
            break
        if first in rest and second in rest:
            for third in holders.get(-rest[first] - rest[second], ()):
                if third in rest and third not in (first, second):
                    triples.append({member: rest.pop(member) for member in (first, second, third)})
                    break
    return triples, rest


def _search(balances: Group) -> list[Group]:
    """The best split, by dynamic programming over subsets, each of which is a bit mask."""
    members = {1 << place: party for place, party in enumerate(balances)}
    sums = _sums(balances)
    # The most times that the sum can pass through zero as a subset's members leave one by one.
    most = [0] * len(sums)
    for subset in range(1, len(sums)):
        most[subset] = max([most[subset ^ bit] for bit in members if subset & bit]) + (sums[subset] == 0)

    groups: list[Group] = []
    subset = len(sums) - 1
    while subset:
        if sums[subset] == 0:
            groups.append({})
        leaver = max((bit for bit in members if subset & bit), key=lambda bit: most[subset ^ bit])
        groups[-1][members[leaver]] = balances[members[leaver]]
        subset ^= leaver
    return groups
