"""Checking a table's log against its chain, and its projections and scores against its log."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, Literal, NamedTuple

import msgspec
from msgspec import Struct

from events.clubs.log import Booked, Reinstatement, Reversal, Withdrawal
from events.languages import Message, Words, message
from events.projections import (
    agreements,
    entries,
    history,
    ledger,
    remittances,
    snapshots,
    summaries,
    totals,
    tournaments,
)
from events.stats.hands import NO_HAND
from events.store import log
from events.store import tournaments as tournament_logs
from events.store.chain import GENESIS, Link, breaks
from events.store.codec import Damaged, GameMissing, encode, folded
from events.store.database import Connection
from events.store.log import Stream
from events.table.log import Step
from events.table.phrases import account_named
from events.table.rechecking import drifts
from events.table.timeline import Timeline
from events.table.winnings import results_by_count

Check = Literal["chain", "ledger", "scores"]


class Discrepancy(Struct):
    check: Check
    detail: str
    version: int | None = None
    entry: int | None = None
    hand: int | None = None


def _found(check: Check, said: Words, version: int | None = None, **place: int | None) -> Discrepancy:
    return Discrepancy(check, str(said), version, **place)


class Inspection(NamedTuple):
    # Made from the events alone; None if they cannot be replayed.
    timeline: Timeline | None
    discrepancies: list[Discrepancy]


def inspect(db: Connection, stream: Stream) -> Inspection:
    """Call it in a transaction with one snapshot, since recording may be going on."""
    links = log.read(db, stream.id)
    broken = list(_in_the_chain(stream, links))
    try:
        timeline = folded(links)
    except Damaged as damage:
        # The cause could quote a hidden card, and a viewer may read this.
        unusable = damage.refusal.said if isinstance(damage, GameMissing) else _unreadable(damage)
        checks: tuple[Check, ...] = ("ledger", "scores")
        return Inspection(None, broken + [_found(check, unusable, damage.version) for check in checks])
    found = [
        *broken,
        *_in_the_ledger(db, stream, timeline),
        *_in_the_totals(db, stream, timeline, links[0].recorded_at),
        *_in_the_hands(db, stream, timeline),
        *_in_the_statistics(db, stream, timeline),
        *_in_the_scores(timeline, is_unaltered=not broken),
    ]
    return Inspection(timeline, found)


def _unreadable(damage: Damaged) -> Message:
    return message("audit.step_unreadable", version=damage.version)


def inspect_books(db: Connection, stream: Stream) -> list[Discrepancy]:
    """Of a club's own stream. Its entries' rows only point at events, so they can only point wrongly."""
    links = log.read(db, stream.id)
    if broken := list(_in_the_chain(stream, links)):
        return broken
    events = {link.version: entries.decoded(link) for link in links}
    reversals = {event.of: version for version, event in events.items() if isinstance(event, Reversal)}
    due = {
        (version, e.id, e.table, e.dated, reversals.get(e.id))
        for version, e in events.items()
        if isinstance(e, Booked)
    }
    query = "SELECT version, id, table_id, dated, reversal FROM book_entries WHERE club_id = %s"
    differing = sorted({row[0] for row in due.symmetric_difference(db.execute(query, [stream.id]))})
    found = [_found("ledger", message("audit.books_row", version=v), v) for v in differing]
    if not (agreements.are_sound(db, stream.id, events) and remittances.are_sound(db, stream.id, events)):
        found.append(_found("ledger", message("audit.agreements")))
    withdrawn = set[str]()
    for event in events.values():
        withdrawn |= set(event.tables) if isinstance(event, Withdrawal) else set()
        withdrawn -= {event.table} if isinstance(event, Reinstatement) else set()
    if withdrawn != entries.withdrawn_tables(db, stream.id):
        found.append(_found("ledger", message("audit.withdrawn")))
    if not (found or totals.are_sound(db, stream.id)):
        found.append(_found("ledger", message("audit.balances")))
    return found


def inspect_tournament(db: Connection, stream: Stream) -> list[Discrepancy]:
    """Its standings are not stored: they follow from its tables, which have their own inspections."""
    links = log.read(db, stream.id)
    if broken := list(_in_the_chain(stream, links)):
        return broken
    try:
        tournament = tournament_logs.folded(links)
    except Damaged as damage:
        return [_found("ledger", _unreadable(damage), damage.version)]
    found = list[Discrepancy]()
    if not tournaments.are_sound(db, stream, tournament):
        found.append(_found("ledger", message("audit.tournament")))
    tables = (log.find(db, table) for table in tournament.tables)
    if not all(table and table.club_id == stream.club_id for table in tables):
        found.append(_found("chain", message("audit.drawn_table")))
    if len(entries.among(db, stream.club_id, list(tournament.postings))) != len(tournament.postings):
        found.append(_found("ledger", message("audit.fee_or_prize")))
    return found


def _in_the_chain(stream: Stream, links: list[Link]) -> Iterator[Discrepancy]:
    yield from (_found("chain", fault.said, fault.version) for fault in breaks(stream.id, links))
    if ((links[-1].version, links[-1].hash) if links else (0, GENESIS)) != (stream.version, stream.head):
        yield _found("chain", message("audit.wrong_end", version=stream.version), stream.version)


def _in_the_ledger(db: Connection, stream: Stream, timeline: Timeline) -> Iterator[Discrepancy]:
    events = (slot.event for slot in timeline.slots.since(1))
    due = {row.entry.number: row for row in ledger.rows_of(events)}
    stored = {row.entry.number: row for row in ledger.read(db, stream.id, after=-log.LAST)}
    for number in sorted(due.keys() | stored.keys()):
        if due.get(number) != stored.get(number):
            row = due.get(number) or stored[number]
            said = message(
                "audit.ledger_line", line=number, due=_line(due.get(number)), stored=_line(stored.get(number))
            )
            yield _found("ledger", said, row.version, entry=number, hand=row.entry.hand)


def _line(row: ledger.Row | None) -> Message:
    if row is None:
        return message("audit.no_line")
    transfer = row.entry.transfer
    source, target = account_named(transfer.source), account_named(transfer.target)
    return message("audit.transfer", amount=transfer.amount, source=source, target=target)


def _in_the_totals(
    db: Connection, stream: Stream, timeline: Timeline, opened_at: datetime
) -> Iterator[Discrepancy]:
    due = _plain(summaries.row_of(stream, timeline, list(history.rows_of(timeline))))
    query = "SELECT to_json(t), played_at FROM tables t WHERE id = %s"
    stored, played_at = db.execute(query, [stream.id]).fetchone() or ({}, None)
    if due != {name: stored.get(name) for name in due} or played_at != (
        timeline.table.opening.played_at or opened_at
    ):
        yield _found("ledger", message("audit.totals"))
    has_snapshot = db.execute("SELECT FROM snapshots WHERE table_id = %s", [stream.id]).rowcount
    if has_snapshot and snapshots.from_snapshot(db, stream) != timeline.present:
        yield _found("ledger", message("audit.state"))


def _in_the_hands(db: Connection, stream: Stream, timeline: Timeline) -> Iterator[Discrepancy]:
    due = {row.number: row for row in history.rows_of(timeline)}
    stored = {row.number: row for row in history.stored_rows(db, stream.id, timeline.table.game)}
    for number in sorted(due.keys() | stored.keys()):
        if due.get(number) != stored.get(number):
            yield _found("ledger", message("audit.hand", hand=number), hand=number)


def _in_the_statistics(db: Connection, stream: Stream, timeline: Timeline) -> Iterator[Discrepancy]:
    """Of the hands that the workers have counted, as they are now."""
    checkpoint = """
        SELECT least(t.counted_version, s.counted_version)
        FROM tables t LEFT JOIN stats_stops s ON table_id = id WHERE id = %s
    """
    (through,) = db.execute(checkpoint, [stream.id]).fetchone() or (0,)
    scores = """
        SELECT number, json_object_agg(player, score) FROM stats_hands JOIN stats_scores USING (board, place)
        WHERE table_id = %s GROUP BY number
    """
    counted: dict[int, dict[str, int]] = dict(db.execute(scores, [stream.id]).fetchall())
    if stream.withdrawn:
        if through > 0 and counted:
            yield _found("ledger", message("audit.counted_withdrawn"))
        return
    if through > 0 and counted.get(NO_HAND) != results_by_count(timeline.table):
        yield _found("ledger", message("audit.counted_chips"))
    for hand in timeline.hands():
        due = hand.scores if hand.status == "scored" else None
        if hand.version <= through and counted.get(hand.number) != due:
            yield _found("ledger", message("audit.counted_hand", hand=hand.number), hand=hand.number)


def _in_the_scores(timeline: Timeline, *, is_unaltered: bool) -> Iterator[Discrepancy]:
    for event, fault, under_earlier_rules in drifts(timeline):
        if not (under_earlier_rules and is_unaltered):
            said = message("audit.drift", entry=event.slot, fault=fault)
            yield _found("scores", said, event.slot + 1, hand=event.hand if isinstance(event, Step) else None)


def _plain(value: object) -> Any:
    return msgspec.json.decode(encode(value))
