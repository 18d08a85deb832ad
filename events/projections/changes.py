"""Changes to results, read from the logs themselves."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import asdict
from psycopg.types.json import Json

from events.clubs import reckoning
from events.clubs.agreements import latest
from events.clubs.changes import Change, Kind, changes_in
from events.clubs.log import Reinstatement, Withdrawal
from events.clubs.reckoning import Amounts
from events.fields import Player
from events.languages import translated
from events.projections import agreements, entries, summaries
from events.projections.history import timeline_of
from events.store import clubs, codec, log, players, recorders
from events.store.chain import Link
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import Stream
from events.store.recorders import Recorder
from events.table.opening import is_playable
from events.table.phrases import worded_reason
from events.table.slots import Slots
from events.table.timeline import Timeline
from events.wire.names import Names

# Written out, so that the index `events_that_change` is used.
_AT_A_TABLE = "type IN ('table.correct', 'table.undo', 'table.ruling', 'table.adjust', 'table.cash_out')"
_IN_THE_BOOKS = "type IN ('club.withdrew', 'club.reinstated')"


class Made(NamedTuple):
    change: Change
    recorder: str


class NewRate(Struct):
    was: str | None
    now: str | None


class ChangeReport(Struct):
    kind: Kind
    at: datetime
    by: Recorder
    reason: Annotated[str, Meta(description="Empty while it could tell of a hidden card.")]
    table_id: str
    label: str
    played_at: datetime
    unit: Literal["points", "chips"]
    action: Annotated[
        int | None, Meta(description="Its number at the table, unless it is in the club's log.")
    ]
    hands: Annotated[tuple[int, ...], Meta(description="Those whose scores it changed, or that it ruled on.")]
    rate: NewRate | None
    stake: NewRate | None
    rules: Annotated[bool, Meta(description="It changed the house rules.")]
    after_close: bool
    reopens: bool
    scores: Annotated[Amounts, Meta(description="The change to each total, in `unit`.")]
    money: Annotated[Amounts, Meta(description="The change to each balance in the club, in minor units.")]


class LateChange(ChangeReport):
    agreed_by: Annotated[list[Player], Meta(description="Who had agreed one of its `hands`, or the totals.")]


def at_table(db: Connection, table: str, slots: Slots | None = None) -> list[Made]:
    """None can be told while the table's game is not installed, which its audit says."""
    if not ((row := summaries.find(db, table)) and is_playable(row.opening)):
        return []
    changes = changes_in(table, row.played_at, slots or codec.filed(log.read(db, table)))
    by = log.recorders(db, table, [change.version for change in changes]) if changes else {}
    return [Made(change, by[change.version]) for change in changes]


def by_withdrawal(db: Connection, link: Link, event: Withdrawal | Reinstatement, table: str) -> Made:
    """The table as it was then, since it may have been brought back and corrected."""
    row = summaries.find(db, table)
    assert row
    query = "SELECT coalesce(max(version), 1) FROM events WHERE stream = %s AND recorded_at <= %s"
    (version,) = next(db.execute(query, [table, link.recorded_at]))
    then, closed = summaries.as_played(row), row.closed_at is not None
    if version < row.version and is_playable(row.opening):
        state = timeline_of(db, table, version).table
        then, closed = reckoning.played(table, row.played_at, state), state.position.closed
    change = Change("reinstatement", link.recorded_at, event.reason, version, None, then, closed)
    if isinstance(event, Withdrawal):
        change = change._replace(kind="withdrawal", before=then, after=None)
    return Made(change, link.recorder)


def reports(db: Connection, club: Club, names: Names, made: Collection[Made]) -> Iterator[ChangeReport]:
    by = recorders.by_token(db, {one.recorder for one in made})
    booked = {id_: entries.of_table(db, club.id, id_) for id_ in {one.change.table.id for one in made}}
    for change, recorder in made:
        table, is_an_action = change.table, bool(change.before and change.after)
        was = (change.before or table).opening
        yield ChangeReport(
            kind=change.kind,
            at=change.at,
            by=by[recorder],
            reason=worded_reason(change.reason),
            table_id=table.id,
            label=translated(table.label),
            played_at=table.played_at,
            unit=table.unit,
            action=change.version - 1 if is_an_action else None,
            hands=change.hands,
            rate=None if was.rate == table.opening.rate else NewRate(was.rate, table.opening.rate),
            stake=None if was.stake == table.opening.stake else NewRate(was.stake, table.opening.stake),
            rules=was.rules != table.opening.rules,
            after_close=change.after_close,
            reopens=change.reopens,
            scores=change.scores(names.current),
            money=change.money(booked[table.id], club.decimals, names.current),
        )


def late(db: Connection, stream: Stream, timeline: Timeline) -> list[LateChange]:
    """Every change that came after the close, or after anybody's agreement to anything."""
    club = clubs.find(db, stream.club_id)
    assert club
    names, said = players.names(db, club), agreements.of_table(db, stream.id)
    made = [*at_table(db, stream.id, timeline.slots), *_withdrawals(db, club.id, stream.id)]
    made.sort(key=lambda one: (one.change.version, one.change.at))
    found = list[LateChange]()
    for (change, _), report in zip(made, reports(db, club, names, made), strict=True):
        before = [one for one in said if one.event.version < change.version or one.at < change.at]
        # A withdrawal cannot tell that its table was closed once and opened again.
        report.after_close |= bool(found and found[-1].after_close)
        if before or report.after_close:
            reached = (*change.hands, None)
            agreed_by = dict.fromkeys(
                player for player, hand in latest(before, names.current) if hand in reached
            )
            found.append(LateChange(**asdict(report), agreed_by=list(agreed_by)))
    return found


def tables_changed(
    db: Connection, club: str, ids: Collection[Player], seen: dict[str, int], since: datetime, limit: int
) -> dict[str, int]:
    """The version of each table that may have news for one person, the latest changed first.

    A correction that took them out of a table is the only trace that they were there.
    """
    query = f"""
        SELECT s.id, s.version FROM streams s JOIN tables t USING (id)
        JOIN events e ON e.stream = s.id COLLATE "C" AND {_AT_A_TABLE}
        WHERE s.club_id = %(club)s AND s.version > coalesce((%(seen)s::jsonb ->> s.id)::int, 0)
            AND e.recorded_at >= %(since)s
            AND (t.players && %(ids)s OR encode(e.body, 'escape') LIKE ANY(%(within)s))
        GROUP BY s.id ORDER BY max(e.recorded_at) DESC, s.id LIMIT %(limit)s
    """
    values = {"club": club, "seen": Json(seen), "since": since, "ids": list(ids), "limit": limit}
    return dict(db.execute(query, values | {"within": [f"%{id_}%" for id_ in ids]}).fetchall())


def _withdrawals(db: Connection, club: str, table: str) -> Iterator[Made]:
    query = f"""
        SELECT {entries.LINK.format("e")} FROM events e
        WHERE stream = %s AND {_IN_THE_BOOKS} AND position(%b IN body) > 0 ORDER BY version
    """
    for link in map(Link._make, db.execute(query, [club, table.encode()], binary=True).fetchall()):
        if table in (event := entries.decoded(link)).tables:
            yield by_withdrawal(db, link, event, table)
