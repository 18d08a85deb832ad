"""A tournament's entry fees and prizes, which are postings in the club's books.

A request says what each player's should be, so that making it twice, or from two phones, posts once.
"""

from collections.abc import Mapping, Sequence
from typing import Literal

from events.clubs.log import Event, Posting, Reversal
from events.clubs.reckoning import summed
from events.fields import Player
from events.languages import message
from events.projections import entries
from events.recording.books import record_in_books
from events.recording.tournaments import Organising
from events.refusal import Refusal
from events.store.database import Connection, new_id
from events.tournaments import deciding
from events.tournaments.log import Awarded, Charged
from events.tournaments.standings import prizes
from events.tournaments.state import Tournament, players_in
from events.wire.names import Names

Kind = Literal["entry_fee", "prize"]


def postings(db: Connection, club: str, tournament: Tournament) -> list[Posting]:
    """Those that have not been taken back, whether from here or from the treasury."""
    booked = entries.among(db, club, list(tournament.postings))
    return [entry.event for entry in booked if isinstance(entry.event, Posting) and not entry.reversal]


def amounts(posted: Sequence[Posting], kind: Kind, names: Names) -> dict[Player, int]:
    return summed(({one.player: abs(one.change)} for one in posted if one.kind == kind), names.current)


def charge(at: Organising, amount: int, players: Sequence[Player] | None) -> None:
    """Nothing for named players waives theirs, and leaves the fee as it is."""
    tournament = at.tournament
    deciding.require_standing(tournament)
    in_it = [row.player for row in at.evening.standings]
    deciding.require_among(players or (), [*in_it, *players_in(tournament.entrants)])
    due = dict.fromkeys(in_it if players is None else players, amount)
    posted = _post(at, "entry_fee", due, is_everybody=players is None)
    fee = amount if amount or players is None else tournament.fee
    if posted is not None or fee != tournament.fee:
        at.record(Charged(fee, posted or ()))


def award(at: Organising, places: tuple[int, ...], shown: Mapping[Player, int] | None) -> None:
    deciding.require_standing(at.tournament)
    if any(places) and not at.tournament.finished:
        raise Refusal("tournament_not_finished", message("organising.not_finished"))
    due = prizes(at.from_the_logs().standings, places)
    if shown is not None and shown != due:
        raise Refusal("standings_changed", message("organising.standings_changed"))
    posted = _post(at, "prize", due, is_everybody=True)
    if posted is not None or places != at.tournament.places:
        at.record(Awarded(places, posted or ()))


def _post(
    at: Organising, kind: Kind, due: Mapping[Player, int], *, is_everybody: bool
) -> tuple[str, ...] | None:
    """Gives the new postings, or None if the books needed no change."""
    books = entries.locked_stream(at.db, at.stream.club_id)
    posted = [one for one in postings(at.db, books.id, at.tournament) if one.kind == kind]
    now = amounts(posted, kind, at.names)
    wrong = [p for p in ({**due, **now} if is_everybody else due) if due.get(p, 0) != now.get(p, 0)]
    if not wrong:
        return None
    name, dated, sign = at.tournament.name, at.evening.played_at, 1 if kind == "prize" else -1
    events: list[Event] = [Reversal(one.id, name) for one in posted if at.names.current(one.player) in wrong]
    new = [
        Posting(id=new_id("ps"), kind=kind, player=p, change=sign * due[p], dated=dated, reason=name)
        for p in wrong
        if due.get(p)
    ]
    record_in_books(at.db, books, [*events, *new], at.stamp)
    return tuple(one.id for one in new)
