"""Reading a board's won games and its partnerships."""

from collections import defaultdict

from events.fields import Player
from events.projections.stats.reading import SELECTED, Selection
from events.stats import partners
from events.stats.partners import GameRecord, HandsTogether, Partnership, WonGame


def game_records(hands: Selection, player: Player | None) -> list[GameRecord]:
    """Most games won first, and of those level, whoever needed fewest."""
    records = (one for one in partners.records(_won_games(hands)) if player in (None, one.player))
    return sorted(records, key=lambda one: (-one.won, one.games, hands.by_name(one.player)))


def partnerships(hands: Selection, player: Player | None) -> list[Partnership]:
    """Each pair both ways round, in order of name."""
    query = f"""
        WITH seats AS (
            SELECT coalesce(%(merged)s ->> player, player) AS player, place, team, score, result
            FROM stats_scores WHERE {SELECTED} AND team IS NOT NULL
        )
        SELECT one.player, other.player, count(*), count(*) FILTER (WHERE one.result > 0),
            count(*) FILTER (WHERE one.result < 0), sum(one.score)::bigint
        FROM seats one JOIN seats other USING (place, team)
        WHERE one.player <> other.player AND one.player = coalesce(%(player)s, one.player) GROUP BY 1, 2
    """
    together = [HandsTogether(*row) for row in hands.rows(query, player=player)]
    found = partners.partnerships(together, _won_games(hands) if together else ())
    return sorted(found, key=lambda pair: (hands.by_name(pair.player), hands.by_name(pair.partner)))


def _won_games(hands: Selection) -> list[WonGame]:
    """A game is where its last hand is: on that board, in that period, and of that size."""
    query = f"""
        SELECT games, (
            SELECT json_object_agg(player, team) FROM stats_scores s
            WHERE (s.board, s.place) = (last.board, last.place)
        )
        FROM tables t, LATERAL (
            SELECT board, place, size FROM stats_hands WHERE table_id = t.id COLLATE "C"
            ORDER BY place DESC LIMIT 1
        ) last
        WHERE (t.club_id, t.game) = (SELECT club_id, game FROM stats_boards WHERE id = %(board)s)
            AND games::text <> '{{}}' AND {SELECTED}
    """
    current, found = hands.names.current, []
    for stakes, last_hand in hands.rows(query):
        teams = defaultdict[int, list[Player]](list)
        for player, team in last_hand.items():
            if team is not None:
                teams[team].append(current(player))
        winners = frozenset(current(player) for player, won in stakes.items() if won >= 0)
        found.append(WonGame(winners, frozenset(map(current, stakes)) - winners, list(teams.values())))
    return found
