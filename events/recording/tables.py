"""Recording at a table."""

from events.games.actions import Action, Join
from events.projections import snapshots
from events.projections.history import timeline_of
from events.projections.writing import projected
from events.store import admission, log, players
from events.store.codec import stored
from events.store.database import Connection, new_id
from events.store.log import Stamp, Stream
from events.table.log import Correction, Opening, Step
from events.table.present import Present
from events.table.timeline import Timeline, needs_the_past


class Recording:
    """Decides actions in memory, and stores nothing until `save`."""

    def __init__(self, db: Connection, stream: Stream, present: Present, stamp: Stamp) -> None:
        stream.require_standing()
        self.db, self.stream, self.stamp = db, stream, stamp
        self.timeline = Timeline(present)
        self._before = present.table
        self._events: list[Step | Correction] = []

    @classmethod
    def at(cls, db: Connection, locked: Stream, stamp: Stamp) -> "Recording":
        return cls(db, locked, snapshots.present_of(db, locked), stamp)

    @classmethod
    def new_table(cls, db: Connection, club: str, opening: Opening, stamp: Stamp) -> "Recording":
        return cls(db, log.create(db, new_id("tb"), club), Timeline.opening(opening).present, stamp)

    def record(self, action: Action, *, may_rule: bool = True) -> Step | Correction:
        if needs_the_past(action) and not self.timeline.is_whole:
            # From the log itself, so that no projection can find its way into an event.
            self.timeline = timeline_of(self.db, self.stream.id, self.stream.version)
            for event in self._events:
                self.timeline.apply(event, self.stamp.at)
        self._events.append(self.timeline.record(action, self.stamp.at, may_rule=may_rule))
        return self._events[-1]

    def save(self) -> Stream:
        """Call it once."""
        table, is_new = self.timeline.table, not self.stream.version
        if is_new or any(isinstance(e, Correction) or isinstance(e.action, Join) for e in self._events):
            players.require_distinct(self.db, [table.position.seats.seated, *self.timeline.dealt_in()])
        events = [self._before.opening, *self._events] if is_new else self._events
        links = log.linked(self.stream, [stored(table.game, event) for event in events], self.stamp)
        stream = self.stream.ending_in(links[-1])
        log.extend(self.db, self.stream, links, projected(stream, self.timeline, self._events, self.stamp.at))
        snapshots.keep(stream, self.timeline.present)
        admission.expect(stream)
        return stream
