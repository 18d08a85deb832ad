import re
from collections import Counter
from contextlib import suppress
from typing import Annotated, Any

from flask import request
from msgspec import Meta, Struct

from events import limits
from events.clubs.reckoning import played, reckon
from events.fields import Player
from events.games.robot import Next
from events.languages import message
from events.projections import entries, history
from events.recording.tables import Recording
from events.refusal import Refusal
from events.shapes import read
from events.table.actions import Dispute, Evidence
from events.table.log import Correction, Step
from events.table.permissions import require_disputes_kept
from events.table.state import Table
from events.wire.expectations import Expectation, require_met
from events.wire.records import read_action
from events.wire.reports import HandReport, hand_report
from service.api.tables import Receipt, receipt_of
from service.http.call import AtTable, Call
from service.http.routes import Routes
from service.http.scorers import require_in_play
from workers.audits import AuditTable

routes = Routes("Tables")

Submission = Annotated[Any, Meta(extra_json_schema={"x-kind": "submission"})]


class Recorded(Struct):
    version: int
    actions: Annotated[list[int], Meta(description="The number of each accepted action.")]
    balances: dict[Player, int]
    next: Next
    open_hand: Annotated[int | None, Meta(description="The number of the hand that is now open.")]
    audit_ids: Annotated[list[str], Meta(description="The jobs that disputes have started.")]
    receipt: Receipt | None


class Money(Struct):
    """What each has won at the table, in minor units. While it has no rate, nobody has won any."""

    before: dict[Player, int]
    after: dict[Player, int]


class Preview(Struct):
    balances: dict[Player, int]
    money: Money
    next: Next
    winners: tuple[Player, ...]
    hands: Annotated[list[HandReport], Meta(description="Those that the actions would end or change.")]


_EXAMPLE = {"type": "adjust", "amounts": {"Ann": -2, "Ben": 2}, "reason": "misdeal"}


@routes.post(
    "/tables/<table>/actions",
    "viewer",
    status=201,
    headers=("If-Match",),
    reply_headers=("ETag",),
    example=_EXAMPLE,
)
def record_actions(call: Call, table: AtTable, body: Submission) -> Recorded:
    """Record one action, or `{"actions": [...]}`, all or nothing.

    A viewer may only `dispute`, and only an owner may make or change a ruling.
    """
    recording, events = _decided(table, body)
    stream, present = recording.save(), recording.timeline.present
    call.etag = table.etag(stream.version)
    return Recorded(
        version=stream.version,
        actions=[event.slot for event in events],
        balances=present.table.player_balances,
        next=table.as_seen(present.table).next,
        open_hand=present.table.hand.number if present.table.hand else None,
        audit_ids=[call.submit(table.club, AuditTable(table.id, hand)) for hand in _disputed(events)],
        receipt=receipt_of(call, stream, present),
    )


@routes.post(
    "/tables/<table>/preview", "recorder", stores_nothing=True, headers=("If-Match",), example=_EXAMPLE
)
def preview_actions(call: Call, table: AtTable, body: Submission) -> Preview:
    """Say what actions would do, storing nothing."""
    after = _decided(table, body)[0].timeline
    hands = [after.hand(row.number) for row in history.rows_of(after, changed_since=table.stream.version)]
    return Preview(
        balances=after.table.player_balances,
        money=_money(table, after.table),
        next=after.table.next,
        winners=after.table.winners,
        hands=[hand_report(after.table, hand) for hand in hands if hand],
    )


def _money(table: AtTable, after: Table) -> Money:
    call, club, states = table.call, table.club, (table.present.table, after)
    paid = entries.of_table(call.db, club.id, table.id) if any(one.opening.rate for one in states) else []
    reckonings = (
        reckon(played(table.id, call.stamp.at, one), paid, club.decimals, call.names.current)
        for one in states
    )
    return Money(*(one.won if one.unit == "money" else {} for one in reckonings))


def _decided(table: AtTable, body: Any) -> tuple[Recording, list[Step | Correction]]:
    call, sent = table.call, _batch(body)
    # Before reading them, so that no refusal can tell a viewer about the cards.
    if call.is_viewer and not all(isinstance(one, dict) and one.get("type") == "dispute" for one in sent):
        raise Refusal("forbidden", message("asking.viewer_disputes"))
    if call.caller.table:
        require_in_play(call.db, table.id)
    _require_current(table.stream.version)
    _require_expected_hand(table, body)
    recording, events = Recording(call.db, table.stream, table.present, call.stamp), []
    for place, one in enumerate(sent, 1):
        try:
            events.append(_recorded(call, recording, one))
            require_disputes_kept(events[-1])
        except Refusal as refusal:
            raise refusal.at(place) from None
    if table.club.locked_through and not all(isinstance(e.action, Dispute | Evidence) for e in events):
        for state in (table.present.table, recording.timeline.table):
            call.require_unlocked(table.club, table.played_at(state.opening))
    return recording, events


def _recorded(call: Call, recording: Recording, sent: Any) -> Step | Correction:
    """After a merge, one name may have had two seats. It means the present one, or else the one that fits."""
    game, seats = recording.timeline.table.game, recording.timeline.table.position.seats

    def record(*preferred: Player) -> Step | Correction:
        resolve = call.names.at_a_table((*seats.everyone, *seats.seated, *preferred))
        return recording.record(read_action(game, sent, resolve), may_rule=call.is_owner)

    try:
        return record()
    except Refusal:
        # Only what reaches into the past can concern a seat that has been given up.
        if isinstance(sent, dict) and sent.get("type") in ("correct", "evidence", "ruling"):
            people = Counter(map(call.names.current, seats.everyone))
            for seat in (seat for seat in seats.everyone if people[call.names.current(seat)] > 1):
                with suppress(Refusal):
                    return record(seat)
        raise


def _is_batch(body: Any) -> bool:
    return isinstance(body, dict) and body.keys() - {"open_hand"} == {"actions"}


def _batch(body: Any) -> list[Any]:
    if not _is_batch(body):
        return [body]
    if not (isinstance(body["actions"], list) and 0 < len(body["actions"]) <= limits.ACTIONS_IN_A_BATCH):
        raise Refusal("invalid_request", message("asking.batch", most=limits.ACTIONS_IN_A_BATCH))
    return body["actions"]


def _require_current(version: int) -> None:
    """If-Match may be an ETag or a bare version; only the version is compared."""
    sent = request.headers.get("If-Match", "*").strip()
    if sent != "*" and str(version) not in re.findall(r'(?:^|,)\s*(?:W/)?"?(\d+)(?=[-",]|$)', sent):
        raise Refusal("stale_version", message("table.moved_on"), version=version)


def _require_expected_hand(table: AtTable, body: Any) -> None:
    if _is_batch(body) and "open_hand" in body:
        now, sent = table.present.table, {"open_hand": body["open_hand"]}
        resolve = table.call.names.at_a_table((*now.position.seats.everyone, *now.position.seats.seated))
        require_met(now, read(Expectation, sent, code="invalid_request", resolve=resolve))


def _disputed(events: list[Step | Correction]) -> list[int]:
    return list(dict.fromkeys(event.action.hand for event in events if isinstance(event.action, Dispute)))
