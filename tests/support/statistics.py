"""A club recorded straight into a database with no workers, so that a test decides when they run."""

from datetime import UTC, datetime

from events.games.actions import Result
from events.games.registry import GAMES
from events.projections.stats import backlog, reading
from events.recording.tables import Recording
from events.store import clubs, log, players
from events.store.log import Stamp
from events.table.opening import open_table
from workers import statistics


def catch_up(db):
    for _ in statistics.steps(db):
        pass
    assert not statistics.is_behind(db)


class StoredClub:
    def __init__(self, db, names=("Ann", "Ben", "Cy", "Dee")):
        self.db = db
        self.id = clubs.create(db, "Thursday", "EUR").id
        self.players = [players.add(db, self.id, name).id for name in names]

    def open(self, opening):
        with self.db.transaction():
            return Recording.new_table(self.db, self.id, opening, _stamp()).save().id

    def recording(self, table):
        return Recording.at(self.db, log.find(self.db, table, lock=True), _stamp())

    def record(self, table, *actions):
        with self.db.transaction():
            recording = self.recording(table)
            for action in actions:
                recording.record(action)
            recording.save()

    def duel(self, *gains, played_at=None):
        """A tally between the first two players, with the first one's gain in each hand."""
        table = self.open(open_table(GAMES["tally"], tuple(self.players[:2]), played_at=played_at))
        self.record(table, *map(self.gain, gains))
        return table

    def gain(self, amount):
        return Result(scores={self.players[0]: amount, self.players[1]: -amount})

    def boards(self, **filters):
        names = players.read_names(self.db, self.id)
        found = (
            reading.Selection(self.db, names, *board, **filters)
            for board in reading.boards(self.db, self.id).items()
        )
        return [board for board in found if board.hands()]

    def total(self):
        """The first player's, over every board."""
        lines = (line for board in self.boards() for line in board.standings())
        return sum(line.total for line in lines if line.player == self.players[0])

    def freshness(self):
        return backlog.freshness(self.db, self.id)


def _stamp():
    return Stamp("admin", datetime.now(UTC))
