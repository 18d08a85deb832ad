"""The tournament in a request's path."""

from dataclasses import dataclass
from functools import cached_property

from events.languages import message
from events.projections import tournaments
from events.recording.tournaments import Organising
from events.refusal import Refusal
from events.store import clubs, log, players
from events.store.clubs import Club
from events.tournaments.evening import Evening
from service.http.call import Call


@dataclass
class AtTournament:
    call: Call
    club: Club
    id: str

    @cached_property
    def evening(self) -> Evening:
        return tournaments.evening(self.call.db, self.id, self.call.names)

    def locked(self, version: int | None = None) -> Organising:
        """For a write. `version` is the one that the caller had before them, if they say."""
        call = self.call
        club = clubs.held(call.db, self.club.id)
        stream = log.find(call.db, self.id, lock=True)
        assert stream
        if version not in (None, stream.version):
            raise Refusal("stale_version", message("request.tournament_moved_on"), version=stream.version)
        # Whoever held the lock may have entered a player who is newer than this request's names.
        call.names = players.names(call.db, clubs.find(call.db, club.id) or club)
        organising = Organising(call.db, stream, call.names, call.stamp)
        call.require_unlocked(club, organising.evening.played_at)
        return organising
