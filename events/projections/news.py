"""One player's news: what has changed their results or their balance, other than playing on."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from events import limits
from events.clubs.log import (
    TYPES,
    Answer,
    Booked,
    Expense,
    Payment,
    Posting,
    PostingKind,
    Reinstatement,
    Remittance,
    Reversal,
    Withdrawal,
)
from events.clubs.reckoning import summed
from events.fields import Account, Player
from events.ledger.transfers import HOUSE
from events.projections import changes, entries, penalties, remittances
from events.projections.changes import ChangeReport, Made
from events.projections.penalties import PenaltyNews
from events.store import log, recorders
from events.store.chain import Link
from events.store.clubs import Club
from events.store.database import Connection
from events.store.recorders import Recorder
from events.wire.names import Names

_TOLD = [TYPES[kind] for kind in (Payment, Posting, Expense, Reversal, Answer, Withdrawal, Reinstatement)]


class EntryNews(Struct):
    kind: Literal["payment", "expense", "declined"] | PostingKind
    reversal: Annotated[bool, Meta(description="The news is that it was taken back.")]
    at: datetime
    by: Recorder
    reason: str
    source: Annotated[Account | None, Meta(description="Who paid.")] = field(name="from")
    target: Account | None = field(name="to")
    amount: Annotated[int, Meta(description="Of the whole entry, in minor units.")]
    money: Annotated[int, Meta(description="The change to the player's balance.")]


class News(Struct):
    tables: Annotated[list[ChangeReport], Meta(description="The latest first.")]
    entries: Annotated[list[EntryNews], Meta(description="In the club's books, the latest first.")]
    penalties: Annotated[list[PenaltyNews], Meta(description="In tournaments, the latest first.")]
    seen: Annotated[dict[str, int], Meta(description="Send it to `looks` once the player has read these.")]
    more: Annotated[bool, Meta(description="Further tables follow after that.")]


def news(
    db: Connection, club: Club, names: Names, player: Player, seen: dict[str, int], now: datetime
) -> News:
    """Call it in a transaction with one snapshot. `seen` has the version up to which each stream is old."""
    since, ids = now - timedelta(days=limits.DAYS_OF_NEWS), names.ids_of(player)
    changed = changes.tables_changed(db, club.id, ids, seen, since, limits.TABLES_OF_NEWS + 1)
    read = dict(list(changed.items())[: limits.TABLES_OF_NEWS])
    made = [
        one
        for table in read
        for one in changes.at_table(db, table)
        if one.change.version > seen.get(table, 0)
    ]
    books = log.find(db, club.id)
    assert books
    links = [
        one for one in log.read(db, club.id, seen.get(club.id, 0), types=_TOLD) if one.recorded_at >= since
    ]
    made += _withdrawals(db, links)
    made = sorted((one for one in made if one.change.at >= since), key=lambda one: one.change.at)[::-1]
    told = [
        report
        for (change, _), report in zip(made, changes.reports(db, club, names, made), strict=True)
        if player in report.scores | report.money | change.won(names.current)
    ]
    booked = list(_in_the_books(db, club, names, player, links[::-1]))
    penalised, evenings = penalties.of_player(db, club.id, ids, seen, since)
    return News(told, booked, penalised, read | evenings | {club.id: books.version}, len(changed) > len(read))


def _withdrawals(db: Connection, links: list[Link]) -> Iterator[Made]:
    for link in links:
        if isinstance(event := entries.decoded(link), Withdrawal | Reinstatement):
            yield from (changes.by_withdrawal(db, link, event, table) for table in event.tables)


def _in_the_books(
    db: Connection, club: Club, names: Names, player: Player, links: list[Link]
) -> Iterator[EntryNews]:
    by = recorders.by_token(db, {link.recorder for link in links})
    for link in links:
        event, author = entries.decoded(link), by[link.recorder]
        about, is_reversal = _subject(db, club, event), isinstance(event, Reversal)
        # Whoever marks or confirms a payment of their own needs no telling.
        if about is None or (isinstance(about, Payment) and names.current(author.player or HOUSE) == player):
            continue
        if isinstance(about, Remittance):
            if names.current(about.source) == player:
                parties = (about.source, about.target)
                yield EntryNews(
                    "declined", False, link.recorded_at, author, event.reason, *parties, about.amount, 0
                )
        elif money := summed([about.changes], names.current).get(player):
            kind, source, target, amount = _entered(about)
            money = -money if is_reversal else money
            yield EntryNews(
                kind, is_reversal, link.recorded_at, author, event.reason, source, target, amount, money
            )


def _subject(db: Connection, club: Club, event: object) -> Booked | Remittance | None:
    """What the event enters, reverses or declines, if that is in money."""
    if isinstance(event, Answer):
        declined = remittances.find(db, club.id, event.of) if event.reply == "decline" else None
        return declined.event if declined else None
    if isinstance(event, Reversal):
        entry = entries.find(db, club.id, event.of)
        event = entry and entry.event
    is_in_kind = isinstance(event, Payment) and event.unit != "money"
    return event if isinstance(event, Booked) and not is_in_kind else None


def _entered(
    event: Booked,
) -> tuple[Literal["payment", "expense"] | PostingKind, Account | None, Account | None, int]:
    if isinstance(event, Payment):
        return "payment", event.source, event.target, event.amount
    if isinstance(event, Expense):
        return "expense", event.paid_by, None, sum(event.shares.values())
    return event.kind, None, None, abs(event.change)
