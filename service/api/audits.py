from datetime import datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from events.fields import Name, Player, Value
from events.games.game import AnyGame
from events.games.house_rules import preset_named, read_rules
from events.languages import message, translated
from events.projections import history, snapshots, summaries
from events.refusal import Refusal
from events.store import clubs, log
from events.store.clubs import Club
from events.store.definitions import game_in
from events.store.jobs import Job, Status
from events.table.actions import HandNumber
from events.table.opening import is_playable
from events.wire.hand_audits import OpenDispute, open_disputes
from events.wire.records import GameName
from service.api.authors import Author, authors_in
from service.api.games import A_TABLE
from service.http.call import AtTable, Call
from service.http.queries import Page, Paging, Period, page
from service.http.routes import Routes
from workers.audits import AuditClub, AuditTable
from workers.what_if import WhatIf

routes = Routes("Audits and jobs")


class AuditRequest(Value, frozen=True):
    hand: HandNumber | None = None


class OtherRules(Value, frozen=True, kw_only=True):
    rules: Annotated[dict[str, Any], Meta(description="Laid over the table's own, and over the preset.")] = {}
    preset: Name | None = None


class OtherRulesForAClub(Period, frozen=True, kw_only=True):
    game: GameName
    rules: dict[str, Any] = {}
    preset: Name | None = None


class JobStarted(Struct):
    id: str


class JobView(Struct):
    id: str
    kind: str
    status: Status
    progress: Annotated[float, Meta(description="From 0 to 1.")]
    result: Annotated[Any, Meta(description="By kind, once it is done; a problem if it failed.")]


class DisputedHand(Struct):
    table_id: str
    game: str
    label: str
    played_at: Annotated[datetime, Meta(description="The table's.")]
    for_money: bool
    hand: int
    scores: dict[Player, int]
    claims: list[OpenDispute]
    authors: list[Author]


@routes.post("/tables/<table>/audits", "viewer", status=202, example={})
def audit_table(call: Call, table: AtTable, body: AuditRequest) -> JobStarted:
    """Verify the chain, replay the table, compare the ledger, and examine a hand or each disputed one."""
    if body.hand and body.hand > table.present.numbering.hands:
        raise Refusal("invalid_request", message("table.no_such_hand", hand=body.hand))
    return JobStarted(call.submit(table.club, AuditTable(table.id, body.hand)))


@routes.post("/clubs/<club>/audits", "viewer", status=202)
def audit_club(call: Call, club: Club) -> JobStarted:
    """Audit every table of the club."""
    return JobStarted(call.submit(club, AuditClub()))


@routes.get("/clubs/<club>/disputes", "viewer")
def list_disputes(call: Call, club: Club, query: Paging) -> Page[DisputedHand]:
    """List the hands that are disputed and have had no ruling since."""
    disputed = history.disputed(call.db, club.id)
    # One whose game has been removed can be neither read nor ruled on.
    tables = summaries.among(call.db, [table for table, _ in disputed])
    readable = {table.id for table in tables if is_playable(table.opening)}
    rows = list(enumerate((hand for hand in disputed if hand[0] in readable), 1))[query.cursor :]
    return page(rows, query, lambda row: row[0], lambda row: _disputed(call, *row[1]))


@routes.post("/tables/<table>/what-if", "viewer", status=202, example={"rules": {}})
def what_if_at_table(call: Call, table: AtTable, body: OtherRules) -> JobStarted:
    """Score the table's finished hands again under other house rules. It changes nothing."""
    state = table.present.table
    rules = _options(call, table.club, state.game, body.preset, body.rules)
    read_rules(state.game, state.opening.rules, *rules)
    return JobStarted(call.submit(table.club, WhatIf((table.id,), rules)))


@routes.post("/clubs/<club>/what-if", "viewer", status=202, example={"game": A_TABLE["game"], "rules": {}})
def what_if_in_club(call: Call, club: Club, body: OtherRulesForAClub) -> JobStarted:
    """Score a period's tables of one game again under other house rules. It changes nothing."""
    game = game_in(call.db, club.id, body.game)
    rules = _options(call, club, game, body.preset, body.rules)
    read_rules(game, *rules)
    tables = summaries.of_club(call.db, club.id, game=body.game, since=body.since, until=body.until)
    return JobStarted(call.submit(club, WhatIf(tuple(table.id for table in reversed(tables)), rules)))


@routes.get("/jobs/<job>", "viewer")
def read_job(call: Call, job: Job) -> JobView:
    """Read a job's progress, and its result. It is kept for 30 days."""
    result = (call.is_viewer and job.viewers_result) or job.result
    return JobView(job.id, job.kind, job.status, round(job.progress, 3), result and msgspec.Raw(result))


def _options(
    call: Call, club: Club, game: AnyGame, preset: str | None, rules: dict[str, Any]
) -> tuple[dict[str, Any], ...]:
    saved = clubs.preset_rules(call.db, club.id, game.name, preset)
    return dict(preset_named(game, preset) if saved is None else saved), rules


def _disputed(call: Call, table: str, number: int) -> DisputedHand:
    stream, summary = log.find(call.db, table), summaries.find(call.db, table)
    assert stream and summary
    present = snapshots.present_of(call.db, stream)
    hand = history.hand(call.db, table, present, number)
    return DisputedHand(
        table,
        present.table.game.name,
        translated(summary.label),
        summary.played_at,
        bool(summary.opening.rate),
        number,
        hand.scores,
        open_disputes(hand),
        authors_in(call.db, table, hand),
    )
