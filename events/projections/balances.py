"""What is owed, at a table or in a club: the tables' totals and the club's entries, brought together."""

from datetime import datetime, time

from events import days
from events.clubs import reckoning
from events.clubs.books import Books, books_of
from events.clubs.clearing import cleared
from events.clubs.reckoning import Amounts, Played
from events.games.registry import GAMES
from events.ledger import money
from events.ledger.transfers import ACCOUNTS, HOUSE, POT, shares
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
    tables = [_stored(row) for row in reversed(summaries.of_club(db, club.id, since=since, until=until))]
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
    """From the live state, since a payment's unit comes from it. Only for want of its game, from its row."""
    stream, row = log.find(db, table), summaries.find(db, table)
    if not (stream and row):
        raise OutOfStep(f"Table {table} lacks its totals. Run `casekeeper rebuild`.")
    if row.opening.game not in GAMES:
        return _stored(row)
    return reckoning.played(table, row.played_at, heads.head_of(db, stream).table)


def _stored(row: Summary) -> Played:
    won = _guessed(row) if row.won is None else row.won
    return Played(row.id, row.played_at, row.label, row.unit, row.opening, row.settled, row.cash, won)


def _guessed(row: Summary) -> Amounts:
    """As release 1.0.0 took it, from the totals alone, with the stored transfers standing in for the game."""
    pot = row.settled[POT]
    scores = reckoning.summed([row.settled, {POT: -pot}, shares(pot, row.players)])
    scores = {party: score for party, score in scores.items() if score or party not in ACCOUNTS}
    from_house = row.unit == "points" and HOUSE in scores
    return money.owed(scores, from_house=from_house, low_wins=row.opening.rules.get("low_wins") is True)
