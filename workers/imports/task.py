"""The import itself: one transaction, so it is stored whole or not at all."""

from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from itertools import count

from msgspec.structs import replace

from events.clubs.log import Imported, Payment
from events.clubs.newcomers import Newcomers
from events.clubs.reckoning import reckon
from events.clubs.sources import Source
from events.ledger.settlement import settle
from events.projections import balances, entries
from events.recording.books import record_in_books
from events.recording.tables import Recording
from events.store import clubs, log, players, sources
from events.store.clubs import Club
from events.store.database import Connection, new_id
from events.store.log import Stamp
from events.wire.names import Names, folded
from workers.imports.planning import Part, plan
from workers.imports.playing import Playing, newcomers_to
from workers.imports.reports import ImportedTable, ImportReport
from workers.imports.uploads import Upload
from workers.jobs import Run, Task

PROGRESS_REPORTS = 100


class Import(Task, frozen=True):
    kind = "import"
    atomic = True
    upload: Upload

    def run(self, run: Run) -> ImportReport:
        db, club = run.db, held(run)
        stamp = Stamp(self.upload.recorder, datetime.now(UTC))
        names = players.read_names(db, club.id)
        parts = plan(db, club, names, self.upload, stamp.at)
        newcomers = newcomers_to(names, self.upload, lambda name: players.add(db, club.id, name).id)
        playing = Playing(db, club, self.upload, newcomers, _counter(parts, run.progress))
        payments: list[Payment] = []

        def store(part: Part) -> ImportedTable:
            if stream := part.table and log.find(db, part.table.id, lock=True):
                recording = Recording.at(db, stream, stamp)
            else:
                recording = Recording.new_table(db, club.id, playing.opening(part), stamp)
            told = playing.play(part, recording)
            table = recording.save().id
            if part.adds:
                sources.add(db, club.id, Source(table, len(part.document["actions"]), part.digest))
            if self.upload.paid:
                payments.extend(_clearing(db, club, names, table))
            return replace(told, id=table)

        done = playing.all_of(parts, store)
        _remember(db, club, self.upload.aliases, newcomers)
        opened = tuple(table.id for table in done.tables if table.id and table.status == "new")
        continued = {p.table.id: p.stored for p in parts if p.table and (p.adds or p.amendment)}
        if opened or continued:
            told = Imported(id=run.job_id, filename=self.upload.filename, opened=opened, continued=continued)
            record_in_books(db, entries.locked_stream(db, club.id), [told, *payments], stamp)
        # A job's result is kept, and notes quote names, which anonymising could not erase.
        return replace(done, notes=[])


def held(run: Run) -> Club:
    """One import at a time, so that a file sent twice at once still goes in once."""
    assert run.club_id
    entries.hold_club(run.db, run.club_id)
    club = clubs.find(run.db, run.club_id)
    assert club
    return club


def _remember(db: Connection, club: Club, aliases: dict[str, str], newcomers: Newcomers) -> None:
    """A name that somebody else has stays theirs, and one that was erased stays erased."""
    taken = set[str]()
    for alias, name in aliases.items():
        player = newcomers.find(name)
        if player and not newcomers.find(alias) and folded(alias) not in taken:
            taken.add(folded(alias))
            if not (member := players.member(db, player)).anonymised:
                players.rename(db, club.id, player, None, [*member.aliases, alias])


def _counter(parts: list[Part], progress: Callable[[float], None]) -> Callable[[], None]:
    actions = sum(len(part.document["actions"]) - part.done for part in parts if part.adds)
    counts, stride = count(1), 1 + actions // PROGRESS_REPORTS

    def one_more() -> None:
        if (done := next(counts)) % stride == 0:
            progress(done / (actions + 1))

    return one_more


def _clearing(db: Connection, club: Club, names: Names, table: str) -> Iterator[Payment]:
    """The payments that leave nothing owed at a table."""
    left = reckon(
        balances.played(db, table), entries.of_table(db, club.id, table), club.decimals, names.current
    )
    for due in settle(left.owed).transfers:
        yield Payment(
            id=new_id("pm"),
            source=due.source,
            target=due.target,
            amount=due.amount,
            unit=left.unit,
            table=table,
        )
