"""Taking an import back: the tables that it opened are withdrawn, and what it added to others is undone."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

from events.clubs import reckoning
from events.clubs.log import Entry, Payment, Reversal, Withdrawal
from events.clubs.reckoning import summed
from events.games.actions import Action
from events.languages import message, one_after_another
from events.ledger.transfers import difference
from events.projections import balances, entries, imports, summaries
from events.projections.history import timeline_of
from events.projections.withdrawals import Effect, goes_too, is_locked, owed_in_money
from events.recording.books import record_in_books
from events.recording.tables import Recording
from events.refusal import Refusal
from events.store import log, players, sources
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import Stamp, Stream
from events.table.actions import Change, Correct, Undo
from events.table.slots import Slot
from events.table.timeline import Timeline
from events.wire.names import Names
from workers.imports.task import held
from workers.jobs import Run, Task

# Like a reason that is typed, it is stored in the language of whoever gives it.
TAKEN_BACK = message("import.reason_taken_back")


@dataclass
class Reversing:
    db: Connection
    club: Club
    names: Names
    import_id: str

    @cached_property
    def history(self) -> list[imports.Import]:
        return imports.of_club(self.db, self.club.id)

    @cached_property
    def imported(self) -> imports.Import:
        found = next((one for one in self.history if one.id == self.import_id), None)
        if not found:
            raise Refusal("not_found", message("import.not_found"))
        if found.reversal:
            raise Refusal("already_reversed", message("import.already_reversed"))
        for later in self.history[self.history.index(found) + 1 :]:
            if not later.reversal and later.event.continued.keys() & found.event.continued.keys():
                raise Refusal("carried_on", message("import.carried_on"), import_id=later.id)
        return found

    @cached_property
    def streams(self) -> list[Stream]:
        """Of its tables that have not been withdrawn."""
        found = (log.find(self.db, table) for table in self.imported.event.tables)
        return [stream for stream in found if stream and not stream.withdrawn]

    def effect(self) -> Effect:
        stamp = self.imported.stamp
        # What has been taken back already is no loss.
        undone = [at for one in self.history if one.reversed_at for at in (one.stamp.at, one.reversed_at)]
        tables, changes, hands = [], [], 0
        # What others have entered since, at the tables that leave and at those that stay.
        actions, others = Counter[bool](), defaultdict[bool, list[Entry]](list)
        for stream in self.streams:
            tables.append(table := balances.played(self.db, stream.id))
            booked = entries.of_table(self.db, self.club.id, stream.id)
            not_its_own = [entry for entry in booked if entry.recorded_at != stamp.at]
            left: reckoning.Amounts = {}
            if stays := stream.id in self.imported.event.continued:
                timeline = self._timeline(stream)
                hands += sum(bool(step.opens) for slot in self._slots(timeline) for step in slot.steps)
                for action in self._undoing(timeline):
                    timeline.record(action)
                after = reckoning.played(stream.id, table.played_at, timeline.table)
                left = owed_in_money(self.club, self.names, after, not_its_own)
                others[stays] += [entry for entry in not_its_own if entry.recorded_at > stamp.at]
            elif summary := summaries.find(self.db, stream.id):
                hands += summary.hands
                others[stays] += not_its_own
            actions[stays] += imports.actions_since(self.db, stream.id, stamp, undone)
            changes.append(difference(left, owed_in_money(self.club, self.names, table, booked)))
        money = {party: amount for party, amount in summed(changes).items() if amount}
        warnings = []
        if since := goes_too(actions[False], others[False]):
            warnings.append(message("import.leaves_too", since=since))
        if since := goes_too(actions[True], others[True]):
            warnings.append(message("import.stays", since=since))
        if paid := goes_too(0, self._paid_at_the_club(money)):
            warnings.append(message("import.paid_since", paid=paid))
        warning = str(one_after_another(warnings)) or None
        return Effect(len(self._opened()), hands, money, is_locked(self.club, tables), warning)

    def _paid_at_the_club(self, change: reckoning.Amounts) -> list[Entry]:
        """Payments for no table, since the import, from one whom it made owe to one whom it made owed."""
        return [
            entry
            for entry in entries.after(self.db, self.club.id, 0)
            if isinstance(payment := entry.event, Payment)
            and not payment.table
            and entry.recorded_at > self.imported.stamp.at
            and change.get(self.names.current(payment.source), 0)
            > 0
            > change.get(self.names.current(payment.target), 0)
        ]

    def store(self, reason: str, stamp: Stamp) -> None:
        continued, reversals = self.imported.event.continued, []
        for stream in (stream for stream in self.streams if stream.id in continued):
            if actions := list(self._undoing(self._timeline(stream))):
                recording = Recording.at(self.db, stream, stamp)
                for action in actions:
                    recording.record(action)
                recording.save()
            sources.cut_back(self.db, self.club.id, stream.id, continued[stream.id])
            for entry in entries.of_table(self.db, self.club.id, stream.id):
                if entry.recorded_at == self.imported.stamp.at and not entry.reversal:
                    reversals.append(Reversal(entry.event.id, str(TAKEN_BACK)))
        withdrawal = Withdrawal(tables=self._opened(), of=self.import_id, reason=reason)
        record_in_books(
            self.db, entries.locked_stream(self.db, self.club.id), [*reversals, withdrawal], stamp
        )

    def _opened(self) -> tuple[str, ...]:
        return tuple(stream.id for stream in self.streams if stream.id not in self.imported.event.continued)

    def _timeline(self, stream: Stream) -> Timeline:
        return timeline_of(self.db, stream.id, stream.version)

    def _slots(self, timeline: Timeline) -> list[Slot]:
        return [slot for slot in timeline.slots.since(1) if slot.entered_at == self.imported.stamp.at]

    def _undoing(self, timeline: Timeline) -> Iterator[Action]:
        """Its corrections one by one, the latest first, and then all its other actions at once."""
        undone = {slot.correction.undoes for slot in timeline.slots.since(1) if slot.correction}
        for slot in reversed(self._slots(timeline)):
            if slot.correction and slot.number not in undone:
                yield Undo(action=slot.number, reason=str(TAKEN_BACK), overwrite=False)
        if changes := [Change(slot.number, ()) for slot in self._slots(timeline) if slot.steps]:
            yield Correct(changes=tuple(changes), reason=str(TAKEN_BACK))


class ReverseImport(Task, frozen=True):
    kind = "import_reversal"
    atomic = True
    import_id: str
    reason: str
    confirm: bool
    recorder: str

    def run(self, run: Run) -> Effect:
        db, club = run.db, held(run)
        reversing = Reversing(db, club, players.read_names(db, club.id), self.import_id)
        # With its tables and then the books held, nothing can slip in between the warning and the deed.
        for stream in (*reversing.imported.event.tables, club.id):
            log.find(db, stream, lock=True)
        effect = reversing.effect()
        effect.require_heeded(self.confirm)
        reversing.store(self.reason, Stamp(self.recorder, datetime.now(UTC)))
        return effect
