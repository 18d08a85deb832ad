"""The demo club's tournament, run as an organiser would run it."""

from collections.abc import Callable, Sequence
from datetime import datetime

from events.fields import Player
from events.games.actions import Action
from events.games.game import AnyGame
from events.recording import purse
from events.recording.tables import Recording
from events.recording.tournaments import Organising
from events.store import log, players
from events.store.database import Connection, new_id
from events.store.log import Stamp
from events.table.opening import open_table
from events.tournaments import deciding
from events.tournaments.log import Penalised, Terms

TERMS = Terms(name="The Open Evening", table_size=4, rounds=3, hands=4, seating="fresh")
VISITORS = ("Ines", "Jon", "Kit", "Lena", "Max", "Nora", "Omar", "Pia", "Quentin")
FEE, PRIZES = 500, (4_000, 2_500, 1_500)


def run(
    db: Connection,
    club: str,
    members: Sequence[Player],
    game: AnyGame,
    played_at: datetime,
    stamp: Stamp,
    result: Callable[[Recording], Action],
) -> None:
    """One visitor comes after the first draw, and has a penalty for it. `result` makes up a hand."""
    *early, late = [*members, *(players.add(db, club, name).id for name in VISITORS)]
    pattern = open_table(game, tuple(map(str, range(1, TERMS.table_size + 1))), played_at=played_at)
    opening = deciding.opening(TERMS, pattern, early, pairs=False, seed=1)
    at = Organising.new(db, club, opening, players.read_names(db, club), stamp)
    for _ in range(TERMS.rounds):
        at.draw()
        for stream in filter(None, (log.find(db, table) for table in at.tournament.in_play)):
            table = Recording.at(db, stream, stamp)
            for _ in range(at.evening.hands_due(stream.id) or 0):
                table.record(result(table))
            table.save()
        at.record(deciding.arrival(at.tournament, [late]))
    at.record(Penalised(id=new_id("pn"), player=late, points=10, reason="Came late"))
    at.finish()
    purse.charge(at, FEE, None)
    purse.award(at, PRIZES, None)
