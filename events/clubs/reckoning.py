"""What one table comes to: who won what, what has been paid, and what is still owed."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime
from decimal import Decimal
from typing import Literal, NamedTuple

from events.clubs.log import Entry, Expense, Payment, Unit
from events.fields import Account, Player
from events.games.registry import GAMES
from events.ledger.money import in_money, owed
from events.ledger.transfers import HOUSE, POT, difference, shares
from events.table.log import Opening
from events.table.state import opened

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


def with_the_pot_shared(scores: Amounts, last_dealt_in: Sequence[Player]) -> Amounts:
    """Nobody can pay a pot, so one that is being carried goes back as closing the table would send it."""
    return summed([scores, {POT: -scores[POT]}, shares(scores[POT], last_dealt_in)])


def unit_of(table: Played) -> Unit:
    return "money" if table.opening.rate else table.unit


def winnings(table: Played, current: Current) -> Amounts:
    """In points or chips. They are the scores, unless those come from the house or the lowest wins."""
    scores = summed([table.scores], current)
    if table.opening.game not in GAMES:
        from_house = table.unit == "points" and HOUSE in scores
        return owed(scores, from_house=from_house, low_wins=table.opening.rules.get("low_wins") is True)
    start = opened(table.opening)
    game = start.game
    return owed(scores, from_house=game.draws_on_house(start.rules), low_wins=game.low_wins(start.rules))


def reckon(table: Played, entries: Iterable[Entry], decimals: int, current: Current) -> Reckoning:
    won = winnings(table, current)
    standing = [entry for entry in entries if not entry.reversal]
    in_kind = [entry.event.changes for entry in standing if not entry.is_money]
    if not table.opening.rate:
        return Reckoning(table.unit, won, summed([table.cash], current), summed(in_kind, current), {})
    rate, cash = Decimal(table.opening.rate), summed([table.cash, *in_kind], current)
    # What is left is rounded, not each of its parts, so whoever settled in cash owes exactly nothing.
    left, cash = in_money(summed([won, cash]), rate, decimals), in_money(cash, rate, decimals)
    paid, expenses = (
        summed((e.event.changes for e in standing if e.is_money and isinstance(e.event, kind)), current)
        for kind in (Payment, Expense)
    )
    return Reckoning("money", difference(left, cash), cash, paid, expenses)
