"""What a view is given, and what it may give back besides a Struct."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from functools import cached_property
from typing import NamedTuple

from events.fields import Player
from events.languages import ENGLISH, message, spoken
from events.projections import snapshots
from events.projections.history import timeline_of
from events.refusal import Refusal
from events.store import log
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import Stamp, Stream
from events.store.tokens import Role
from events.table.concealment import as_seen, first_secret_slot
from events.table.log import Opening
from events.table.present import Present
from events.table.state import Table
from events.table.timeline import Timeline
from events.wire.names import Names
from service.settings import Settings
from workers import jobs

ADMIN = "admin"


class Caller(NamedTuple):
    token_id: str
    role: Role
    # None for the admin token, which owns every club.
    club_id: str | None
    player: Player | None = None
    # A scorer's, who may use no other.
    table: str | None = None


# Until the token has been checked. It has the least role, in a club that does not exist.
NOBODY = Caller("", "viewer", "")


class Download(NamedTuple):
    """A reply that is a file. It is sent as it is, so its names must already be in it."""

    content: bytes | Iterator[bytes]
    media_type: str
    filename: str


@dataclass
class Call:
    """One request. Its `db` is inside the request's one transaction, which the view never ends."""

    db: Connection
    settings: Settings
    caller: Caller = NOBODY
    # The club that the path leads to, and its names: those that the request uses and the reply gets.
    club_id: str | None = None
    names: Names = field(default_factory=lambda: Names({}))
    zone: tzinfo = UTC
    etag: str | None = None
    has_work: bool = False

    @cached_property
    def stamp(self) -> Stamp:
        return Stamp(self.caller.token_id, datetime.now(UTC))

    @property
    def is_owner(self) -> bool:
        return self.caller.role == "owner"

    @property
    def is_viewer(self) -> bool:
        return self.caller.role == "viewer"

    @property
    def player(self) -> Player | None:
        """Whom the token was made for, as they are known after any merge."""
        return self.caller.player and self.names.current(self.caller.player)

    def require_player(self) -> Player:
        if self.player is None:
            raise Refusal("forbidden", message("access.not_their_link"))
        return self.player

    def require_unlocked(self, club: Club, time: datetime) -> None:
        """Only an owner may change what lies in a closed season."""
        if not self.is_owner:
            club.require_unlocked(time)

    def submit(self, club: Club | None, task: jobs.Task) -> str:
        self.has_work = True
        return jobs.submit(self.db, club.id if club else None, task)


@dataclass
class AtTable:
    """The table in a request's path. In a write, its stream is locked."""

    call: Call
    club: Club
    stream: Stream

    @property
    def id(self) -> str:
        return self.stream.id

    @cached_property
    def present(self) -> Present:
        return snapshots.present_of(self.call.db, self.stream)

    @cached_property
    def timeline(self) -> Timeline:
        return timeline_of(self.call.db, self.id, self.stream.version)

    @cached_property
    def seen(self) -> Table:
        """The live state, as far as the caller may know it."""
        return self.as_seen(self.present.table)

    def as_seen(self, table: Table) -> Table:
        return as_seen(table) if self.call.is_viewer else table

    def is_secret(self, slot: int) -> bool:
        """Whether the caller may have this action only through `seen_action`."""
        first = first_secret_slot(self.present.table) if self.call.is_viewer else None
        return first is not None and slot >= first

    def played_at(self, opening: Opening) -> datetime:
        if opening.played_at:
            return self.club.dated(opening.played_at)
        return self.club.local(log.read(self.call.db, self.id, through=1)[0].recorded_at)

    def etag(self, version: int) -> str:
        view = "viewer" if self.call.is_viewer else "full"
        marks = "-withdrawn" * self.stream.withdrawn + f"-{spoken()}" * (spoken() != ENGLISH)
        return f"{version}-{view}-{self.club.names_version}{marks}"
