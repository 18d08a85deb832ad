"""Playing a won game again. A rematch's id follows from its table's, so two phones cannot open two."""

from contextlib import suppress
from hashlib import sha256
from itertools import count
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from events.languages import message
from events.recording.tables import Recording
from events.refusal import Refusal
from events.store import clubs, log
from events.table.actions import Close, Open
from events.table.log import Opening
from events.table.opening import amended
from events.table.timeline import Timeline
from service.http.call import AtTable, Call
from service.http.routes import Routes

routes = Routes("Tables")


class Rematch(Struct):
    id: Annotated[str | None, Meta(description="Of its table. Null while there is none.")]


@routes.get("/tables/<table>/rematch", "viewer")
def read_rematch(call: Call, table: AtTable) -> Rematch:
    """Say at which table the game was played again."""
    rematch, exists = _place_of(table)
    return Rematch(rematch if exists else None)


@routes.post("/tables/<table>/rematch", "recorder")
def open_rematch(call: Call, table: AtTable) -> Rematch:
    """Open a table to play a won game again, or give the one that has been opened already.

    It has the same definition, house rules, stakes and partners, and the deal passes on. The won table is
    closed, unless it has chips to count or lies behind the lock.
    """
    rematch, exists = _place_of(table)
    if exists:
        return Rematch(rematch)
    table.stream.require_standing()
    if not table.present.table.winners:
        raise Refusal("not_won", message("rematch.not_won"))
    call.require_unlocked(clubs.held(call.db, table.club.id), call.stamp.at)
    present = Timeline.opening(_opening_after(table)).present
    _close(table)
    Recording(call.db, log.create(call.db, rematch, table.club.id), present, call.stamp).save()
    return Rematch(rematch)


def _place_of(table: AtTable) -> tuple[str, bool]:
    """The rematch's id, and whether it has been opened. One that was withdrawn makes way for another."""
    attempts = count()
    while True:
        rematch = "tb_" + sha256(f"rematch {table.id} {next(attempts)}".encode()).hexdigest()[:16]
        stream = log.find(table.call.db, rematch)
        if stream is None or not stream.withdrawn:
            return rematch, stream is not None


def _opening_after(table: AtTable) -> Opening:
    won = table.present.table
    seats, fewest = won.position.seats, won.game.hand_sizes(won.rules)[0]
    if len(seats.seated) < fewest:
        raise Refusal(
            "too_few_players",
            message("rematch.too_few", needed=fewest),
            needed=fewest,
            present=len(seats.seated),
        )
    first = seats.seated.index(seats.next_dealer or seats.seated[0])
    players = tuple(map(table.call.names.current, seats.seated[first:] + seats.seated[:first]))
    return amended(replace(won.opening, played_at=None), Open(players=players, rescore=True))


def _close(table: AtTable) -> None:
    call, won = table.call, table.present.table
    if won.position.closed or won.position.chips.bought:
        return
    with suppress(Refusal):
        call.require_unlocked(table.club, table.played_at(won.opening))
        closing = Recording(call.db, table.stream, table.present, call.stamp)
        closing.record(Close())
        closing.save()
