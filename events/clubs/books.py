"""A club's books: a line for everything that moves money, from which balances and statements follow."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Literal, NamedTuple

from events.clubs.log import Booked, Entry, Payment, Posting, PostingKind
from events.clubs.reckoning import Amounts, Current, Played, reckon, summed
from events.wire.names import folded

LineKind = Literal["table", "cash", "payment", "expense", "reversal"] | PostingKind


# What is owed at tables with no rate, by game and unit, since none of it can be added to anything else.
Unrated = dict[tuple[str, Literal["points", "chips"]], Amounts]


class Line(NamedTuple):
    dated: datetime
    kind: LineKind
    # To what each is owed, in minor units.
    changes: Amounts
    table: Played | None = None
    entry: Entry | None = None


class Books(NamedTuple):
    lines: list[Line]
    unrated: Unrated

    @property
    def balances(self) -> Amounts:
        return summed(line.changes for line in self.lines)


def books_of(tables: Sequence[Played], entries: Iterable[Entry], decimals: int, current: Current) -> Books:
    """In order of date, with a table's payments straight after it."""
    by_table = defaultdict[str | None, list[Entry]](list)
    for entry in entries:
        by_table[entry.table].append(entry)
    books, spellings = Books([], {}), dict[str, str]()
    for table in tables:
        reckoning = reckon(table, by_table[table.id], decimals, current)
        if reckoning.unit == "money":
            books.lines.append(Line(table.played_at, "table", reckoning.won, table))
            if cash := {party: amount for party, amount in reckoning.cash.items() if amount}:
                books.lines.append(Line(table.played_at, "cash", cash, table))
        else:
            game = spellings.setdefault(folded(table.label), table.label), table.unit
            books.unrated[game] = summed([books.unrated.get(game, {}), reckoning.owed])
        books.lines.extend(_lines_of(by_table[table.id], table, current))
    books.lines.extend(_lines_of(by_table[None], None, current))
    books.lines.sort(key=lambda line: line.dated)
    return books


def _lines_of(entries: list[Entry], table: Played | None, current: Current) -> Iterator[Line]:
    for entry in entries:
        if entry.is_money:
            changes = summed([entry.event.changes], current)
            yield Line(entry.dated, _kind(entry.event), changes, table, entry)
            if entry.reversal:
                yield Line(
                    entry.dated, "reversal", {p: -amount for p, amount in changes.items()}, table, entry
                )


def _kind(event: Booked) -> LineKind:
    if isinstance(event, Posting):
        return event.kind
    return "payment" if isinstance(event, Payment) else "expense"
