"""Statistics that are kept up step by step equal those made from nothing."""

from collections import Counter
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from random import Random

import pytest
from msgspec.structs import replace

from events.games.registry import GAMES
from events.projections.rebuilding import rebuild
from events.projections.stats import analyses, backlog, counting, rating
from events.recording.merging import merge
from events.refusal import Refusal
from events.stats.hands import board_of
from events.store import clubs, codec, log, players
from events.store.database import connect
from events.store.log import Stamp
from events.table.actions import Change, Correct, Open, Ruling
from events.table.simulation import simulated_hand
from tests.support import mistakes
from tests.support.random_play import random_opening
from tests.support.statistics import StoredClub, catch_up

SPRING = datetime(2020, 3, 1, tzinfo=UTC)
FILTERS = ({}, {"since": SPRING + timedelta(days=1)}, {"size": 4})


class Season:
    """Random play and mending, with the workers' steps cut in half and strewn among them."""

    def __init__(self, db, chance, games):
        self.db, self.chance, self.games = db, chance, games
        self.club = StoredClub(db, [f"Player {n}" for n in range(20)])
        db.execute(
            "INSERT INTO players (id, club_id, name) VALUES (%s, %s, 'Guest')", [mistakes.GUEST, self.club.id]
        )
        self.tables, self.happened = [], Counter()
        self.recount = self.claim = None

    def some_day(self):
        return SPRING + timedelta(days=self.chance.randint(0, 3))

    def open(self):
        opening = random_opening(self.chance.choice(self.games), self.chance)
        members = [member.id for member in players.members(self.db, self.club.id)]
        members.remove(mistakes.GUEST)
        seated = tuple(self.chance.sample(members, len(opening.players)))
        played_at = self.chance.choice([None, self.some_day(), self.some_day()])
        self.tables.append(self.club.open(replace(opening, players=seated, played_at=played_at)))
        self.play(self.tables[-1], hands=3)

    def play(self, table=None, hands=1):
        with self.db.transaction():
            recording = self.club.recording(table or self.chance.choice(self.tables))
            for _ in range(hands):
                for action in simulated_hand(recording.timeline, self.chance):
                    recording.record(action)
            recording.save()

    def mend(self, choose):
        table = self.chance.choice(self.tables)
        self.club.record(table, choose(self.timeline(table)))

    def correct(self):
        self.mend(lambda timeline: mistakes.correction(timeline, self.chance))

    def redate(self):
        self.mend(
            lambda _: Correct(changes=(Change(0, (Open(played_at=self.some_day()),)),), reason="a slip")
        )

    def aside(self):
        self.mend(lambda timeline: mistakes.aside(timeline, self.chance, chips=False))

    def rule(self):
        def ruling(timeline):
            hand = self.chance.choice(list(timeline.hands()))
            decision = self.chance.choice(["void", "stands", "adjusted"])
            amounts = {hand.players[0]: 7, hand.players[1]: -7} if decision == "adjusted" else None
            return Ruling(hand=hand.number, decision=decision, amounts=amounts, reason="agreed")

        self.mend(ruling)

    def merge(self):
        if self.happened["merge"] >= 8:
            raise Refusal("enough", "Some players must remain.")
        with self.db.transaction():
            club, stamp = clubs.find(self.db, self.club.id), Stamp("admin", datetime.now(UTC))
            merge(self.db, club, *self.chance.sample(self.club.players, 2), stamp)

    def rebuild(self):
        rebuild(self.db, self.chance.choice(self.tables))

    def count(self):
        """Stores what was read some time ago, perhaps twice, and reads a table that need not be behind."""
        for _ in range(self.chance.randint(1, 2) if self.recount else 0):
            counting.store(self.db, self.recount)
        self.recount = counting.recount_of(self.db, self.chance.choice(self.tables))

    def rate(self):
        for (board,) in self.db.execute("SELECT id FROM stats_boards").fetchall():
            for _ in range(self.chance.randint(0, 3)):
                rating.rate(self.db, board)

    def follow_merges(self):
        rating.follow_merges(self.db, self.club.id)

    def analyse(self):
        if self.claim:
            analyses.store(self.db, self.claim, *analyses.analysed(self.claim))
        boards = backlog.boards_to_analyse(self.db)
        self.claim = analyses.claim(self.db, self.chance.choice(boards)) if boards else None

    def catch_up(self):
        # As if a worker had died halfway.
        self.recount = self.claim = None
        catch_up(self.db)

    def timeline(self, table):
        return codec.folded(log.read(self.db, table))

    def go_on(self, steps):
        weights = {"open": 2, "play": 3, "correct": 8, "redate": 1, "aside": 2, "rule": 3, "merge": 4}
        weights |= {"rebuild": 1, "count": 10, "rate": 4, "follow_merges": 1, "analyse": 4, "catch_up": 2}
        for step in self.chance.choices(list(weights), list(weights.values()), k=steps):
            with suppress(Refusal):
                getattr(self, step)()
                self.happened[step] += 1

    def figures(self):
        return [
            (b.board, b.hands(), b.standings(), b.rivalries(None), b.topics(None), b.running(None, 1))
            for filters in FILTERS
            for b in self.club.boards(**filters)
        ], self.db.execute("SELECT table_id, number, analysis FROM stats_hands ORDER BY 1, 2").fetchall()

    def totals_in_the_log(self):
        names, totals = players.read_names(self.db, self.club.id), Counter()
        for timeline in map(self.timeline, self.tables):
            for hand in timeline.hands():
                for player, score in hand.scores.items() if hand.status == "scored" else ():
                    totals[board_of(timeline.table.game, timeline.table.rules), names.current(player)] += (
                        score
                    )
        return totals


@pytest.mark.parametrize("seed", range(len(GAMES)))
def test_statistics_kept_up_step_by_step_equal_those_rebuilt_from_nothing(database_url, monkeypatch, seed):
    games = list(GAMES.values())
    with connect(database_url) as db:
        db.execute("SET synchronous_commit = off")
        season = Season(db, Random(seed), [games[seed % len(games)], GAMES["tally"]])
        for _ in range(3):
            season.open()
        for _ in range(2):
            with monkeypatch.context() as patched:
                patched.setattr(counting, "HANDS_AT_ONCE", 2)
                patched.setattr(rating, "SCORES_AT_ONCE", 7)
                season.go_on(steps=60)
                season.catch_up()
            kept_up = season.figures()
            assert season.club.freshness().current
            totals = {(b.board, s.player): s.total for b in season.club.boards() for s in b.standings()}
            assert totals == season.totals_in_the_log()

            db.execute("TRUNCATE stats_boards, stats_hands, stats_scores, stats_merges, stats_stops")
            for table in season.tables:
                rebuild(db, table)
            catch_up(db)
            assert season.figures() == kept_up
        assert all(season.happened[step] for step in ("correct", "rule", "merge"))
