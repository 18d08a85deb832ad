"""Knowing an imported table again by its figures, when its digest differs: a name or a row has changed."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from events.clubs.figures import Figures, figures_of, paired
from events.clubs.sources import Json, Match, matched
from events.fields import Player
from events.games.actions import Action, Join
from events.projections import summaries
from events.projections.summaries import Summary
from events.refusal import Refusal
from events.store import codec, log, sources
from events.store.clubs import Club
from events.store.database import Connection
from events.wire.names import Guests, Names, folded
from events.wire.records import Record, actions_of
from workers.imports.uploads import Upload

# Fewer rows than this can be the same by chance.
TELLING = 3


@dataclass
class Sent:
    """One of a file's records. Its players are still names."""

    record: Record

    @cached_property
    def figures(self) -> Figures:
        guests = Guests()
        try:
            return figures_of(actions_of(self.record, guests.resolve), lambda id_: folded(guests.name(id_)))
        except Refusal:
            # Playing it will say what is wrong.
            return Figures([], {})


@dataclass(eq=False)
class Stored:
    """A table that was imported, with the number of actions that it had after each import."""

    db: Connection
    names: Names
    summary: Summary
    from_a_sheet: bool
    lengths: list[int] = field(default_factory=list)

    @cached_property
    def players(self) -> set[Player]:
        return set(map(self.names.current, self.summary.opening.players))

    @cached_property
    def versions(self) -> list[Figures]:
        """As it was entered, and as it stands, since a table and its sheet may have been mended alike."""
        slots = list(
            codec.folded(log.read(self.db, self.summary.id, through=self.summary.version)).slots.since(1)
        )
        versions = [[slot.event.action for slot in slots]]
        if self.from_a_sheet and any(slot.correction for slot in slots):
            entered = [slot.event.action for slot in slots if not slot.correction]
            versions = [entered, [action for slot in slots for action in slot.actions]]
        return list(map(self._figures, versions))

    def _figures(self, actions: Sequence[Action]) -> Figures:
        # A sheet has no row for the `join` that seats a newcomer.
        rows = (action for action in actions if not (self.from_a_sheet and isinstance(action, Join)))
        return figures_of(rows, self.names.current)


class Twin(NamedTuple):
    """A table whose rows are the record's, or its first `done`."""

    table: Stored
    done: int
    players: dict[str, Player]


