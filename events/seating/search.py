"""Improves a plan by swapping two seats at a time. It counts steps, so a seed always gives one plan."""

from collections.abc import Iterator
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from events.seating.chance import Chance
from events.seating.past import Past, Plan, Table

# What a second meeting costs. Each further one costs 1 more, so that repeats are spread among pairs.
REPEAT = 4
# What it costs, while searching, to be an odd table further from one's share.
UNFAIR = 6
# A swap for the worse is made once in this many times for each point that it costs.
RELUCTANCE = 2


class Faults(NamedTuple):
    """Less is better, and a fair share of odd tables comes first."""

    unfairness: int
    # What they cost, which is more than how many they are.
    repeats: int


FAULTLESS = Faults(0, 0)


def _price(meetings: int) -> int:
    """Of meeting again, after so many meetings."""
    return REPEAT + meetings - 1 if meetings > 0 else 0


class Search:
    def __init__(self, past: Past, plan: Plan) -> None:
        self._usual = past.usual
        self.plan = plan
        self._met = [row[:] for row in past.met]
        self._odd = past.odd_tables[:]
        # For each two entrants: what one more meeting would cost, and what one fewer would save.
        self._costs = [[_price(met) for met in row] for row in past.met]
        self._saves = [[_price(met - 1) for met in row] for row in past.met]
        self._repeats = 0
        self._since_best: list[tuple[Table, int, int]] = []
        for table in (table for tables in plan for table in tables):
            for one, other in permutations(table, 2):
                if one < other:
                    self._meet(one, other, 1)
            for one in table:
                self._odd[one] += len(table) != past.usual
        self._unfairness = sum(count * count for count in self._odd) - _evenest(past, plan)

    @property
    def faults(self) -> Faults:
        return Faults(max(self._unfairness, 0), self._repeats)

    @property
    def spread(self) -> int:
        """Between the most odd tables that anybody has, and the fewest."""
        return max(self._odd) - min(self._odd)

    def best(self, steps: int, chance: Chance) -> tuple[Faults, Plan]:
        """Ends the search with the best plan met on the way. A step is a look at one seat."""
        best = self.faults
        while steps > 0 and best > FAULTLESS:
            for tables, table, seat in self._seats():
                steps -= 1
                if self._troubled(table, table[seat]):
                    steps -= len(self._odd) + 10
                    self._move(tables, table, seat, chance)
                    if self.faults < best:
                        best = self.faults
                        self._since_best.clear()
                if steps <= 0:
                    break
        for table, leaving, came in reversed(self._since_best):
            table[table.index(came)] = leaving
        return best, self.plan

    def _seats(self) -> Iterator[tuple[list[Table], Table, int]]:
        return (
            (tables, table, seat) for tables in self.plan for table in tables for seat in range(len(table))
        )

    def _troubled(self, table: Table, one: int) -> bool:
        if self._unfairness and len(table) != self._usual and self._odd[one] > min(self._odd) + 1:
            return True
        return any(itemgetter(*table)(self._saves[one]))

    def _move(self, tables: list[Table], home: Table, seat: int, chance: Chance) -> None:
        """Finds the best swap for this seat, and makes it unless it is for the worse; sometimes even then."""
        one, costs, saves, odd = home[seat], self._costs, self._saves, self._odd
        at_home = list(map(sum, zip(*(costs[mate] for mate in home if mate != one), strict=True)))
        saved = sum(itemgetter(*home)(saves[one]))
        least, swaps = 1 << 30, []
        for table in tables:
            if table is home:
                continue
            there = itemgetter(*table)
            moving = sum(there(costs[one])) - saved
            odder = (len(table) != self._usual) - (len(home) != self._usual)
            for other in table:
                change = moving - costs[one][other] + at_home[other] - sum(there(saves[other]))
                if odder:
                    change += 2 * UNFAIR * (odder * (odd[one] - odd[other]) + 1)
                if change < least:
                    least, swaps = change, [(table, other, odder)]
                elif change == least:
                    swaps.append((table, other, odder))
        if not swaps or (least > 0 and chance.below(RELUCTANCE ** min(least, 30))):
            return
        table, other, odder = swaps[chance.below(len(swaps))]
        self._replace(home, one, other)
        self._replace(table, other, one)
        if odder:
            self._unfairness += 2 * (odder * (odd[one] - odd[other]) + 1)
            odd[one] += odder
            odd[other] -= odder

    def _replace(self, table: Table, leaving: int, coming: int) -> None:
        for mate in table:
            if mate != leaving:
                self._meet(leaving, mate, -1)
                self._meet(coming, mate, 1)
        table[table.index(leaving)] = coming
        self._since_best.append((table, leaving, coming))

    def _meet(self, one: int, other: int, more: int) -> None:
        self._repeats += self._costs[one][other] if more > 0 else -self._saves[one][other]
        met = self._met[one][other] = self._met[other][one] = self._met[one][other] + more
        self._costs[one][other] = self._costs[other][one] = _price(met)
        self._saves[one][other] = self._saves[other][one] = _price(met - 1)


def _evenest(past: Past, plan: Plan) -> int:
    """The squares of everybody's odd tables, summed, if each round's go to those who have had fewest."""
    counts = past.odd_tables[:]
    for tables in plan:
        seats = sum(len(table) for table in tables if len(table) != past.usual)
        for one in sorted((one for table in tables for one in table), key=counts.__getitem__)[:seats]:
            counts[one] += 1
    return sum(count * count for count in counts)
