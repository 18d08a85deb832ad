"""What statistics have yet to take in. Each question is put to an index that is empty when nothing is."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.languages import message
from events.store.database import Connection

BEHIND = "counted_version < hands_version"
PENDING = "analysis_status = 'pending'"
MOST_FAILURES_LISTED = 100


class StatsFailure(Struct):
    table_id: str
    hand: int
    stage: Literal["facts", "analysis"]
    detail: str


class Freshness(Struct):
    """How current a reply is, for the whole club."""

    current: Annotated[bool, Meta(description="Everything that has been recorded is in these figures.")]
    as_of: Annotated[datetime, Meta(description="Hands recorded before this are counted, bar `failures`.")]
    tables_behind: int
    ratings_behind: Annotated[bool, Meta(description="Ratings and streaks are being worked out again.")]
    hands_to_analyse: int
    failures: list[StatsFailure]


def clubs_behind(db: Connection) -> list[str]:
    """Those with hands to count or to rate."""
    others = """
        SELECT club_id FROM stats_boards WHERE unrated_from IS NOT NULL UNION SELECT club_id FROM stats_merges
    """
    return [club for (club,) in db.execute(f"{_distinct('club_id', 'tables', BEHIND)} UNION {others}")]


def boards_to_analyse(db: Connection) -> list[int]:
    return [board for (board,) in db.execute(_distinct("board", "stats_hands", PENDING))]


def _distinct(column: str, table: str, condition: str) -> str:
    """Hops along a partial index. Asked for DISTINCT, the planner would guess at a third of all rows."""
    first = f"SELECT {column} FROM {table} WHERE {condition}"
    return f"""
        WITH RECURSIVE hop(found) AS (
            ({first} ORDER BY 1 LIMIT 1)
            UNION ALL
            SELECT ({first} AND {column} > found ORDER BY 1 LIMIT 1) FROM hop WHERE found IS NOT NULL
        )
        SELECT found FROM hop WHERE found IS NOT NULL
    """


def freshness(db: Connection, club: str) -> Freshness:
    """Call it in the snapshot from which the figures are read."""
    query = f"""
        SELECT count(*), least(now(), min((
                SELECT recorded_at FROM events WHERE stream = t.id COLLATE "C" AND version = (
                    SELECT min(version) FROM hands
                    WHERE table_id = t.id COLLATE "C" AND version > counted_version)))),
            EXISTS (SELECT FROM stats_boards WHERE club_id = %(club)s AND unrated_from IS NOT NULL)
                OR EXISTS (SELECT FROM stats_merges WHERE club_id = %(club)s),
            (SELECT coalesce(sum((SELECT count(*) FROM stats_hands WHERE board = b.id AND {PENDING})), 0)::int
                FROM stats_boards b WHERE club_id = %(club)s)
        FROM tables t WHERE club_id = %(club)s AND {BEHIND}
            AND (hands_version > 0 OR EXISTS (SELECT FROM stats_hands WHERE table_id = t.id COLLATE "C"))
    """
    tables, as_of, ratings, analyses = next(db.execute(query, {"club": club}))
    failures = _failures(db, club)
    return Freshness(
        not (tables or ratings or analyses or failures), as_of, tables, ratings, analyses, failures
    )


def _failures(db: Connection, club: str) -> list[StatsFailure]:
    query = """
        SELECT table_id COLLATE "C", hand, 'facts' FROM stats_stops WHERE club_id = %(club)s
        UNION ALL
        SELECT table_id, number, 'analysis' FROM stats_hands WHERE analysis_status = 'failed'
            AND board = ANY(ARRAY(SELECT id FROM stats_boards WHERE club_id = %(club)s))
        ORDER BY 3 DESC, 1, 2 LIMIT %(most)s
    """
    rows = db.execute(query, {"club": club, "most": MOST_FAILURES_LISTED})
    return [
        StatsFailure(table, hand, stage, str(message(f"uncounted.{stage}"))) for table, hand, stage in rows
    ]