class Recogniser:
    """Each imported table stands for one of a file's records at most."""

    def __init__(
        self, db: Connection, club: Club, names: Names, upload: Upload, *, withdrawn: bool = False
    ) -> None:
        self.club, self.names, self._is_a_sheet = club, names, upload.is_a_sheet
        self.sources = sources.of_club(db, club.id, withdrawn=withdrawn)
        tables = summaries.of_club(db, club.id, withdrawn=withdrawn) if self.sources else []
        self._meant = (
            {} if upload.is_a_sheet else {folded(alias): name for alias, name in upload.aliases.items()}
        )
        by_id = {table.id: table for table in tables}
        self._free: dict[str, Stored] = {}
        for source in self.sources:
            stored = Stored(db, names, by_id[source.table], upload.is_a_sheet)
            self._free.setdefault(source.table, stored).lengths.append(source.actions)
        self._of_a_date = defaultdict[tuple[str, datetime | None], list[Stored]](list)
        self._of_a_length = defaultdict[tuple[str, int], list[Stored]](list)
        for stored in self._free.values():
            opening = stored.summary.opening
            self._of_a_date[opening.game, opening.played_at and club.dated(opening.played_at)].append(stored)
            self._of_a_length[opening.game, max(stored.lengths)].append(stored)
        self._with_rows: dict[tuple[str, int], dict[object, list[Stored]]] = {}
        # Names that the club no longer has, and whose they were when the file was last imported.
        self.former_names: dict[str, Player] = {}

    def by_digest(self, documents: Sequence[Json]) -> list[Match]:
        return matched(documents, self.sources, self.club.id, from_a_sheet=self._is_a_sheet)

    def take(self, table: str) -> Stored:
        return self._free.pop(table)

    def who(self, name: str) -> Player | None:
        return self.names.find(self._meant.get(folded(name), name)) or self.former_names.get(folded(name))

    def columns(self, sent: Sent, table: Stored) -> dict[str, Player]:
        """Whose column each name headed, at a table that is known to come from this record."""
        nearest = max(table.versions, key=sent.figures.shared_start)
        players = paired(sent.figures, nearest, sent.figures.shared_start(nearest), self._presumed(sent))
        self.former_names |= {name: player for name, player in players.items() if not self.who(name)}
        return players

    def twins(self, sent: Sent) -> Iterator[Twin]:
        """Their players may have other names, or be other people."""
        # A date that was given by hand last time may have been left out now.
        dated = [] if sent.record.played_at else self._with_one_date_unknown(sent)
        for table in self._on_its_date(sent) + [table for table in dated if max(table.lengths) >= TELLING]:
            size = len(sent.record.actions)
            done = size if size in table.lengths else max(table.lengths)
            for figures in table.versions if done else ():
                if sent.figures.shared_start(figures) >= done:
                    players = paired(sent.figures, figures, done, self._presumed(sent))
                    if len(players) == len(sent.figures.start(done)) == len(figures.start(done)):
                        yield Twin(table, done, players)

    def rival(self, sent: Sent) -> Stored | None:
        """A table that may be the same sitting, told differently."""
        seated = [self.who(name) for name in sent.record.players]
        for table in self._on_its_date(sent):
            missing = table.players.difference(seated)
            has_its_players = 2 * len(missing) <= len(table.players)
            # Whoever is missing may be there under a name that the club does not know.
            if has_its_players and len(missing) <= seated.count(None) and sent.record.played_at:
                return table
            shared = max(map(sent.figures.shared, table.versions))
            if shared >= (1 if has_its_players else TELLING) and 2 * shared >= max(table.lengths):
                return table
        return None

    def on_another_date(self, sent: Sent, fewest: int) -> Stored | None:
        """A table with its players and all its rows, if `fewest` or more; or most, if either is undated."""
        for table in self._with_one_date_unknown(sent):
            rows = max(table.lengths)
            if max(map(sent.figures.shared, table.versions)) >= max(min(rows, TELLING), rows / 2, 1):
                return table
        key = sent.record.game, len(sent.record.actions)
        if key[1] < fewest:
            return None
        if key not in self._with_rows:
            self._with_rows[key] = defaultdict(list)
            for table in self._still_free(self._of_a_length[key]):
                self._with_rows[key][tuple(table.versions[0].rows[: key[1]])].append(table)
        alike = self._with_rows[key].get(tuple(sent.figures.rows), []) if self._with_rows[key] else []
        for table in self._still_free(alike):
            presumed = self._presumed(sent)
            if paired(sent.figures, table.versions[0], key[1], presumed) == presumed:
                return table
        return None

    def _presumed(self, sent: Sent) -> dict[str, Player | None]:
        return {name: self.who(name) for name in sent.figures.columns}

    def _with_one_date_unknown(self, sent: Sent) -> list[Stored]:
        game, seated = sent.record.game, set(map(self.who, sent.record.players))
        if sent.record.played_at:
            tables = self._still_free(self._of_a_date[game, None])
        else:
            tables = [
                t
                for t in self._free.values()
                if t.summary.opening.played_at and t.summary.opening.game == game
            ]
        return [table for table in tables if 2 * len(table.players & seated) > len(table.players)]

    def _on_its_date(self, sent: Sent) -> list[Stored]:
        played_at = sent.record.played_at
        return self._still_free(self._of_a_date[sent.record.game, played_at and self.club.dated(played_at)])

    def _still_free(self, tables: Sequence[Stored]) -> list[Stored]:
        return [table for table in tables if table.summary.id in self._free]
