"""What a table's events do to its projections."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from events.games.actions import Join, Leave
from events.projections import history, ledger, snapshots, summaries
from events.store.log import Stream
from events.store.writes import Write, in_parts
from events.table.log import Correction, Step
from events.table.timeline import Timeline


def projected(
    stream: Stream, timeline: Timeline, events: Sequence[Step | Correction], at: datetime
) -> Iterator[Write]:
    """The timeline has taken the events in."""
    yield from ledger.writes(stream.id, ledger.rows_of(events))
    # Most actions are a card or a bet in an open hand, which only the live state need follow.
    if not (events and all(map(_is_within_a_hand, events))):
        hands = list(history.rows_of(timeline, changed_since=stream.version - len(events)))
        yield from (history.write(stream.id, some) for some in in_parts(hands))
        yield summaries.write(summaries.row_of(stream, timeline, hands), at)
        yield snapshots.snapshot(stream, timeline.present)


def _is_within_a_hand(event: Step | Correction) -> bool:
    is_a_move = isinstance(event, Step) and event.is_move and not (event.opens or event.outcome.ends)
    return is_a_move and not isinstance(event.action, Join | Leave)
