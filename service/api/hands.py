from collections.abc import Iterator
from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from events.fields import Player
from events.projections import history
from events.refusal import Refusal
from events.store import codec, log, tokens
from events.store.tokens import Role
from events.table.hand import Hand
from events.table.log import Correction
from events.wire.reports import HandReport, SentAction, hand_report
from events.wire.views import hand_view
from service.http.call import AtTable, Call
from service.http.queries import Number, Page, Paging, page
from service.http.routes import Routes

routes = Routes("Hands")


class HandFilter(Paging, frozen=True, kw_only=True):
    after: Annotated[Number, Meta(description="Only hands that changed after this version.")] = 0


class Recorder(Struct):
    token_id: str
    role: Role
    player: Player | None


class ChangedAction(Struct):
    action: int
    was: tuple[SentAction, ...]
    now: tuple[SentAction, ...]


class CorrectionView(Struct):
    action: Annotated[int, Meta(description="The correction's own number, which `undo` takes.")]
    by: Recorder
    at: datetime
    reason: str
    undoes: int | None
    changes: Annotated[
        list[ChangedAction], Meta(description="They may lie in an earlier hand that led to this.")
    ]


class HandDetail(HandReport):
    view: dict[str, Any]
    history: list[CorrectionView]


@routes.get("/tables/<table>/hands", "viewer", etag=True)
def list_hands(call: Call, table: AtTable, query: HandFilter) -> Page[HandReport]:
    """List hands by number. With `after`, a page can follow a table by fetching only what changed."""
    hands = history.hands(
        call.db, table.id, table.head, after=query.cursor, limit=query.limit + 1, changed_since=query.after
    )
    return page(hands, query, lambda hand: hand.number, lambda hand: hand_report(table.seen, hand))


@routes.get("/tables/<table>/hands/<int:number>", "viewer", etag=True)
def read_hand(call: Call, table: AtTable, number: int) -> HandDetail:
    """Read one hand, with who corrected what in it, when and why."""
    hand = numbered(table, number)
    return HandDetail(
        **asdict(hand_report(table.seen, hand)),
        view=hand_view(table.seen, hand),
        history=list(_corrections(table, hand)),
    )


def numbered(table: AtTable, number: int) -> Hand:
    if hand := table.timeline.hand(number) if number <= table.head.marks.hands else None:
        return hand
    raise Refusal("not_found", f"There is no hand {number}.")


def _corrections(table: AtTable, hand: Hand) -> Iterator[CorrectionView]:
    db = table.call.db
    links = [link for slot in hand.corrections for link in log.read(db, table.id, slot, slot + 1)]
    known = tokens.by_id(db, {link.recorder for link in links})
    for link in links:
        event = codec.decoded(table.head.table.game, link)
        if not isinstance(event, Correction):
            continue
        token = known.get(link.recorder)
        by = (
            Recorder(link.recorder, token.role, token.player)
            if token
            else Recorder(link.recorder, "owner", None)
        )
        changes = [
            ChangedAction(change.slot, change.was, change.now)
            for change in event.amendments
            if not table.is_secret(change.slot)
        ]
        # A reason such as "Ben had the King" tells as much as the cards would.
        reason = event.action.reason if len(changes) == len(event.amendments) else ""
        yield CorrectionView(event.slot, by, link.recorded_at, reason, event.undoes, changes)
