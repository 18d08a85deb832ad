"""Seating in which people meet again as seldom as can be. All the rounds to come are planned together,
since rounds chosen one at a time soon leave no good next one."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import islice, permutations
from operator import mul, sub

from events.seating.chance import Chance
from events.seating.designs import design
from events.seating.past import Past, Plan, Table
from events.seating.search import FAULTLESS, Search

# Shared among the plans that a search starts from.
STEPS = 400_000
# Among more than these, a search mends a swap with ease.
FEW = 64


def planned(past: Past, sizes: Sequence[int], rounds: int, earlier: Plan, chance: Chance) -> Plan:
    """`earlier` is what was planned at the last draw, less those who have left."""
    beginnings: list[Plan] = [[]]
    if earlier:
        beginnings.insert(0, earlier)
        if len(past.everybody) <= FEW and (renamed := _following_swaps(past, earlier)) != earlier:
            beginnings.insert(1, renamed)
    elif known := design(len(past.everybody), sizes, rounds):
        lots = chance.shuffled(past.everybody)
        beginnings.insert(0, _renamed(known, lots))
    searches = [Search(past, list(_completed(past, sizes, rounds, plan, chance))) for plan in beginnings]
    searches.sort(key=lambda search: search.faults)
    # At some numbers far fewer meet twice if the shares of odd tables may be two apart, not one.
    tolerable = [(search.faults.repeats, deepcopy(search.plan)) for search in searches if search.spread <= 2]
    found = []
    for search in searches:
        found.append(search.best(STEPS // len(searches), chance))
        if found[-1][0] == FAULTLESS:
            break
    faults, fairest = min(found)
    return min([(faults.repeats, fairest), *tolerable], key=lambda choice: choice[0])[1]


def _completed(
    past: Past, sizes: Sequence[int], rounds: int, plan: Plan, chance: Chance
) -> Iterator[list[Table]]:
    """So many rounds with tables of these sizes, keeping what it can of `plan`.

    Byes go to those who have played most, and empty seats at odd tables to those who have had fewest.
    """
    played, odd = past.rounds_played[:], past.odd_tables[:]
    for number in range(rounds):
        wanted = plan[number] if number < len(plan) else []
        placed = {one for table in wanted for one in table}
        queue = sorted(chance.shuffled(past.everybody), key=lambda one: (played[one], one not in placed))
        playing = set(queue[: sum(sizes)])
        kept = sorted(([one for one in table if one in playing] for table in wanted), key=len, reverse=True)
        kept += [[]] * len(sizes)
        places = [
            (table[:size], size) for table, size in zip(kept, sorted(sizes, reverse=True), strict=False)
        ]
        waiting = playing.difference(*(table for table, _ in places))
        next_in = iter(sorted((one for one in queue if one in waiting), key=odd.__getitem__))
        for table, size in sorted(places, key=lambda place: place[1] == past.usual):
            table.extend(islice(next_in, size - len(table)))
            for one in table:
                played[one] += 1
                odd[one] += size != past.usual
        yield [table for table, _ in places]


def _following_swaps(past: Past, plan: Plan) -> Plan:
    """Two who changed seats in the first round can keep each other's for the evening, and nothing is lost."""
    ahead = [[0 for _ in past.everybody] for _ in past.everybody]
    for table in (table for tables in plan for table in tables):
        for one, other in permutations(table, 2):
            ahead[one][other] += 1
    names, met = list(past.everybody), [row[:] for row in past.met]

    def saving(pair: tuple[int, int]) -> int:
        one, other = pair
        apart = map(mul, map(sub, met[one], met[other]), map(sub, ahead[one], ahead[other]))
        return int(sum(apart)) - 2 * met[one][other] * ahead[one][other]

    for _ in range(4):
        one, other = max(((one, other) for one in past.everybody for other in range(one)), key=saving)
        if saving((one, other)) <= 0:
            break
        met[one], met[other] = met[other], met[one]
        for row in (names, *met):
            row[one], row[other] = row[other], row[one]
    return _renamed(plan, names)


def _renamed(plan: Plan, names: Sequence[int]) -> Plan:
    return [[[names[one] for one in table] for table in tables] for tables in plan]
