"""A debt is paid once: how much of what is owed at a table has been settled in the club's books instead."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, time
from itertools import groupby

from events.clubs.books import Line
from events.clubs.log import Payment, Posting
from events.clubs.reckoning import Amounts, summed
from events.fields import Account


def cleared(owed: Amounts, played_at: datetime, brought_forward: Amounts, lines: Iterable[Line]) -> Amounts:
    """The change to `owed`, which sums to zero. `lines` are the club's, from the start of the table's day.

    Nothing is left once the whole club has been square. Short of that, whoever has settled with the club
    since owes here, or is owed, no more than the balance that this left them with.
    """
    balances, left = brought_forward, dict(owed)
    paid_each_other: set[Account] = set()
    for moment, same in groupby(sorted(lines, key=_counts_at), _counts_at):
        together = list(same)
        balances = summed([balances, *(line.changes for line in together)])
        if moment < played_at:
            continue
        if not any(balances.values()):
            return {party: -amount for party, amount in owed.items()}
        for parties in (line.changes.keys() for line in together if _settles(line)):
            left |= {party: _at_most(left[party], balances[party]) for party in parties & owed.keys()}
            if parties <= owed.keys():
                paid_each_other |= parties

    # What one side is let off, the other no longer has coming.
    sides = [
        {party: sign * amount for party, amount in owed.items() if sign * amount > 0} for sign in (1, -1)
    ]
    size = max(sum(abs(owed[party] - left[party]) for party in side) for side in sides)
    likeliest_first = [
        left,
        owed | dict.fromkeys(paid_each_other, 0),
        {party: _at_most(owed[party], balances.get(party, 0)) for party in owed},
        dict.fromkeys(owed, 0),
    ]
    return summed(
        {party: part if owed[party] < 0 else -part}
        for side in sides
        for party, part in _taken(size, side, likeliest_first)
    )


def _taken(size: int, side: Amounts, floors: Sequence[Amounts]) -> Iterator[tuple[Account, int]]:
    """Takes `size` from the side, bringing its parties down to each floor in turn."""
    side = dict(side)
    for floor in floors:
        for party, amount in side.items():
            if (part := min(size, amount - abs(floor[party]))) > 0:
                side[party], size = amount - part, size - part
                yield party, part


def _at_most(amount: int, balance: int) -> int:
    return sorted([0, amount, balance])[1]


def _settles(line: Line) -> bool:
    if line.entry is None or line.entry.table or line.entry.reversal:
        return False
    event = line.entry.event
    return isinstance(event, Payment) or (isinstance(event, Posting) and event.kind == "write_off")


def _counts_at(line: Line) -> datetime:
    """A payment that has only a date comes after that evening's play."""
    if _settles(line) and line.dated.time() == time.min:
        return datetime.combine(line.dated, time.max, line.dated.tzinfo)
    return line.dated
