from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from events.fields import Player, Value
from events.languages import message, translated
from events.projections import history, snapshots, tournaments
from events.projections.summaries import Summary
from events.projections.tournaments import Place
from events.recording.tables import Recording
from events.refusal import Refusal
from events.store import clubs, log, receipts, sources
from events.store.clubs import Club
from events.store.definitions import opening_in
from events.store.log import Stream
from events.store.receipts import Scored
from events.table.opening import is_playable
from events.table.present import Present
from events.table.state import opened
from events.wire.records import NewTable
from events.wire.reports import Report, report
from events.wire.views import Seat, TableState, Team, as_seats, table_state, teams_of
from service.api.games import A_TABLE
from service.api.table_filter import TableFilter
from service.http.call import AtTable, Call
from service.http.queries import Number, Page, page
from service.http.routes import Routes

routes = Routes("Tables")


InTournament = Annotated[Place | None, Meta(description="If a tournament drew it.")]
LowWins = Annotated[bool, Meta(description="Whether the lowest balance leads.")]


class Receipt(Struct):
    """What a player keeps. The chain knows players only by id, so it says whose each id is."""

    receipt: str
    table_id: str
    version: int
    players: list[Seat]
    scores: Annotated[list[Scored], Meta(description="At that version, whatever has been changed since.")]


class TableView(TableState):
    id: str
    club_id: str
    version: int
    played_at: datetime
    dated: Annotated[
        bool, Meta(description="Whether it was given that `played_at`, which its hands then take.")
    ]
    hands: Annotated[int, Meta(description="The highest hand number so far.")]
    low_wins: LowWins
    withdrawn: Annotated[bool, Meta(description="It counts for nothing, and takes no action.")]
    receipt: Annotated[Receipt | None, Meta(description="Once the table is closed.")]
    tournament: InTournament


class TableSummary(Struct):
    id: str
    version: int
    game: str
    label: str
    unit: Literal["points", "chips"]
    rate: str | None
    played_at: datetime
    closed: bool
    imported: bool
    hands: int
    removed_hands: Annotated[
        int, Meta(description="How many of the `hands` are void, and keep only a number.")
    ]
    low_wins: LowWins
    balances: Annotated[dict[Player, int], Meta(description="Leaving out an open hand.")]
    tournament: InTournament
    stake: str | None
    teams: Annotated[list[Team], Meta(description="Empty unless partners are fixed, and share a total.")]
    winners: Annotated[list[Player], Meta(description="Empty until the game is won.")]


class Moment(Value, frozen=True):
    at: Annotated[Number | None, Meta(description="A past version.")] = None


@routes.post(
    "/clubs/<club>/tables",
    "recorder",
    status=201,
    reply_headers=("ETag",),
    example=A_TABLE | {"rate": "0.05"},
)
def open_table(call: Call, club: Club, body: NewTable) -> TableView:
    """Open a table. A `preset` is one of the club's own, or else one that is built in."""
    opening = opening_in(call.db, club.id, body)
    call.require_unlocked(clubs.held(call.db, club.id), opening.played_at or call.stamp.at)
    recording = Recording.new_table(call.db, club.id, opening, call.stamp)
    table = AtTable(call, club, recording.save())
    call.etag = table.etag(table.stream.version)
    return _view(table, recording.timeline.present)


@routes.get("/clubs/<club>/tables", "viewer", hashed=True)
def list_tables(call: Call, club: Club, query: TableFilter) -> Page[TableSummary]:
    """List the club's tables, the latest first. Paging gives each once, whatever is opened meanwhile."""
    rows = query.rows(call, club)
    ids = [row.id for row in rows]
    places, imported = tournaments.places(call.db, ids), sources.among(call.db, club.id, ids)
    removed = history.removed(call.db, ids)

    def summary(row: Summary) -> TableSummary:
        return _summary(row, row.id in imported, places.get(row.id), removed.get(row.id, 0))

    return page(rows, query, query.cursor_at, summary)


@routes.get("/tables/<table>", "viewer", etag=True)
def read_table(call: Call, table: AtTable, query: Moment) -> TableView:
    """Read a table's state, now or as it was at a past version."""
    if query.at is None or query.at == table.stream.version:
        return _view(table, table.present)
    if not 0 < query.at < table.stream.version:
        raise Refusal("invalid_request", message("asking.version", latest=table.stream.version))
    call.etag = table.etag(query.at)
    return _view(table, snapshots.present_at(call.db, table.stream, query.at))


@routes.get("/tables/<table>/report", "viewer", etag=True)
def read_report(call: Call, table: AtTable) -> Report:
    """Read the balances and every hand, with its working and findings."""
    return report(table.seen, history.hands(call.db, table.id, table.present))


@routes.get("/tables/<table>/receipt", "viewer", etag=True)
def read_receipt(call: Call, table: AtTable) -> Receipt:
    """Read the receipt that closing the table gave. It stays the same through later rulings."""
    if receipt := receipt_of(call, table.stream, table.present):
        return receipt
    raise Refusal("wrong_phase", message("table.no_receipt_yet"))


def receipt_of(call: Call, stream: Stream, present: Present) -> Receipt | None:
    if (version := present.numbering.closed_at) is None:
        return None
    (closing,) = log.read(call.db, stream.id, after=version - 1, through=version)
    then = present if present.version == version else snapshots.sealed(call.db, stream, closing)
    scores = [Scored(player, player, total) for player, total in then.table.player_balances.items()]
    everyone = as_seats(present.table.position.seats.everyone)
    return Receipt(receipts.receipt(version, closing.hash), stream.id, version, everyone, scores)


def _view(table: AtTable, present: Present) -> TableView:
    return TableView(
        **asdict(table_state(table.as_seen(present.table))),
        id=table.id,
        club_id=table.club.id,
        version=present.version,
        played_at=table.played_at(present.table.opening),
        dated=present.table.opening.played_at is not None,
        hands=present.numbering.hands,
        low_wins=present.table.game.low_wins(present.table.rules),
        withdrawn=table.stream.withdrawn,
        receipt=receipt_of(table.call, table.stream, present),
        tournament=tournaments.places(table.call.db, [table.id]).get(table.id),
    )


def _summary(row: Summary, imported: bool, place: Place | None, removed_hands: int) -> TableSummary:
    keeps_its_seats = len(row.players) == len(row.opening.players)
    # The list must not depend on a package that may have been removed.
    start = opened(row.opening) if is_playable(row.opening) else None
    return TableSummary(
        id=row.id,
        version=row.version,
        game=row.opening.game,
        label=translated(row.label),
        unit=row.unit,
        rate=row.opening.rate,
        played_at=row.played_at,
        closed=row.closed_at is not None,
        imported=imported,
        tournament=place,
        hands=row.hands,
        removed_hands=removed_hands,
        low_wins=bool(start and start.game.low_wins(start.rules)),
        balances={player: row.settled[player] for player in row.players},
        stake=row.opening.stake,
        teams=teams_of(replace(start, balances=row.settled)) if start and keeps_its_seats else [],
        winners=[player for player, stakes in row.games.items() if stakes > 0],
    )
