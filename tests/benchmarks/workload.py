"""What the benchmarks record: evenings of Overtrumps, card by card, with some hands by their result."""

import json
from datetime import UTC, datetime
from functools import cache
from random import Random

from events.games.registry import GAMES
from events.recording.tables import Recording
from events.store import clubs, players, tokens
from events.store.log import Stamp
from events.table.opening import open_table
from events.table.simulation import robot_for
from events.table.timeline import Timeline
from events.wire.documents import encoded
from events.wire.names import Names
from tests.support.random_play import players as stand_ins

GAME = GAMES["overtrumps"]
NAMES = ("Ann", "Ben", "Cy", "Dee")


def hand(timeline, chance, card_by_card):
    robot = robot_for(timeline.table, chance)
    robot.depth, robot.by_tricks, robot.patience = "seen" if card_by_card else "result", False, None
    yield robot.open()
    while timeline.table.hand:
        yield robot.move(timeline.table.play, timeline.table.next)


def play(timeline, chance, events, record):
    """Plays until the table has exactly that many events: by cards while there is room, then by results."""
    while timeline.version < events:
        for action in hand(timeline, chance, card_by_card=events - timeline.version > 95):
            record(action)


@cache
def script(seed, events=100):
    """One table's actions as a client sends them."""
    ids = stand_ins(4)
    names, timeline, sent = (
        Names(dict(zip(ids, NAMES, strict=True))),
        Timeline.opening(open_table(GAME, ids)),
        [],
    )
    play(timeline, Random(seed), events, lambda action: sent.append(timeline.record(action).action))
    return [json.dumps(names.render(json.loads(encoded(action)))).encode() for action in sent]


class Club:
    """A club that is filled without HTTP, by the same `Recording` that a request uses."""

    def __init__(self, db):
        self.db = db
        with db.transaction():
            self.id = clubs.create(db, "Benchmark", "EUR").id
            self.players = tuple(players.add(db, self.id, name).id for name in NAMES)
            self.token = tokens.issue(db, self.id, "recorder", None)[1]
        self._played = {}

    def table(self, events=1, seed=0):
        """The id of a new table with that many events. Equal seeds share their play, which saves minutes."""
        stamp = Stamp("admin", datetime.now(UTC))
        with self.db.transaction():
            recording = Recording.new_table(self.db, self.id, open_table(GAME, self.players), stamp)
            if (events, seed) in self._played:
                for action in self._played[events, seed]:
                    recording.record(action)
            else:
                actions = self._played[events, seed] = []
                play(
                    recording.timeline,
                    Random(seed),
                    events,
                    lambda a: actions.append(recording.record(a).action),
                )
            return recording.save().id
