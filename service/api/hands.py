from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import asdict

from events.languages import message
from events.projections import history
from events.refusal import Refusal
from events.store import codec, log
from events.table.hand import Hand
from events.table.log import Amendment, Correction
from events.table.phrases import worded_reason
from events.wire.reports import HandReport, SentAction, hand_report
from events.wire.revisions import Effect, revisions
from events.wire.views import hand_view
from service.api.authors import Author, Recorder, authors, authors_in
from service.http.call import AtTable, Call
from service.http.queries import Number, Page, Paging, page
from service.http.routes import Routes

routes = Routes("Hands")


class HandFilter(Paging, frozen=True, kw_only=True):
    after: Annotated[Number, Meta(description="Only hands that changed after this version.")] = 0
    first: Annotated[Number, Meta(description="Only hands from this number on.")] = 0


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
    changes: Annotated[list[ChangedAction], Meta(description="To this hand's actions, or to the opening.")]
    effect: Effect


class HandDetail(HandReport):
    view: dict[str, Any]
    history: list[CorrectionView]
    authors: list[Author]


@routes.get("/tables/<table>/hands", "viewer", etag=True)
def list_hands(call: Call, table: AtTable, query: HandFilter) -> Page[HandReport]:
    """List hands by number. With `after`, a page can follow a table by fetching only what changed."""
    passed = max(query.cursor, query.first - 1)
    hands = history.hands(
        call.db, table.id, table.present, after=passed, limit=query.limit + 1, changed_since=query.after
    )
    return page(hands, query, lambda hand: hand.number, lambda hand: _report(table, hand))


@routes.get("/tables/<table>/hands/<int:number>", "viewer", etag=True)
def read_hand(call: Call, table: AtTable, number: int) -> HandDetail:
    """Read one hand, with who corrected what in it, when and why."""
    hand = numbered(table, number)
    return HandDetail(
        **asdict(_report(table, hand)),
        view=hand_view(table.seen, hand),
        history=list(_corrections(table, hand)) if hand.revised.latest else [],
        authors=authors_in(call.db, table.id, hand),
    )


def _report(table: AtTable, hand: Hand) -> HandReport:
    report = hand_report(table.seen, hand)
    report.played_at = report.played_at and table.club.dated(report.played_at)
    return report


def numbered(table: AtTable, number: int) -> Hand:
    if not 0 < number <= table.present.numbering.hands:
        raise Refusal("not_found", message("table.no_such_hand", hand=number))
    return history.hand(table.call.db, table.id, table.present, number)


def _corrections(table: AtTable, hand: Hand) -> Iterator[CorrectionView]:
    links = log.read(table.call.db, table.id)
    made = list(revisions(codec.filed(links), hand.number))
    by = authors(table.call.db, table.id, [one.correction.slot for one in made])
    for correction, amendments, effect in made:
        yield CorrectionView(
            action=correction.slot,
            by=by[correction.slot],
            at=links[correction.slot].recorded_at,
            reason=reason_for(table, correction),
            undoes=correction.undoes,
            changes=changes_in(table, amendments),
            effect=effect,
        )


def changes_in(table: AtTable, amendments: Iterable[Amendment]) -> list[ChangedAction]:
    return [ChangedAction(one.slot, one.was, one.now) for one in amendments if not table.is_secret(one.slot)]


def reason_for(table: AtTable, correction: Correction) -> str:
    """One such as "Ben had the King" tells as much as the cards would."""
    is_secret = any(table.is_secret(one.slot) for one in correction.amendments)
    return "" if is_secret else worded_reason(correction.action.reason)
