"""A club's money as the manual describes it, worked out afresh each time. It imports none of the product."""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import permutations
from math import floor


def without_zeros(amounts):
    return {name: amount for name, amount in amounts.items() if amount}


def total(parts):
    sums = Counter()
    for part in parts:
        sums.update(part)
    return without_zeros(sums)


@dataclass
class Table:
    path: str
    day: str
    rate: str
    rules: dict
    everyone: list
    seated: list
    # By number, as they stand after corrections.
    actions: dict = field(default_factory=dict)

    def points(self):
        by_differences = not self.rules.get("zero_sum", True) and self.rules.get("unit") != "chips"
        won, stacks = Counter(), Counter()
        for action in (action for slot in self.actions.values() for action in slot):
            match action:
                case {"type": "result", "scores": scores} if by_differences:
                    stacks.update(scores)
                    for one, other in permutations(scores, 2):
                        won[one] += scores[one] - scores[other]
                case {"type": "result", "scores": amounts} | {"type": "adjust", "amounts": amounts}:
                    stacks.update(amounts)
                    won.update(amounts)
                case {"type": "buy_in", "player": player, "amount": amount}:
                    stacks[player] += amount
                case {"type": "cash_out", "player": player, "amount": amount}:
                    won[player] += amount - stacks[player]
                    stacks[player] = 0
        won["house"] -= won.total()
        return {
            name: -won[name] if self.rules.get("low_wins") else won[name]
            for name in [*self.everyone, "house"]
        }

    def cents(self):
        exact = {name: points * Fraction(self.rate) * 100 for name, points in self.points().items()}
        rounded_up = sorted(exact, key=lambda name: floor(exact[name]) - exact[name])
        left_over = -sum(map(floor, exact.values()))
        return {name: floor(exact[name]) + (name in rounded_up[:left_over]) for name in exact}


@dataclass
class Entry:
    """A payment, an expense or dues."""

    path: str
    day: str
    changes: dict
    table: Table | None = None
    is_reversed: bool = False


@dataclass
class Books:
    tables: list = field(default_factory=list)
    entries: list = field(default_factory=list)
    merged: dict = field(default_factory=dict)
    locked_through: str = ""

    def now(self, name):
        return self.now(self.merged[name]) if name in self.merged else name

    def added(self, parts):
        return total({self.now(name): amount} for part in parts for name, amount in part.items())

    def balances(self, until="9999"):
        tables = [table.cents() for table in self.tables if table.day <= until]
        return self.added(tables + [e.changes for e in self.entries if e.day <= until and not e.is_reversed])

    def at(self, table):
        """By its own play and entries alone."""
        return self.added(
            [table.cents(), *(e.changes for e in self.entries if e.table is table and not e.is_reversed)]
        )

    def have_met(self, one, other):
        return any({one, other} <= set(map(self.now, table.everyone)) for table in self.tables)
