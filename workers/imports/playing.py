"""Playing an import's records by their games' rules: in memory for a preview, or into the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from events.clubs.likeness import misspellings
from events.clubs.newcomers import Newcomers
from events.clubs.reckoning import Amounts, played, reckon, summed
from events.clubs.sources import placed
from events.days import reading_in
from events.games.actions import Join
from events.languages import message
from events.ledger.transfers import difference
from events.projections.history import timeline_of
from events.recording.tables import Recording
from events.refusal import Refusal
from events.store import log, players
from events.store.clubs import Club
from events.store.database import Connection, new_id
from events.store.definitions import opening_in
from events.table.actions import Change, Correct
from events.table.log import Opening
from events.table.present import Present
from events.table.state import Table, opened
from events.table.timeline import Timeline
from events.wire.names import Names
from events.wire.records import read_action, read_record
from workers.imports.planning import Part, terms_left_out
from workers.imports.reports import ImportedTable, ImportReport, Likely, report
from workers.imports.uploads import Upload

# Like a reason that is typed, it is stored in the language of whoever gives it.
AMENDED = message("import.reason_amended")


@dataclass
class Playing:
    db: Connection
    club: Club
    upload: Upload
    newcomers: Newcomers
    after_each_action: Callable[[], None] = lambda: None

    def all_of(self, parts: Sequence[Part], enter: Callable[[Part], ImportedTable]) -> ImportReport:
        """`enter` finds or makes the table of a part that adds something, and has it played."""
        tables = []
        for part in parts:
            if part.table and not (part.adds or part.amendment):
                # Its names stay unread: one that has since been erased must not come back.
                tables.append(self._described(part, part.table.opening))
                continue
            with placed(part.lines, self.newcomers.spelled_out), reading_in(self.club.zone):
                tables.append(enter(part))
        return report(self.upload, tables, list(self.newcomers.names))

    def play(self, part: Part, at: Recording | Timeline) -> ImportedTable:
        """Records the actions that the table lacks."""
        before = _present_of(at)
        seats = before.table.position.seats
        resolve = self.newcomers.at_a_table((*seats.everyone, *seats.seated), part.players)
        if part.amendment:
            at.record(Correct(changes=(Change(0, (part.amendment,)),), reason=str(AMENDED)))
        if self.upload.is_a_sheet and part.adds:
            for player in dict.fromkeys(map(resolve, part.sent.record.players)):
                if player not in seats.seated:
                    at.record(Join(player=player))
        for place, sent in enumerate(part.document["actions"][part.done :], part.done + 1):
            try:
                at.record(read_action(before.table.game, sent, resolve), may_rule=self.upload.is_owner)
            except Refusal as refusal:
                raise refusal.at(place) from None
            self.after_each_action()
        after = _present_of(at)
        # A record may correct its own date.
        if (played_at := after.table.opening.played_at) and not self.upload.is_owner:
            self.club.require_unlocked(self.club.dated(played_at))
        added = difference(after.table.player_balances, before.table.player_balances)
        return replace(
            self._described(part, after.table.opening),
            hands=after.numbering.hands - before.numbering.hands,
            balances=summed([added], self.newcomers.known.current),
            money=difference(self._won(after.table), self._won(before.table)),
        )

    def _won(self, table: Table) -> Amounts:
        if not table.opening.rate:
            return {}
        totals = played("", self.club.created_at, table)
        return reckon(totals, [], self.club.decimals, self.newcomers.known.current).won

    def opening(self, part: Part) -> Opening:
        record = read_record(part.document, self.newcomers.at_a_table((), part.players))
        return opening_in(self.db, self.club.id, record)

    def _described(self, part: Part, opening: Opening) -> ImportedTable:
        table = opened(opening)
        return ImportedTable(
            id=part.table.id if part.table else None,
            status=part.status,
            amended=bool(part.amendment),
            game=opening.game,
            label=table.game.worded(table.game.label(table.rules)),
            unit=table.game.unit(table.rules),
            low_wins=table.game.low_wins(table.rules),
            rate=opening.rate,
            played_at=opening.played_at and self.club.dated(opening.played_at),
        )


def _present_of(at: Recording | Timeline) -> Present:
    # A recording takes another timeline when an action reaches into the past.
    return at.timeline.present if isinstance(at, Recording) else at.present


def newcomers_to(names: Names, upload: Upload, admit: Callable[[str], str]) -> Newcomers:
    return Newcomers(names, admit, {} if upload.is_a_sheet else upload.aliases)


def preview(db: Connection, club: Club, names: Names, upload: Upload, parts: Sequence[Part]) -> ImportReport:
    """Stores nothing, and takes no lock."""
    playing = Playing(db, club, upload, newcomers_to(names, upload, lambda _: new_id("pl")))

    def in_memory(part: Part) -> ImportedTable:
        if stream := part.table and log.find(db, part.table.id):
            return playing.play(part, timeline_of(db, stream.id, stream.version))
        return playing.play(part, Timeline.opening(playing.opening(part)))

    told = msgspec.convert(playing.newcomers.spelled_out(playing.all_of(parts, in_memory)), ImportReport)
    told.as_before = terms_left_out(parts, upload)
    if not told.new_players:
        return told
    members = [member for member in players.members(db, club.id) if not member.anonymised]
    spellings = {spelling: member.name for member in members for spelling in (member.name, *member.aliases)}
    alike = misspellings([part.document for part in parts if part.adds], spellings)
    alike |= {name: names.name(player) for part in parts for name, player in part.likely.items()}
    unanswered = set(told.new_players) - upload.aliases.keys()
    return replace(
        told, likely=[Likely(name, player) for name, player in alike.items() if name in unanswered]
    )
