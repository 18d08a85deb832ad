"""Working out ratings and streaks again, from a board's earliest changed hand.

The caller sees to it that one worker at a time counts and rates for a club.
"""

from collections.abc import Iterable
from itertools import groupby
from operator import itemgetter

from events.fields import Player
from events.projections.stats.backlog import BEHIND
from events.stats.form import Entrant, Form, after_hand
from events.stats.hands import Place
from events.store.codec import encode
from events.store.database import Connection

SCORES_AT_ONCE = 4_000


def unsettle(db: Connection, board: int, place: Place) -> None:
    db.execute("UPDATE stats_boards SET unrated_from = least(unrated_from, %s) WHERE id = %s", [place, board])


def follow_merges(db: Connection, club: str) -> None:
    """Nothing changes before the first hand of the player who was merged away."""
    query = """
        WITH merged AS (DELETE FROM stats_merges WHERE club_id = %(club)s RETURNING player)
        SELECT id, place FROM stats_boards, merged, LATERAL (
            SELECT place FROM stats_scores WHERE board = id AND player = merged.player COLLATE "C"
            ORDER BY place LIMIT 1
        ) first
        WHERE club_id = %(club)s
    """
    with db.transaction():
        for board, place in db.execute(query, {"club": club}).fetchall():
            unsettle(db, board, place)


def boards_to_rate(db: Connection, club: str, *, mid_backlog: bool) -> list[int]:
    """The least far behind first, so that a long history does not hold up tonight's other games.

    A backlog is counted backwards, so until its board is done each step would undo the last one's ratings.
    """
    query = f"""
        SELECT id FROM stats_boards b WHERE club_id = %s AND unrated_from IS NOT NULL AND NOT (%s AND EXISTS (
            SELECT FROM tables t
            WHERE (t.club_id, t.game, t.label) = (b.club_id, b.game, b.label) AND {BEHIND}
        )) ORDER BY unrated_from DESC
    """
    return [board for (board,) in db.execute(query, [club, mid_backlog])]


def rate(db: Connection, board: int) -> bool:
    """Whether the board has still more hands to rate."""
    about = "SELECT club_id, low_wins, unrated_from FROM stats_boards WHERE id = %s"
    club, low_wins, start = next(db.execute(about, [board]))
    if start is None:
        return False
    query = """
        SELECT place, player, score, result FROM stats_scores WHERE board = %s AND place >= %s
        ORDER BY place FETCH FIRST (%s) ROWS WITH TIES
    """
    scores = db.execute(query, [board, start, SCORES_AT_ONCE], binary=True).fetchall()
    everyone = db.execute("SELECT id, coalesce(merged_into, id) FROM players WHERE club_id = %s", [club])
    person: dict[Player, Player] = dict(everyone.fetchall())
    playing = {person[player] for _, player, _, _ in scores}
    earlier = _last_forms(db, board, [player for player in person if person[player] in playing], start)
    forms = {person[player]: form for player, form in earlier}

    rated = []
    for place, rows in groupby(scores, itemgetter(0)):
        hand = {player: Entrant(person[player], score, result) for _, player, score, result in rows}
        forms |= after_hand(forms, hand.values(), low_wins=low_wins)
        rated += [(place.hex(), player, *forms[person[player]]) for player in hand]

    # The least of all places that come after the last.
    rest = scores[-1][0] + b"\0" if len(scores) >= SCORES_AT_ONCE else None
    update = """
        UPDATE stats_scores SET mu = (r->>2)::float8, sigma = (r->>3)::float8, streak = (r->>4)::int
        FROM jsonb_array_elements(%s::jsonb) r
        WHERE ctid = (
            SELECT ctid FROM stats_scores WHERE board = %s AND place = decode(r->>0, 'hex') AND player = r->>1
        )
    """
    with db.transaction():
        db.execute(update, [encode(rated).decode(), board], prepare=False)
        db.execute("UPDATE stats_boards SET unrated_from = %s WHERE id = %s", [rest, board])
    return rest is not None


def _last_forms(
    db: Connection, board: int, players: list[Player], before: Place
) -> Iterable[tuple[Player, Form]]:
    """In order of play, so that of a merged player's ids the latest comes last."""
    query = """
        SELECT id, mu, sigma, streak FROM unnest(%s::text[]) id, LATERAL (
            SELECT place, mu, sigma, streak FROM stats_scores WHERE board = %s AND player = id AND place < %s
            ORDER BY place DESC LIMIT 1
        ) last
        ORDER BY place
    """
    return (
        (player, Form(*form)) for player, *form in db.execute(query, [players, board, before], binary=True)
    )
