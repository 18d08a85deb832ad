"""Recording at a table: events and every projection of them, in the caller's one transaction."""

from collections.abc import Sequence

from events.games.actions import Action
from events.projections import heads, history, ledger, summaries
from events.store import log, players
from events.store.codec import stored
from events.store.database import Connection, new_id
from events.store.log import Stamp, Stream
from events.table.log import Correction, Opening, Step
from events.table.timeline import Head, Timeline


class Recording:
    """Decides actions in memory, and stores nothing until `save`."""

    def __init__(self, db: Connection, stream: Stream, head: Head, stamp: Stamp) -> None:
        self.db, self.stream, self.stamp = db, stream, stamp
        self.timeline = Timeline(head, history.StoredArchive(db, stream.id, head.table.game))
        self._before = head.table
        self._events: list[Step | Correction] = []

    @classmethod
    def at(cls, db: Connection, locked: Stream, stamp: Stamp) -> "Recording":
        return cls(db, locked, heads.head_of(db, locked), stamp)

    @classmethod
    def new_table(cls, db: Connection, club: str, opening: Opening, stamp: Stamp) -> "Recording":
        return cls(db, log.create(db, new_id("tb"), club), Timeline.opening(opening).head, stamp)

    def record(self, action: Action, *, may_rule: bool = True) -> Step | Correction:
        self._events.append(self.timeline.record(action, self.stamp.at, may_rule=may_rule))
        return self._events[-1]

    def save(self) -> Stream:
        """Call it once."""
        table, is_new = self.timeline.table, not self.stream.version
        if is_new or table.position.seats.everyone != self._before.position.seats.everyone:
            players.require_distinct(self.db, table.position.seats.everyone)
        events = [self._before.opening, *self._events] if is_new else self._events
        stream = log.append(self.db, self.stream, [stored(table.game, event) for event in events], self.stamp)
        project(self.db, stream, self.timeline, self._events, whole=is_new)
        heads.keep(stream, self.timeline.head)
        return stream


def project(
    db: Connection, stream: Stream, timeline: Timeline, events: Sequence[Step | Correction], *, whole: bool
) -> None:
    """`whole` says that the table has no rows yet."""
    ledger.post(db, stream.id, ledger.rows_of(events))
    # Most actions are a card or a bet in an open hand, which only the live state need follow.
    if whole or timeline.history.hands or not all(map(_is_within_a_hand, events)):
        history.file(db, stream.id, timeline, corrected=any(isinstance(e, Correction) for e in events))
        summaries.write(db, stream, timeline)
        heads.save_snapshot(db, stream, timeline.head)


def _is_within_a_hand(event: Step | Correction) -> bool:
    return isinstance(event, Step) and event.is_move and not event.opens and event.action.kind() != "join"
