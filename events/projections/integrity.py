"""Checking a table's log against its chain, and its projections and scores against its log."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from msgspec import Struct

from events.clubs.log import Payment, Posting, Reversal
from events.ledger.transfers import difference, net
from events.projections import entries, heads, ledger, summaries
from events.refusal import Refusal
from events.store import log
from events.store.chain import GENESIS, Link, breaks
from events.store.codec import Damaged, applying, begin, decoder
from events.store.database import Connection
from events.store.log import Stream
from events.table.hand import Hand
from events.table.log import Correction, Step
from events.table.timeline import Timeline


class Discrepancy(Struct):
    check: Literal["chain", "ledger", "scores"]
    detail: str
    version: int | None = None
    entry: int | None = None
    hand: int | None = None


class Inspection(NamedTuple):
    # Made from the events alone; None if they cannot be replayed.
    timeline: Timeline | None
    discrepancies: list[Discrepancy]


def inspect(db: Connection, stream: Stream) -> Inspection:
    """Call it in a transaction with one snapshot, since recording may be going on."""
    links = log.read(db, stream.id)
    found = list(_in_the_chain(stream, links))
    try:
        if not links:
            raise Damaged(1, "it is missing")
        timeline = begin(links[0])
        events = list(applying(timeline, links[1:]))
    except Damaged as damage:
        # The cause could quote a hidden card, and a viewer may read this.
        unusable = f"Event {damage.version} cannot be replayed, so nothing can be checked against the log."
        checks: tuple[Literal["ledger", "scores"], ...] = ("ledger", "scores")
        return Inspection(None, found + [Discrepancy(check, unusable, damage.version) for check in checks])
    found += _in_the_ledger(db, stream, events)
    found += _in_the_totals(db, stream, timeline)
    found += _in_the_scores(links, events)
    return Inspection(timeline, found)


def inspect_books(db: Connection, stream: Stream) -> list[Discrepancy]:
    """Of a club's own stream. Its projection only points at events, so it can only point wrongly."""
    links = log.read(db, stream.id)
    if broken := list(_in_the_chain(stream, links)):
        return broken
    events = {link.version: entries.decoded(link) for link in links}
    reversals = {event.of: version for version, event in events.items() if isinstance(event, Reversal)}
    due = {
        (version, e.id, e.table if isinstance(e, Payment) else None, e.dated, reversals.get(e.id))
        for version, e in events.items()
        if isinstance(e, Payment | Posting)
    }
    query = "SELECT version, id, table_id, dated, reversal FROM book_entries WHERE club_id = %s"
    differing = sorted({row[0] for row in due.symmetric_difference(db.execute(query, [stream.id]))})
    return [
        Discrepancy("ledger", f"The books' row for event {v} differs from the log.", v) for v in differing
    ]


def _in_the_chain(stream: Stream, links: list[Link]) -> Iterator[Discrepancy]:
    yield from (Discrepancy("chain", fault.detail, fault.version) for fault in breaks(stream.id, links))
    if ((links[-1].version, links[-1].hash) if links else (0, GENESIS)) != (stream.version, stream.head):
        yield Discrepancy("chain", f"The log should end at event {stream.version}.", stream.version)


def _in_the_ledger(db: Connection, stream: Stream, events: list[Step | Correction]) -> Iterator[Discrepancy]:
    due = {row.entry.number: row for row in ledger.rows_of(events)}
    stored = {row.entry.number: row for row in ledger.read(db, stream.id, after=-log.LAST)}
    for number in sorted(due.keys() | stored.keys()):
        if due.get(number) != stored.get(number):
            row = due.get(number) or stored[number]
            told = f"the log gives {_line(due.get(number))}, and the ledger has {_line(stored.get(number))}"
            yield Discrepancy(
                "ledger", f"Ledger row {number} differs: {told}.", row.version, number, row.entry.hand
            )


def _line(row: ledger.Row | None) -> str:
    if row is None:
        return "no such row"
    transfer = row.entry.transfer
    return f"{transfer.amount:,} from {transfer.source} to {transfer.target}"


def _in_the_totals(db: Connection, stream: Stream, timeline: Timeline) -> Iterator[Discrepancy]:
    """The other places from which a balance or a score is read."""
    table, summary = timeline.table, summaries.find(db, stream.id)
    totals = (table.settled, table.position.chips.cash, table.opening)
    if summary is None or (summary.settled, summary.cash, summary.opening) != totals:
        yield Discrepancy("ledger", "The table's stored totals differ from its log.")
    if any(difference(heads.stored_head(db, stream).table.balances, table.balances).values()):
        yield Discrepancy("ledger", "The table's stored balances differ from its log.")
    rows = db.execute("SELECT number, body FROM hands WHERE table_id = %s", [stream.id])
    bodies: dict[int, bytes] = dict(rows.fetchall())
    for hand in timeline.hands():
        if hand.status != "open" and not _is_stored(hand, bodies.get(hand.number, b""), timeline):
            yield Discrepancy(
                "ledger", f"Hand {hand.number} as stored differs from the log.", hand=hand.number
            )


def _is_stored(hand: Hand, body: bytes, timeline: Timeline) -> bool:
    try:
        return bool(decoder(Hand, timeline.table.game)(body) == hand)
    except ValueError:
        return False


def _in_the_scores(links: list[Link], events: list[Step | Correction]) -> Iterator[Discrepancy]:
    """Decides each action again by today's rules. What was paid stays paid, whatever this finds."""
    timeline = begin(links[0])
    for event, link in zip(events, links[1:], strict=True):
        hand = event.hand if isinstance(event, Step) else None
        try:
            again = timeline.decided(event.action)
            drift = difference(
                net(e.transfer for e in again.ledger()), net(e.transfer for e in event.ledger())
            )
            fault = ", ".join(f"{account} {amount:+,}" for account, amount in drift.items() if amount)
        except Refusal as refusal:
            fault = f"refused as {refusal.code}"
        if fault:
            detail = f"Action {event.slot}, decided again, differs from what was stored: {fault}."
            yield Discrepancy("scores", detail, link.version, hand=hand)
        timeline.apply(event, link.recorded_at)
