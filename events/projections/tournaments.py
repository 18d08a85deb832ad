"""Finding tournaments, and reading each with its tables' scores."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

from msgspec import Struct

from events import days
from events.clubs.reckoning import summed
from events.projections import snapshots
from events.projections.history import OutOfStep
from events.store import log
from events.store.database import Connection
from events.store.log import LAST, Stream
from events.store.tournaments import folded
from events.tournaments.evening import Evening, Scores
from events.tournaments.state import Tournament
from events.wire.names import Names

_SCORES = """
    SELECT id, players, settled, scored, closed_at IS NOT NULL, games::text <> '{}', disputes > 0, withdrawn
    FROM tables JOIN streams USING (id), LATERAL (
        SELECT count(*) FILTER (WHERE status = 'scored') scored, count(*) FILTER (WHERE disputed) disputes
        FROM hands WHERE table_id = tables.id COLLATE "C"
    ) counted
    WHERE id = ANY(%s)
"""
_ZONE = "SELECT time_zone FROM clubs JOIN streams ON club_id = clubs.id WHERE streams.id = %s"


class Place(Struct):
    """A table's, in its tournament."""

    id: str
    name: str
    round: int
    number: int


def write(db: Connection, stream: Stream, tournament: Tournament) -> None:
    db.execute("DELETE FROM tournaments WHERE id = %s", [stream.id])
    db.execute("DELETE FROM tournament_tables WHERE tournament_id = %s", [stream.id])
    db.execute("INSERT INTO tournaments VALUES (%s, %s, %s, %s, %s)", _row(stream, tournament))
    insert = "INSERT INTO tournament_tables VALUES (%s, %s, %s, %s)"
    db.cursor().executemany(insert, _table_rows(stream, tournament))


def are_sound(db: Connection, stream: Stream, tournament: Tournament) -> bool:
    """Whether its rows are those that its log gives."""
    row = db.execute("SELECT * FROM tournaments WHERE id = %s", [stream.id]).fetchone()
    tables = db.execute("SELECT * FROM tournament_tables WHERE tournament_id = %s", [stream.id])
    return row == _row(stream, tournament) and {*tables} == {*_table_rows(stream, tournament)}


def _row(stream: Stream, tournament: Tournament) -> tuple[object, ...]:
    return stream.id, stream.club_id, tournament.name, tournament.played_at, tournament.status == "cancelled"


def _table_rows(stream: Stream, tournament: Tournament) -> Iterator[tuple[object, ...]]:
    for draw in tournament.rounds:
        yield from ((table, stream.id, draw.number, number) for number, table in enumerate(draw.tables, 1))


def places(db: Connection, tables: list[str]) -> dict[str, Place]:
    """Of those that are in a tournament."""
    query = """
        SELECT table_id, id, name, round, number FROM tournament_tables JOIN tournaments ON id = tournament_id
        WHERE table_id = ANY(%s)
    """
    return {table: Place(*place) for table, *place in db.execute(query, [tables])}


def evening(db: Connection, id_: str, names: Names) -> Evening:
    links = log.read(db, id_)
    tournament = folded(links, names.current)
    scores = {
        table: Scores(summed([{player: settled[player] for player in players}], names.current), *rest)
        for table, players, settled, *rest in db.execute(_SCORES, [tournament.tables])
    }
    for table in {*tournament.tables} - scores.keys():
        raise OutOfStep(f"Table {table} lacks its totals. Run `casekeeper rebuild`.")
    zone = ZoneInfo(next(db.execute(_ZONE, [id_]))[0])
    in_club_time = days.dated if tournament.pattern.played_at else days.local
    return Evening(id_, len(links), in_club_time(tournament.played_at, zone), tournament, scores)


def from_the_logs(db: Connection, evening: Evening, names: Names) -> Evening:
    """With seats and balances by no projection, for a draw or a prize to be decided from."""
    scores = {}
    for table, own in evening.scores.items():
        stream = log.find(db, table)
        assert stream
        state = snapshots.present_of(db, stream).table
        scored = state.scored_balances
        balances = {player: scored[player] for player in state.position.seats.everyone}
        scores[table] = own._replace(balances=summed([balances], names.current))
    return replace(evening, scores=scores)


def listed(db: Connection, club: str, *, before: int, limit: int) -> Sequence[tuple[str, int]]:
    """Each one's id and serial, the latest made first, but for those that were cancelled."""
    query = """
        SELECT id, serial FROM tournaments t JOIN streams USING (id)
        WHERE t.club_id = %s AND NOT cancelled AND serial < %s ORDER BY serial DESC LIMIT %s
    """
    return db.execute(query, [club, before or LAST, limit]).fetchall()


def of_club(
    db: Connection, club: str, names: Names, since: datetime | None = None, until: datetime | None = None
) -> list[Evening]:
    """The latest played first, but for those that were cancelled. `until` is exclusive."""
    query = """
        SELECT id FROM tournaments t JOIN streams USING (id) WHERE t.club_id = %s AND NOT cancelled
        AND played_at >= coalesce(%s, '-infinity'::timestamptz)
        AND played_at < coalesce(%s, 'infinity'::timestamptz)
        ORDER BY played_at DESC, serial DESC
    """
    ids = db.execute(query, [club, *days.widened(since, until)]).fetchall()
    found = (evening(db, id_, names) for (id_,) in ids)
    return [one for one in found if days.within(one.played_at, since, until)]
