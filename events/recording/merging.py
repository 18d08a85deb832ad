"""Merging two players, who may have sat at one table, as two spellings in a sheet do, but not in one hand."""

from events.fields import Player
from events.games.actions import Action, Leave
from events.languages import message
from events.projections.history import timeline_of
from events.recording.tables import Recording
from events.refusal import Refusal
from events.store import log, players
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import Stamp, Stream
from events.store.players import Member
from events.table.actions import Change, Close, Correct
from events.table.phrases import PLAYERS_MERGED
from events.table.timeline import Timeline


def merge(db: Connection, club: Club, player: Player, into: Player, stamp: Stamp) -> Member:
    """Call it in a transaction, which a refusal must roll back."""
    remains, ids = players.merge(db, club.id, player, into)
    shared = (
        "SELECT id, played_at FROM tables WHERE club_id = %s AND players && %s AND players && %s ORDER BY id"
    )
    for table, played_at in db.execute(shared, [club.id, *ids]).fetchall():
        stream = log.find(db, table, lock=True)
        assert stream
        timeline = timeline_of(db, table, stream.version)
        same = {id_ for of_one in ids for id_ in of_one}
        chips = timeline.table.position.chips
        hands = [{*hand.players} for hand in timeline.hands() if not hand.removed]
        if any(len(same & together) > 1 for together in (*hands, {*chips.bought, *chips.cashed})):
            day = club.dated(timeline.table.opening.played_at or played_at).date()
            raise Refusal(
                "shared_a_table", message("merging.played_together", one=player, other=into, day=day)
            )
        _free_a_seat(db, stream, timeline, [*ids[0], *ids[1]], stamp)
    return remains


def _free_a_seat(
    db: Connection, stream: Stream, timeline: Timeline, same: list[Player], stamp: Stamp
) -> None:
    """Or the next hand would be dealt to one person twice."""
    table = timeline.table
    seats = [player for player in same if player in table.position.seats.seated]
    if len(seats) < 2:
        return
    action: Action = Leave(
        player=next(one for one in seats if not (table.hand and one in table.hand.players))
    )
    for slot in timeline.slots.since(1) if table.position.closed else ():
        for place, one in enumerate(slot.actions):
            if isinstance(one, Close):
                change = Change(slot.number, (*slot.actions[:place], action, *slot.actions[place:]))
                action = Correct(changes=(change,), reason=PLAYERS_MERGED)
    # A table that has been withdrawn may yet be brought back.
    recording = Recording.at(db, stream._replace(withdrawn=False), stamp)
    recording.record(action)
    recording.save()
