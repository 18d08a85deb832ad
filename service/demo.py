"""A demo club: a season of simulated evenings in every game, recorded as real ones are."""

from datetime import UTC, datetime, timedelta
from random import Random

from events.fields import Player
from events.games.actions import Action, Result
from events.games.game import AnyGame
from events.games.house_rules import read_rules
from events.games.registry import GAMES
from events.recording.tables import Recording
from events.store import clubs, players
from events.store.clubs import Club
from events.store.database import Connection, connect
from events.store.log import Stamp
from events.table.actions import BuyIn, CashOut, Change, Close, Correct, Dispute
from events.table.opening import open_table
from events.table.simulation import robot_for, simulated_hand
from events.wire.records import read_action
from service import demo_tournament
from service.settings import Settings
from workers import jobs
from workers.audits import AuditTable

NAME = "The Demo Club"
MEMBERS = ("Ann", "Ben", "Cy", "Dee", "Eve", "Femi", "Greta", "Hugo")
# Stands in the log where a token's id would, and is how the club is known again under any name.
RECORDER = "demo"
EVENINGS_OF_A_GAME = 4
DAYS_APART = 3
# An evening ends with the hand that reaches either.
HANDS, ACTIONS = 8, 120
# More than a robot, which never looks at its stack, can lose in an evening.
STACK = 5_000
RATES = {"points": "0.02", "chips": "0.05"}

_LOCK = int.from_bytes(b"demoseed")
# The third player throws a heart on spades, and four tricks later follows to spades.
_REVOKE = {3: ["KS", "2S", "4H", "7S", "8S"], 7: ["9S", "3S", "QS", "5S", "6S"]}


def fill(settings: Settings) -> Club:
    """The demo club, which is made whole or not at all, and only once."""
    with connect(settings.database_url) as db, db.transaction():
        db.execute("SELECT pg_advisory_xact_lock(%s)", [_LOCK])
        return _existing(db) or _Season(db).play()


def _existing(db: Connection) -> Club | None:
    query = """
        SELECT clubs.id FROM clubs, LATERAL (
            SELECT id FROM streams WHERE club_id = clubs.id AND id <> club_id ORDER BY serial LIMIT 1
        ) first_table
        WHERE (SELECT recorder FROM events WHERE stream = first_table.id COLLATE "C" AND version = 1) = %s
        ORDER BY serial LIMIT 1
    """
    row = db.execute(query, [RECORDER]).fetchone()
    return clubs.find(db, row[0]) if row else None


class _Season:
    def __init__(self, db: Connection) -> None:
        self.db, self.chance = db, Random(1)
        self.stamp = Stamp(RECORDER, datetime.now(UTC))
        self.club = clubs.create(db, NAME, "EUR")
        self.members = [players.add(db, self.club.id, name).id for name in MEMBERS]

    def play(self) -> Club:
        programme = [game for _ in range(EVENINGS_OF_A_GAME) for game in GAMES.values()]
        tonight = self.stamp.at.replace(hour=19, minute=30, second=0, microsecond=0)
        for place, game in enumerate(programme):
            self._closed_evening(game, tonight - timedelta(days=DAYS_APART * (len(programme) - place)))
        self._tournament(tonight - timedelta(days=2))
        self._evening_of_mishaps(tonight - timedelta(days=1))
        self._evening_under_way()
        return self.club

    def _closed_evening(self, game: AnyGame, played_at: datetime) -> None:
        table = self._sit_down(game, played_at)
        seated = table.timeline.table.opening.players
        with_chips = game.unit(table.timeline.table.rules) == "chips" and self.chance.random() < 0.5
        for player in seated if with_chips else ():
            table.record(BuyIn(player=player, amount=STACK))
        while table.timeline.numbering.hands < HANDS and table.timeline.version < ACTIONS:
            if table.timeline.table.winners:
                break
            self._play_hand(table)
        now = table.timeline.table
        for player in seated if with_chips else ():
            stack = now.position.chips.stack(player, now.balances)
            table.record(CashOut(player=player, amount=max(stack, 0)))
        table.record(Close())
        table.save()

    def _tournament(self, played_at: datetime) -> None:
        game = _first_game_with("trick")
        demo_tournament.run(self.db, self.club.id, self.members, game, played_at, self.stamp, self._result)

    def _evening_of_mishaps(self, played_at: datetime) -> None:
        """A result is corrected; another is disputed, and two remembered tricks prove a revoke."""
        table = self._sit_down(_first_game_with("trick"), played_at)
        for _ in range(HANDS // 2):
            table.record(self._result(table))
        meant = self._result(table)
        slip = table.record(self._result(table))
        table.record(Correct(changes=(Change(slip.slot, (meant,)),), reason="Copied from the wrong line"))
        table.record(self._result(table))

        *_, hand = table.timeline.hands()
        tricks = [
            {"type": "trick", "number": n, "leader": hand.players[0], "cards": cards[: len(hand.players)]}
            for n, cards in _REVOKE.items()
        ]
        evidence = {"type": "evidence", "hand": hand.number, "actions": tricks}
        table.record(Dispute(hand=hand.number, claim="Somebody did not follow to the King of spades"))
        table.record(read_action(table.timeline.table.game, evidence, str))
        jobs.submit(self.db, self.club.id, AuditTable(table.save().id, hand.number))

    def _evening_under_way(self) -> None:
        table = self._sit_down(next(game for game in GAMES.values() if game.banked), None)
        while not table.timeline.table.hand:
            for place, action in enumerate(simulated_hand(table.timeline, self.chance)):
                table.record(action)
                if place == 20:
                    break
        table.save()

    def _sit_down(self, game: AnyGame, played_at: datetime | None) -> Recording:
        # A plain score sheet says in its house rules which game it is kept for.
        is_plain = game.actions == (Result,)
        options = self.chance.choice(game.robot.house_rules) if is_plain and game.robot.house_rules else {}
        rules = read_rules(game, options)
        size = min(game.hand_sizes(rules), key=lambda size: abs(size - 4))
        seated: tuple[Player, ...] = tuple(self.chance.sample(self.members, size))
        rate = RATES[game.unit(rules)] if self.chance.random() < 0.6 else None
        opening = open_table(game, seated, options, rate=rate, played_at=played_at)
        return Recording.new_table(self.db, self.club.id, opening, self.stamp)

    def _play_hand(self, table: Recording) -> None:
        for action in simulated_hand(table.timeline, self.chance):
            table.record(action)

    def _result(self, table: Recording) -> Action:
        """A whole hand as one action."""
        while not isinstance(action := robot_for(table.timeline.table, self.chance).open(), Result):
            pass
        return action


def _first_game_with(kind: str) -> AnyGame:
    return next(game for game in GAMES.values() if any(action.kind() == kind for action in game.actions))
