"""Adding up one board's hands. Every query starts from the board, so other clubs cost it nothing."""

from collections import defaultdict
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from psycopg.types.json import Jsonb

from events.fields import Player
from events.games.registry import GAMES
from events.stats import rivalries, running, standings, topics
from events.stats.form import Form, Streaks, streaks
from events.stats.hands import Board, place_at
from events.store.database import Connection
from events.wire.names import Names

SELECTED = (
    "board = %(board)s AND place >= %(since)s AND place < %(until)s AND size = coalesce(%(size)s, size)"
)
# The scores of the selected hands, under the id that each player has today.
_SCORES = f"""
    SELECT coalesce(%(merged)s ->> player, player) AS player, place, score, result, mu, sigma
    FROM stats_scores WHERE {SELECTED}
"""


def boards(db: Connection, club: str) -> dict[int, Board]:
    query = "SELECT id, game, label, unit, low_wins FROM stats_boards WHERE club_id = %s ORDER BY 3, 2, 4, 5"
    return {id_: Board(*board) for id_, *board in db.execute(query, [club])}


@dataclass(frozen=True)
class Selection:
    """The hands of a board that were played in a period, which `until` lies outside, by so many players."""

    db: Connection
    names: Names
    board_id: int
    board: Board
    since: datetime | None = None
    until: datetime | None = None
    size: int | None = None

    def hands(self) -> int:
        return int(self.rows(f"SELECT count(*) FROM stats_hands WHERE {SELECTED}")[0][0])

    def standings(self) -> list[standings.Standing]:
        """Not yet ranked, and in order of name."""
        theirs = f"FROM stats_scores WHERE {SELECTED} AND player = sums.player"
        hand = "SELECT table_id, number FROM stats_hands WHERE board = %(board)s AND place = extreme.place"

        def first_with(score: str) -> str:
            return f"""
                SELECT score, place, hand.*
                FROM (SELECT score, place {theirs} AND score = {score} ORDER BY place LIMIT 1) extreme,
                    LATERAL ({hand}) hand
            """

        query = f"""
            SELECT player, hands, won, lost, total, squares, high.*, low.*, winning, losing, latest.* FROM (
                SELECT player, count(*) hands, count(*) FILTER (WHERE result > 0) won,
                    count(*) FILTER (WHERE result < 0) lost, sum(score) total,
                    sum(score::numeric * score) squares, max(score) highest, min(score) lowest,
                    greatest(max(streak), 0) winning, greatest(-min(streak), 0) losing
                FROM stats_scores WHERE {SELECTED} GROUP BY player
            ) sums
            CROSS JOIN LATERAL ({first_with("highest")}) high
            CROSS JOIN LATERAL ({first_with("lowest")}) low
            LEFT JOIN LATERAL (
                SELECT place, mu, sigma, streak {theirs} AND mu IS NOT NULL ORDER BY place DESC LIMIT 1
            ) latest ON true
        """
        parts: defaultdict[Player, list[standings.Sums]] = defaultdict(list)
        for player, *row in self.rows(query):
            parts[self.names.current(player)].append(_sums(row))
        within = self._streaks() if self.since or self.until or self.size else {}
        return [
            standings.standing(player, parts[player], within.get(player), low_wins=self.board.low_wins)
            for player in sorted(parts, key=self.by_name)
        ]

    def rivalries(self, player: Player | None, among: list[Player] | None = None) -> list[rivalries.Rivalry]:
        # Pairs are made within each hand, as a join of the scores to themselves is easily planned badly.
        query = f"""
            SELECT a.player, b.player, count(*), count(*) FILTER (WHERE a.score > b.score),
                count(*) FILTER (WHERE a.score < b.score), sum(a.score - b.score)
            FROM (
                SELECT array_agg(player) players, array_agg(score) scores FROM ({_SCORES}) s GROUP BY place
            ) hand,
                unnest(players, scores) a(player, score), unnest(players, scores) b(player, score)
            WHERE (%(player)s::text IS NULL OR %(player)s = ANY(players)) AND a.player < b.player
                AND coalesce(a.player = ANY(%(among)s) AND b.player = ANY(%(among)s), true)
            GROUP BY 1, 2
        """
        rows = self.rows(query, player=player, among=among)
        found = [
            rivalry
            for one, other, hands, higher, lower, difference in rows
            for rivalry in rivalries.both_ways(
                one, other, hands, higher, lower, int(difference), low_wins=self.board.low_wins
            )
            if player in (None, rivalry.player)
        ]
        return sorted(found, key=lambda pair: (self.by_name(pair.player), self.by_name(pair.opponent)))

    def topics(self, player: Player | None) -> list[topics.Topic]:
        # Facts are much alike, so counting the equal ones first leaves few measures to take apart.
        query = f"""
            WITH alike AS (
                SELECT fact, count(*) times
                FROM stats_hands, jsonb_array_elements(facts || coalesce(analysis -> 'facts', '[]')) fact
                WHERE {SELECTED} AND (%(ids)s::text[] IS NULL OR fact ->> 'player' = ANY(%(ids)s))
                GROUP BY fact
            )
            SELECT topic, coalesce(%(merged)s ->> player, player), coalesce(%(merged)s ->> key, key, ''),
                measure, sum(times)::bigint, sum(times * amount::numeric)
            FROM alike, jsonb_to_record(fact) f(player text, topic text, key text, measures jsonb),
                LATERAL (
                    SELECT * FROM jsonb_each_text(measures) UNION ALL SELECT NULL, '0'
                ) m(measure, amount)
            WHERE amount IS NOT NULL GROUP BY 1, 2, 3, 4
        """
        ids = player and [player, *(gone for gone, remains in self.names.merged.items() if remains == player)]
        sums = (topics.FactSums(*row) for row in self.rows(query, ids=ids))
        game = GAMES.get(self.board.game)
        return topics.topics(game.topics if game else {}, sums, self.names.name)

    def running(
        self, player: Player | None, hands_a_point: int, among: list[Player] | None = None
    ) -> list[running.RunningLine]:
        query = f"""
            SELECT player, max(ordinal), (array_agg(place ORDER BY ordinal DESC))[1], count(*), sum(score),
                (array_agg(mu ORDER BY ordinal DESC))[1], (array_agg(sigma ORDER BY ordinal DESC))[1]
            FROM (SELECT *, dense_rank() OVER (ORDER BY place) ordinal FROM ({_SCORES}) s) numbered
            WHERE player = coalesce(%(player)s, player) AND coalesce(player = ANY(%(among)s), true)
            GROUP BY player, (ordinal - 1) / %(step)s ORDER BY 2
        """
        rows = self.rows(query, player=player, step=hands_a_point, among=among)
        legs = (
            running.Leg(who, nth, at, n, int(gain), mu, sigma) for who, nth, at, n, gain, mu, sigma in rows
        )
        return sorted(running.lines(legs), key=lambda line: self.by_name(line.player))

    def _streaks(self) -> dict[Player, Streaks]:
        query = f"SELECT player, array_agg(result ORDER BY place) FROM ({_SCORES}) s GROUP BY player"
        return {player: streaks(results) for player, results in self.rows(query)}

    def by_name(self, player: Player) -> str:
        return self.names.name(player).casefold()

    def rows(self, query: str, **more: object) -> list[tuple[Any, ...]]:
        values = {
            "board": self.board_id,
            "since": place_at(self.since) if self.since else b"",
            "until": place_at(self.until) if self.until else b"\xff",
            "size": self.size,
            "merged": Jsonb(self.names.merged),
        }
        # Boards differ too much in size for one prepared plan to suit them all.
        return self.db.execute(query, values | more, binary=True, prepare=False).fetchall()


def _sums(row: list[Any]) -> standings.Sums:
    hands, won, lost, total, squares, *extremes, winning, losing, place, mu, sigma, streak = row
    highest, lowest = standings.Extreme(*extremes[:4]), standings.Extreme(*extremes[4:])
    latest = (place, Form(mu, sigma, streak)) if place else None
    return standings.Sums(
        hands, won, lost, int(total), int(squares), highest, lowest, winning, losing, latest
    )
