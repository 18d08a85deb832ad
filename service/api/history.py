from collections.abc import Iterator
from datetime import datetime
from itertools import takewhile
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from events.fields import Player
from events.games.actions import Action, Join, Opener
from events.languages import message
from events.projections import history, ledger
from events.store import codec, log
from events.store.chain import Link
from events.store.receipts import ExportedLog, ExportedPlayer, exported
from events.table.actions import Change, Correct, Open, as_recorded
from events.table.concealment import seen_action
from events.table.log import Opening
from events.table.phrases import narrated, worded
from events.table.slots import Slot
from events.wire.documents import encoded
from events.wire.records import Record
from events.wire.reports import SentAction
from service.api.authors import Recorder, authors
from service.api.hands import ChangedAction, changes_in, reason_for
from service.http.call import AtTable, Call, Download
from service.http.queries import Number, Page, Paging, page
from service.http.routes import Routes

routes = Routes("History")


class After(Paging, frozen=True, kw_only=True):
    after: Number = 0


class EventView(Struct):
    version: int
    type: str
    recorded_at: datetime
    recorder: Annotated[str, Meta(description="The id of the token that entered it, or `admin`.")]
    data: Annotated[dict[str, Any], Meta(description="Its stored body, with names for ids.")]
    hash: Annotated[str | None, Meta(description="Null for a viewer, until the hand's cards are public.")]


class SlotView(Struct):
    number: int
    entered_at: datetime | None
    hand: int | None
    actions: Annotated[list[SentAction], Meta(description="What the number stands for now.")]
    text: Annotated[str, Meta(description="In words, for what is no move in a hand.")]
    corrects: Annotated[list[int], Meta(description="If it is a correction, the numbers that it changed.")]
    findings: list[str]
    by: Recorder
    reason: Annotated[str, Meta(description="Of a correction.")]
    changes: Annotated[list[ChangedAction], Meta(description="What a correction changed, and from what.")]
    undoes: Annotated[int | None, Meta(description="If it is an undo, the number that it took back.")]


class LedgerLine(Struct):
    number: int
    source: Player = field(name="from")
    target: Player = field(name="to")
    amount: int
    reason: str
    code: str
    hand: int | None
    version: int
    reverses: Annotated[int | None, Meta(description="The number of the line that this one takes back.")]


@routes.get("/tables/<table>/events", "viewer", etag=True)
def list_events(call: Call, table: AtTable, query: After) -> Page[EventView]:
    """List the events of a table's log, after the version `after`."""
    after = max(query.after, query.cursor)
    links = log.read(call.db, table.id, after, after + query.limit + 1)
    return page(links, query, lambda link: link.version, lambda link: event_view(table, link))


@routes.get("/tables/<table>/actions", "viewer", etag=True)
def list_actions(call: Call, table: AtTable, query: After) -> Page[SlotView]:
    """List the actions as they stand after corrections, after the number `after`."""
    slots = history.slots(call.db, table.id, table.present, max(query.after, query.cursor), query.limit + 1)
    by = authors(call.db, table.id, [slot.number for slot in slots])
    return page(slots, query, lambda slot: slot.number, lambda slot: _slot_view(table, slot, by[slot.number]))


@routes.get("/tables/<table>/ledger", "viewer", etag=True)
def list_ledger(call: Call, table: AtTable, query: Paging) -> Page[LedgerLine]:
    """List every transfer, and every reversal of one."""
    rows = ledger.read(call.db, table.id, query.cursor, query.limit + 1)
    return page(rows, query, lambda row: row.entry.number, lambda row: ledger_line(table, row))


@routes.get("/tables/<table>/record", "viewer", etag=True, heavy=True)
def read_record(call: Call, table: AtTable) -> Record:
    """Export the table as a record, corrections included, which `replay` and imports read."""
    links = log.read(call.db, table.id)
    opening, game = codec.opening_in(links[0]), table.present.table.game
    actions: list[Action] = []
    for link in takewhile(lambda link: not table.is_secret(link.version - 1), links[1:]):
        action = as_recorded(codec.decoded(game, link).action)
        actions.append(action if opening.played_at else _timed(action, link.version - 1, links))
    for slot in history.slots(call.db, table.id, table.present, len(actions)):
        actions += _actions_in(table, slot)
    # Two who have since been merged may both have sat here, if one of them was taken back.
    call.names = call.names.kept_apart(
        table.present.table.position.seats.everyone, _ever_seated(opening, actions)
    )
    return Record(
        game=opening.game,
        players=opening.players,
        rules=opening.rules,
        rate=opening.rate,
        stake=opening.stake,
        definition=opening.definition,
        played_at=opening.played_at and table.club.dated(opening.played_at),
        actions=tuple(actions),
    )


