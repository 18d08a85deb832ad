"""What one table comes to: who won what, what has been paid, and what is still owed."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime
from decimal import Decimal
from typing import Literal, NamedTuple

from events.clubs.log import Entry, Expense, Payment, Unit
from events.fields import Account
from events.ledger.money import in_money
from events.ledger.transfers import difference
from events.table.log import Opening
from events.table.state import Table
from events.table.winnings import games_won, winnings

Amounts = dict[Account, int]
# Who an id is today, after any merges.
Current = Callable[[Account], Account]


class Played(NamedTuple):
    """A table's totals, leaving out an open hand."""

    id: str
    played_at: datetime
    label: str
    unit: Literal["points", "chips"]
    opening: Opening
    scores: Amounts
    cash: Amounts
    # What the scores come to, in `unit`.
    won: Amounts
    # How many stakes for the game each has won.
    games: Amounts = {}


class Reckoning(NamedTuple):
    """In `unit`. Each of the amounts sums to zero, and is positive for one who is owed."""

    unit: Unit
    won: Amounts
    # Chips paid for on the spot, and payments made in points or chips before the table had a rate.
    cash: Amounts
    paid: Amounts
    expenses: Amounts

    @property
    def owed(self) -> Amounts:
        return summed([self.won, self.cash, self.paid, self.expenses])


def summed(parts: Iterable[Mapping[Account, int]], current: Current = str) -> Amounts:
    total: Amounts = {}
    for part in parts:
        for party, amount in part.items():
            total[current(party)] = total.get(current(party), 0) + amount
    return total


def played(table_id: str, played_at: datetime, table: Table) -> Played:
    """From a table's state, be it the live one or one that a preview has reached."""
    label, unit = table.game.label(table.rules), table.game.unit(table.rules)
    scores, won, _ = winnings(table)
    cash = table.position.chips.cash
    return Played(table_id, played_at, label, unit, table.opening, scores, cash, won, games_won(table))


def unit_of(table: Played) -> Unit:
    return "money" if table.opening.rate else table.unit


def reckon(table: Played, entries: Iterable[Entry], decimals: int, current: Current) -> Reckoning:
    """Merges come last, so that none moves a rounded unit."""
    parts = _before_merges(table, [entry for entry in entries if not entry.reversal], decimals)
    return Reckoning(unit_of(table), *(summed([part], current) for part in parts))


def _before_merges(table: Played, standing: list[Entry], decimals: int) -> list[Amounts]:
    in_kind = [entry.event.changes for entry in standing if not entry.is_money]
    if not table.opening.rate:
        return [table.won, table.cash, summed(in_kind), {}]
    rate, cash = Decimal(table.opening.rate), summed([table.cash, *in_kind])
    # What is left is rounded, not each of its parts, so whoever settled in cash owes exactly nothing.
    left, cash = in_money(summed([table.won, cash]), rate, decimals), in_money(cash, rate, decimals)
    paid, expenses = (
        summed(entry.event.changes for entry in standing if entry.is_money and isinstance(entry.event, kind))
        for kind in (Payment, Expense)
    )
    stakes = in_money(table.games, Decimal(table.opening.stake or 0), decimals)
    return [summed([difference(left, cash), stakes]), cash, paid, expenses]
