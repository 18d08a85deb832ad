"""What is owed, at a table or in a club: the tables' totals and the club's entries, brought together."""

from datetime import datetime, time

from events import days
from events.clubs.books import Books, books_of
from events.clubs.clearing import cleared
from events.clubs.reckoning import Amounts, Played, with_the_pot_shared
from events.games.registry import GAMES
from events.ledger.transfers import ACCOUNTS, POT
from events.projections import entries, heads, summaries
from events.projections.history import OutOfStep
from events.projections.summaries import Summary
from events.store import clubs, log
from events.store.clubs import Club
from events.store.database import Connection
from events.wire.names import Names


def of_club(
    db: Connection, club: Club, names: Names, since: datetime | None = None, until: datetime | None = None
) -> Books:
    """By time of play. `until` is exclusive."""
    first, last = days.widened(since, until)
    rows = reversed(summaries.of_club(db, club.id, since=first, until=last))
    tables = [t for row in rows if days.within((t := _played(db, club, row)).played_at, since, until)]
    return books_of(tables, entries.of_period(db, club.id, since, until), club.decimals, names.current)


def brought_forward(db: Connection, club: Club, names: Names, before: datetime) -> Amounts:
    return of_club(db, club, names, until=before).balances


def cleared_by_the_club(db: Connection, club: Club, names: Names, table: Played, owed: Amounts) -> Amounts:
    """The change to what is `owed` in money at a table, for what has been settled outside it."""
    if not any(owed.values()):
        return {}
    day = days.local(datetime.combine(table.played_at, time.min), club.zone)
    lines = of_club(db, club, names, since=day).lines
    return cleared(owed, table.played_at, brought_forward(db, club, names, day), lines)


def played(db: Connection, table: str) -> Played:
    stream, summary = log.find(db, table), summaries.find(db, table)
    if stream and summary and (club := clubs.find(db, stream.club_id)):
        return _played(db, club, summary)
    raise OutOfStep(f"Table {table} lacks its totals. Run `casekeeper rebuild`.")


def _played(db: Connection, club: Club, row: Summary) -> Played:
    scores = row.settled
    if scores.get(POT) and (stream := log.find(db, row.id)):
        is_installed = row.opening.game in GAMES
        among = heads.head_of(db, stream).table.position.seats.last_dealt_in if is_installed else row.players
        scores = with_the_pot_shared(scores, among)
    scores = {party: score for party, score in scores.items() if score or party not in ACCOUNTS}
    played_at = club.dated(given) if (given := row.opening.played_at) else club.local(row.played_at)
    return Played(row.id, played_at, row.label, row.unit, row.opening, scores, row.cash)
