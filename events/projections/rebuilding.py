"""Making one stream's projections again from its events."""

from events.projections.recording import project
from events.store import log
from events.store.chain import breaks
from events.store.codec import Damaged, applying, begin
from events.store.database import Connection

_ROWS_OF_A_TABLE = {"tables": "id", "hands": "table_id", "stretches": "table_id", "ledger": "table_id"}


def rebuild(db: Connection, stream_id: str) -> int:
    """Returns the number of events. It holds an append's lock, so recording waits only at this one table."""
    with db.transaction():
        stream = log.find(db, stream_id, lock=True)
        if stream is None or stream.id == stream.club_id:
            return 0
        links = log.read(db, stream.id)
        # Rebuilding from an altered log would wipe out the evidence against it.
        for fault in breaks(stream.id, links):
            raise Damaged(fault.version, "its chain is broken")
        if not links or links[-1].hash != stream.head:
            raise Damaged(len(links) + 1, "the end of the log is missing")
        timeline = begin(links[0])
        events = list(applying(timeline, links[1:]))
        for projection, key in _ROWS_OF_A_TABLE.items():
            db.execute(f"DELETE FROM {projection} WHERE {key} = %s", [stream.id])
        project(db, stream, timeline, events, whole=True)
        return len(links)
