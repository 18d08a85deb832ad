"""A tournament as its own log leaves it, and how an event changes it. It knows no score."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal

from msgspec.structs import replace

from events.clubs.reckoning import Current
from events.fields import Player, Value
from events.seating.rounds import Entrant, Round
from events.table.log import Opening
from events.tournaments import log
from events.tournaments.log import Event, Opened, Penalised, Terms

Status = Literal["entering", "playing", "finished", "cancelled"]


class Draw(Value, frozen=True):
    number: int
    drawn_at: datetime
    # As they were then.
    terms: Terms
    tables: tuple[str, ...]
    # Everybody who was in the draw, at a table or not.
    drawn: tuple[Player, ...]
    plan: tuple[Round, ...]


class Tournament(Value, frozen=True, kw_only=True):
    """Two players who have been merged are one in it."""

    terms: Terms
    pattern: Opening
    pairs: bool
    seed: int
    opened_at: datetime
    # Everybody who has entered, and those of them who will be in the next draw.
    entrants: tuple[Entrant, ...] = ()
    present: tuple[Entrant, ...] = ()
    rounds: tuple[Draw, ...] = ()
    penalties: tuple[Penalised, ...] = ()
    fee: int = 0
    places: tuple[int, ...] = ()
    postings: tuple[str, ...] = ()
    ended: Literal["finished", "cancelled"] | None = None

    @property
    def name(self) -> str:
        return self.terms.name

    @property
    def finished(self) -> bool:
        return self.ended == "finished"

    @property
    def status(self) -> Status:
        return self.ended or ("playing" if self.rounds else "entering")

    @property
    def tables(self) -> list[str]:
        return [table for draw in self.rounds for table in draw.tables]

    @property
    def in_play(self) -> tuple[str, ...]:
        """The tables of the round that is on, which ends with the next draw or with the tournament."""
        return self.rounds[-1].tables if self.status == "playing" else ()

    @property
    def played_at(self) -> datetime:
        return self.pattern.played_at or (self.rounds[0].drawn_at if self.rounds else self.opened_at)

    def entrant_of(self, player: Player) -> Entrant:
        """A stand-in who only joined a table is on their own."""
        return next((one for one in (*self.present, *reversed(self.entrants)) if player in one), (player,))


def players_in(entrants: Iterable[Entrant]) -> list[Player]:
    return [player for entrant in entrants for player in entrant]


def opened(event: Opened, at: datetime, current: Current) -> Tournament:
    empty = Tournament(
        terms=event.terms, pattern=event.pattern, pairs=event.pairs, seed=event.seed, opened_at=at
    )
    return _arrived(empty, event.entrants, current)


def evolve(was: Tournament, event: Event, at: datetime, current: Current) -> Tournament:
    match event:
        case log.Amended():
            return replace(was, terms=event.terms)
        case log.Arrived():
            return _arrived(was, event.entrants, current)
        case log.Left():
            gone = set(map(current, event.players))
            return replace(was, present=tuple(one for one in was.present if gone.isdisjoint(one)))
        case log.Drawn():
            drawn = dict.fromkeys(map(current, players_in([*event.tables.values(), event.byes])))
            draw = Draw(event.round, at, was.terms, (*event.tables,), (*drawn,), event.plan)
            return replace(was, rounds=(*was.rounds, draw))
        case log.TakenBack():
            return replace(was, rounds=was.rounds[:-1])
        case log.Swapped():
            return was
        case log.Penalised():
            return replace(was, penalties=(*was.penalties, replace(event, player=current(event.player))))
        case log.Pardoned():
            return replace(was, penalties=tuple(one for one in was.penalties if one.id != event.of))
        case log.Charged():
            return replace(was, fee=event.amount, postings=was.postings + event.postings)
        case log.Awarded():
            return replace(was, places=event.places, postings=was.postings + event.postings)
        case log.Finished():
            return replace(was, ended="finished")
        case log.Cancelled():
            return replace(was, ended="cancelled")
        case log.Reopened():
            return replace(was, ended=None)


def _arrived(was: Tournament, entrants: Iterable[Entrant], current: Current) -> Tournament:
    present, here, came = list(was.present), set(players_in(was.present)), list[Entrant]()
    for entrant in (tuple(map(current, one)) for one in entrants):
        came.append(entrant)
        # Only a merge can bring one person twice, and no draw could seat both.
        if len(set(entrant) - here) == len(entrant):
            present.append(entrant)
            here.update(entrant)
    return replace(was, present=tuple(present), entrants=tuple(dict.fromkeys((*was.entrants, *came))))
