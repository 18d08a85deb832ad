"""Restoring a club from a backup that was uploaded."""

import io

from msgspec import Struct

from events.projections import restoring
from workers.jobs import Run, Task


class RestoredClub(Struct):
    club_id: str
    tables: int
    events: int


class Restore(Task, frozen=True):
    kind = "restore"
    atomic = True
    backup: bytes

    def run(self, run: Run) -> RestoredClub:
        club = restoring.restore(run.db, io.BytesIO(self.backup))
        return RestoredClub(club.club_id, club.tables, club.events)
