"""Making one stream's projections again from its events.

Only a whole log will do: rebuilding from an altered one would wipe out the evidence against it.
"""

from events.projections import entries, totals, tournaments
from events.projections.writing import projected
from events.store import log
from events.store import tournaments as tournament_logs
from events.store.codec import folded
from events.store.database import Connection
from events.store.whole_logs import whole_log
from events.store.writes import together

_ROWS_OF_A_TABLE = {"tables": "id", "hands": "table_id", "outdated": "table_id", "ledger": "table_id"}


def rebuild(db: Connection, stream_id: str) -> int:
    """Returns the number of events. It holds an append's lock, so recording waits only at this one stream."""
    with db.transaction():
        stream = log.find(db, stream_id)
        if stream is None:
            return 0
        if tournament_logs.is_tournament(stream.id):
            return _of_a_tournament(db, stream.id)
        return _of_a_club(db, stream.id) if stream.id == stream.club_id else _of_a_table(db, stream.id)


def _of_a_table(db: Connection, table: str) -> int:
    stream = log.find(db, table, lock=True)
    assert stream
    links = whole_log(db, stream)
    timeline = folded(links)
    events = [slot.event for slot in timeline.slots.since(1)]
    for projection, key in _ROWS_OF_A_TABLE.items():
        db.execute(f"DELETE FROM {projection} WHERE {key} = %s", [stream.id])
    together(db, projected(stream, timeline, events, links[0].recorded_at))
    return len(links)


def _of_a_tournament(db: Connection, tournament: str) -> int:
    stream = log.find(db, tournament, lock=True)
    assert stream
    links = whole_log(db, stream)
    tournaments.write(db, stream, tournament_logs.folded(links))
    return len(links)


def _of_a_club(db: Connection, club: str) -> int:
    entries.hold_club(db, club)
    links = whole_log(db, entries.locked_stream(db, club))
    events = [(link.version, entries.decoded(link)) for link in links]
    entries.forget(db, club)
    totals.start_again(db, club)
    entries.project(db, club, events)
    return len(links)
