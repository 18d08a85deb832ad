"""What is owed, at a table or in a club: the tables' totals and the club's entries, brought together."""

from datetime import datetime, time

from events import days
from events.clubs import reckoning
from events.clubs.books import Books, books_of
from events.clubs.clearing import cleared
from events.clubs.reckoning import Amounts, Played, Reckoning
from events.clubs.sums import Totals
from events.ledger.transfers import difference
from events.projections import entries, snapshots, summaries, totals
from events.projections.history import OutOfStep
from events.projections.summaries import as_played
from events.store import log
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import Stream
from events.store.tournaments import is_tournament
from events.table.opening import is_playable
from events.wire.names import Names


def of_club(
    db: Connection, club: Club, names: Names, since: datetime | None = None, until: datetime | None = None
) -> Books:
    """By time of play. `until` is exclusive."""
    tables = list(map(as_played, reversed(summaries.of_club(db, club.id, since=since, until=until))))
    booked = entries.among(db, club.id, [table.id for table in tables])
    return books_of(
        tables, booked + entries.of_period(db, club.id, since, until), club.decimals, names.current
    )


def from_the_logs(db: Connection, club: Club, names: Names, books: Stream) -> Amounts:
    """The club's balances, for an event to be decided from. It costs as much as the club has tables."""
    booked, withdrawn = entries.from_the_log(db, books)
    left_out = withdrawn | {books.id}
    streams = (one for one in log.of_club(db, club.id) if not is_tournament(one))
    tables = [played(db, table) for table in streams if table not in left_out]
    return books_of(tables, booked, club.decimals, names.current).balances


def in_period(
    db: Connection, club: Club, names: Names, since: datetime | None, until: datetime | None
) -> Totals:
    """A period costs as much as it holds, and all time next to nothing."""
    if not (since or until):
        return totals.of_club(db, club, names)
    books = of_club(db, club, names, since, until)
    return Totals(books.balances, books.unrated)


def cleared_by_the_club(db: Connection, club: Club, names: Names, table: Played, own: Reckoning) -> Amounts:
    """The change to what is owed in money at a table, for what has been settled outside it."""
    if own.unit != "money" or not any(own.owed.values()):
        return {}
    day = days.local(datetime.combine(table.played_at, time.min), club.zone)
    since = of_club(db, club, names, since=day)
    brought_forward = difference(totals.of_club(db, club, names).balances, since.balances)
    return cleared(own.owed, table.played_at, brought_forward, since.lines)


def played(db: Connection, table: str) -> Played:
    """From the live state, since a payment's unit comes from it. Only for want of its game, from its row."""
    stream, row = log.find(db, table), summaries.find(db, table)
    if not (stream and row):
        raise OutOfStep(f"Table {table} lacks its totals. Run `casekeeper rebuild`.")
    if not is_playable(row.opening):
        return as_played(row)
    return reckoning.played(table, row.played_at, snapshots.present_of(db, stream).table)
