"""Recording in a tournament's stream, together with what that does at its tables.

Locks are taken in one order: the tournament, its tables, the club's books.
"""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property

from events.clubs.log import Withdrawal
from events.fields import Player
from events.games.actions import Join, Leave
from events.languages import message
from events.projections import entries, tournaments
from events.projections.history import timeline_of
from events.projections.withdrawals import has_been_used
from events.recording.books import record_in_books
from events.recording.tables import Recording
from events.refusal import Refusal
from events.store import log
from events.store.codec import encode
from events.store.database import Connection, new_id
from events.store.log import Stamp, Stream
from events.store.tournaments import PREFIX, folded
from events.table.actions import Change, Close, Correct, Open
from events.table.phrases import SEATS_SWAPPED
from events.tournaments import deciding
from events.tournaments.evening import Evening
from events.tournaments.log import MOST_EVENTS, TYPES, Drawn, Event, Finished, Opened, Swapped, TakenBack
from events.tournaments.state import Tournament
from events.wire.names import Names


class Organising:
    """A tournament whose stream this transaction has locked or created."""

    def __init__(self, db: Connection, locked: Stream, names: Names, stamp: Stamp) -> None:
        self.db, self.stream, self.names, self.stamp = db, locked, names, stamp

    @classmethod
    def new(cls, db: Connection, club: str, opened: Opened, names: Names, stamp: Stamp) -> "Organising":
        organising = cls(db, log.create(db, new_id(PREFIX), club), names, stamp)
        organising.record(opened)
        return organising

    @cached_property
    def evening(self) -> Evening:
        return tournaments.evening(self.db, self.stream.id, self.names)

    @property
    def tournament(self) -> Tournament:
        return self.evening.tournament

    def record(self, event: Opened | Event | None) -> None:
        if event is None:
            return
        if self.stream.version >= MOST_EVENTS:
            raise Refusal("tournament_full", message("organising.full", most=MOST_EVENTS), most=MOST_EVENTS)
        self.stream = log.append(self.db, self.stream, [(TYPES[type(event)], encode(event))], self.stamp)
        tournaments.write(self.db, self.stream, folded(log.read(self.db, self.stream.id)))
        self._forget()

    def from_the_logs(self) -> Evening:
        return tournaments.from_the_logs(self.db, self.evening, self.names)

    def draw(self, *, confirm: bool = False) -> None:
        self._end_the_round(confirm=confirm, is_last=False)
        evening = self.from_the_logs()
        now, *plan = deciding.next_rounds(evening)
        openings = (deciding.opening_for(evening, players) for players in now.tables)
        ids = [Recording.new_table(self.db, self.stream.club_id, o, self.stamp).save().id for o in openings]
        tables = dict(zip(ids, now.tables, strict=True))
        self.record(Drawn(round=len(self.tournament.rounds) + 1, tables=tables, byes=now.byes, plan=(*plan,)))

    def finish(self, *, confirm: bool = False) -> None:
        self._end_the_round(confirm=confirm, is_last=True)
        self.record(Finished())

    def take_back(self, number: int, reason: str) -> None:
        self._require_in_play(number)
        tables = [stream for stream in self._locked(self.tournament.in_play) if not stream.withdrawn]
        books = entries.locked_stream(self.db, self.stream.club_id)
        for table in tables:
            self._require_unused(table)
        if tables:
            withdrawal = Withdrawal(tables=tuple(table.id for table in tables), reason=reason)
            record_in_books(self.db, books, [withdrawal], self.stamp)
        self.record(TakenBack(number, reason))

    def swap(self, number: int, one: Player, other: Player) -> None:
        """Each table that it touches has its opening corrected."""
        self._require_in_play(number)
        tables = [stream for stream in self._locked(self.tournament.in_play) if not stream.withdrawn]
        evening = self.from_the_logs()
        moves = deciding.exchange(evening, one, other)
        touched = [table for table in tables if moves.keys() & evening.scores[table.id].balances.keys()]
        if not touched:
            raise Refusal(
                "not_seated", message("organising.neither_seated", one=one, other=other), players=[one, other]
            )
        for table in touched:
            self._require_unused(table)
            self._reseat(table, moves)
        self.record(Swapped(number, (one, other)))

    def _reseat(self, table: Stream, moves: dict[Player, Player]) -> None:
        timeline = timeline_of(self.db, table.id, table.version)
        seated = map(self.names.current, timeline.table.position.seats.seated)
        changes: list[Change] = [Change(0, (Open(players=tuple(moves.get(one, one) for one in seated)),))]
        # The new opening already allows for whoever has joined or left.
        for slot in timeline.slots.since(1):
            if any(isinstance(action, Join | Leave) for action in slot.actions):
                changes.append(Change(slot.number, ()))
        recording = Recording.at(self.db, table, self.stamp)
        recording.record(Correct(changes=tuple(changes), reason=SEATS_SWAPPED))
        recording.save()

    def _end_the_round(self, *, confirm: bool, is_last: bool) -> None:
        """Closes the tables that have played their hands. One that has not stays open for them."""
        deciding.require_on(self.tournament)
        unclosed = [table for table, own in self.evening.scores.items() if not (own.closed or own.withdrawn)]
        tables = self._locked(unclosed)
        if not confirm:
            deciding.require_played_out(self.evening)
        for table in tables:
            own, due = self.evening.scores[table.id], self.evening.hands_due(table.id)
            if own.won or (own.hands >= due if due else is_last):
                # An open hand, or chips that do not add up, are for the table's own page.
                with suppress(Refusal):
                    recording = Recording.at(self.db, table, self.stamp)
                    recording.record(Close())
                    recording.save()
        self._forget()

    def _locked(self, tables: Iterable[str]) -> list[Stream]:
        """Waits for whatever is being recorded at them."""
        found = [stream for table in sorted(tables) if (stream := log.find(self.db, table, lock=True))]
        self._forget()
        return found

    def _forget(self) -> None:
        vars(self).pop("evening", None)

    def _require_in_play(self, number: int) -> None:
        deciding.require_on(self.tournament)
        if not 0 < number == len(self.tournament.rounds):
            raise Refusal("not_this_round", message("organising.not_this_round", round=number), round=number)

    def _require_unused(self, table: Stream) -> None:
        if has_been_used(self.db, table, timeline_of(self.db, table.id, table.version)):
            number = self.tournament.in_play.index(table.id) + 1
            raise Refusal(
                "table_has_begun", message("organising.table_has_begun", table=number), table=number
            )
