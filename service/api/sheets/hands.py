from collections.abc import Iterator, Sequence
from typing import Literal

from events import days
from events.fields import Player
from events.languages import ENGLISH, message, speaking
from events.projections import summaries
from events.projections.played import Finished, Source, finished_at
from events.refusal import Refusal
from events.stats.hands import board_of
from events.store import clubs, players
from events.store.clubs import Club
from events.store.database import Connection
from events.store.definitions import game_in
from events.wire.documents import encoded
from service.api.stats.replies import Selecting
from service.http.call import Call, Download
from service.http.routes import Routes
from service.http.streaming import streamed
from service.sheets import tidy
from service.sheets.downloads import SHEETS, download
from service.sheets.writing import MEDIA_TYPES, Cell, csv_lines

routes = Routes("Imports and exports")

JSON_LINES = "application/x-ndjson"
# A workbook is made whole before any of it is sent, and a proxy will not wait for ever.
MOST_WORKBOOK_ROWS = 100_000
# Words that pandas reads from a sheet as a missing value, however they are quoted. Skat has a null game.
_MISTAKEN = {"null": "Null", "NULL": "Null", "None": "none", "NA": "Na", "N/A": "N/a", "n/a": "N/a"}
_MISTAKEN |= {"nan": "Nan", "NaN": "Nan"}


class HandExport(Selecting, frozen=True, kw_only=True):
    player: Player | None = None
    format: Literal["csv", "xlsx", "jsonl"] = "csv"


@routes.get("/clubs/<club>/exports/hands", "viewer", downloads=(*SHEETS, JSON_LINES))
def export_hands(call: Call, club: Club, query: HandExport) -> Download:
    """Export a row for each player of each finished hand, with the contract and the like in columns.

    CSV and JSON Lines are streamed. A reply that fails midway is broken off, so it never looks whole.
    """
    # Even for a stream, since a table that cannot be read can be refused only before it starts.
    export = _Export(call.db, club.id, query)
    # A club's own game may have been removed since it was played.
    if query.game and not export.tables:
        game_in(call.db, club.id, query.game)
    if query.format == "xlsx":
        export.require_at_most(MOST_WORKBOOK_ROWS)
        return download("Hands", export.columns, export.cells(), "xlsx")
    if query.format == "csv":
        return Download(
            streamed(lambda db: _Export(db, club.id, query).csv()), MEDIA_TYPES["csv"], "Hands.csv"
        )
    return Download(streamed(lambda db: _Export(db, club.id, query).jsonl()), JSON_LINES, "Hands.jsonl")


class _Export:
    def __init__(self, db: Connection, club_id: str, query: HandExport) -> None:
        club = clubs.find(db, club_id)
        assert club, "a club is never deleted"
        # One long table may take minutes to write out, and this transaction holds no lock.
        db.execute("SET LOCAL idle_in_transaction_session_timeout = '10min'")
        self._db, self._query, self._zone, self._names = db, query, club.zone, players.names(db, club)
        self._ids = self._names.ids_of(query.player) if query.player else None
        # A hand may have a time of its own, so the period says nothing of which tables to read.
        found = summaries.of_club(db, club_id, game=query.game, players=self._ids, by_date=True)
        tables = map(Source.of, reversed(found))
        self.tables = [table for table in tables if query.takes(board_of(table.game, table.rules))]
        self.columns = tidy.columns(table.game for table in self.tables)

    def require_at_most(self, most: int) -> None:
        count = 0
        for _, hand in self._hands():
            if (count := count + (1 if self._ids else len(hand.scores))) > most:
                raise Refusal("too_large", message("export.too_many_rows", most=most), limit=most)

    def csv(self) -> Iterator[bytes]:
        return csv_lines(self.columns, self.cells())

    def jsonl(self) -> Iterator[bytes]:
        blank = dict.fromkeys(self.columns)
        return (encoded(blank | row) + b"\n" for row in self._rows())

    def cells(self) -> Iterator[Sequence[Cell]]:
        for row in self._rows():
            yield [_MISTAKEN.get(c, c) if isinstance(c, str) else c for c in map(row.get, self.columns)]

    def _rows(self) -> Iterator[tidy.Row]:
        for table, hand in self._hands():
            # It is for programs, which find the same values whatever their language.
            with speaking(ENGLISH):
                rows = list(tidy.rows(table, hand, self._names))
            for row in rows:
                if not self._ids or row["player_id"] in self._ids:
                    yield row

    def _hands(self) -> Iterator[tuple[Source, Finished]]:
        query = self._query
        for table in self.tables:
            for hand in finished_at(self._db, table, self._zone):
                is_theirs = not self._ids or any(player in hand.scores for player in self._ids)
                is_then = days.within(hand.played_at, query.since, query.until)
                if is_theirs and is_then and query.size in (None, len(hand.scores)):
                    yield table, hand