@routes.get("/tables/<table>/log", "viewer")
def export_log(call: Call, table: AtTable) -> ExportedLog | Download:
    """Export the log with its hashes, for `casekeeper verify`. A viewer's stops before an unfinished hand."""
    links = takewhile(lambda link: not table.is_secret(link.version - 1), log.read(call.db, table.id))
    players = [
        ExportedPlayer(id_, call.names.name(id_)) for id_ in table.present.table.position.seats.everyone
    ]
    events = [exported(link) for link in links]
    content = encoded(ExportedLog(1, table.id, players, events, table.stream.version - len(events)))
    return Download(msgspec.json.format(content, indent=1), "application/json", f"{table.id}.log.json")


def ledger_line(table: AtTable, row: ledger.Row) -> LedgerLine:
    entry, transfer = row.entry, row.entry.transfer
    reason = worded(table.present.table.game, transfer.reason)
    return LedgerLine(
        number=entry.number,
        source=transfer.source,
        target=transfer.target,
        amount=transfer.amount,
        reason=str(message("working.taken_back", reason=reason)) if entry.reverses else reason,
        code=transfer.reason.code,
        hand=entry.hand,
        version=row.version,
        reverses=entry.reverses,
    )


def _ever_seated(opening: Opening, actions: list[Action]) -> Iterator[Player]:
    yield from opening.players
    for action in actions:
        changes = action.changes if isinstance(action, Correct) else ()
        for one in (action, *(inner for change in changes for inner in change.actions)):
            if isinstance(one, Join | Open):
                yield from [one.player] if isinstance(one, Join) else one.players or ()


def _timed(action: Action, slot: int, links: list[Link]) -> Action:
    """Whoever reads a record should get its times of play, not those of their own reading."""
    if isinstance(action, Correct):
        changes = (
            Change(change.action, tuple(_timed(inner, change.action, links) for inner in change.actions))
            for change in action.changes
        )
        return replace(action, changes=tuple(changes))
    if isinstance(action, Opener) and not action.played_at:
        return replace(action, played_at=links[slot].recorded_at)
    return action


def event_view(table: AtTable, link: Link) -> EventView:
    if table.is_secret(slot := link.version - 1):
        action = codec.decoded(table.present.table.game, link).action
        seen = seen_action(table.present.table, action)
        data = {"slot": slot, "action": seen} if seen else {"slot": slot}
        return EventView(link.version, link.type, link.recorded_at, link.recorder, data, None)
    return stored_view(link)


def stored_view(link: Link) -> EventView:
    data = msgspec.json.decode(codec.current_body(link))
    return EventView(link.version, link.type, link.recorded_at, link.recorder, data, link.hash.hex())


def _actions_in(table: AtTable, slot: Slot) -> list[Action]:
    actions = list(slot.actions)
    if not table.is_secret(slot.number):
        return actions
    return [seen for action in actions if (seen := seen_action(table.present.table, action))]


def _slot_view(table: AtTable, slot: Slot, by: Recorder) -> SlotView:
    correction = slot.correction
    amendments = correction.amendments if correction else ()
    aside = [step for step in slot.steps if not step.is_move]
    findings = [finding for step in aside if step.hand is None for finding in step.outcome.findings]
    return SlotView(
        number=slot.number,
        entered_at=slot.entered_at,
        hand=next((step.hand for step in slot.steps if step.hand), None),
        actions=_actions_in(table, slot),
        text=" ".join(str(narrated(step.action)) for step in aside),
        corrects=[amendment.slot for amendment in amendments],
        findings=[worded(table.present.table.game, finding.detail) for finding in findings],
        by=by,
        reason=reason_for(table, correction) if correction else "",
        changes=changes_in(table, amendments),
        undoes=slot.undoes,
    )
