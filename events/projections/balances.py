"""What is owed, at a table or in a club: the tables' totals and the club's entries, brought together."""

from datetime import datetime

from events.clubs.books import Books, books_of
from events.clubs.reckoning import Played, with_the_pot_shared
from events.ledger.transfers import ACCOUNTS, POT
from events.projections import entries, heads, summaries
from events.projections.history import OutOfStep
from events.projections.summaries import Summary
from events.store import log
from events.store.clubs import Club
from events.store.database import Connection
from events.wire.names import Names


def of_club(
    db: Connection, club: Club, names: Names, since: datetime | None = None, until: datetime | None = None
) -> Books:
    """By time of play. `until` is exclusive."""
    tables = [_played(db, row) for row in reversed(summaries.of_club(db, club.id, since=since, until=until))]
    return books_of(tables, entries.of_period(db, club.id, since, until), club.decimals, names.current)


def played(db: Connection, table: str) -> Played:
    if summary := summaries.find(db, table):
        return _played(db, summary)
    raise OutOfStep(f"Table {table} lacks its totals. Run `casekeeper rebuild`.")


def _played(db: Connection, row: Summary) -> Played:
    scores = row.settled
    if scores.get(POT) and (stream := log.find(db, row.id)):
        scores = with_the_pot_shared(scores, heads.head_of(db, stream).table.position.seats.last_dealt_in)
    scores = {party: score for party, score in scores.items() if score or party not in ACCOUNTS}
    return Played(row.id, row.played_at, row.label, row.unit, row.opening, scores, row.cash)
