from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field

from events.clubs.log import Entry, Event, Payment, Reversal, Unit
from events.clubs.reckoning import unit_of
from events.fields import Account, Text, Time, Value
from events.projections import balances, entries
from events.refusal import Refusal
from events.store import log
from events.store.clubs import Club
from events.store.database import new_id
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("Money")

# Any JSON reader holds this exactly. A larger debt takes several payments.
LARGEST_SUM = 10**15

Sum = Annotated[int, Meta(ge=1, le=LARGEST_SUM)]
TableId = Annotated[str, Meta(max_length=40)]


class NewPayment(Value, frozen=True, kw_only=True):
    source: Account = field(name="from")
    target: Account = field(name="to")
    amount: Annotated[
        Sum, Meta(description="In minor units; for a table with no rate, in its points or chips.")
    ]
    table: TableId | None = None
    dated: Annotated[Time | None, Meta(description="Now by default. A table's payments take its date.")] = (
        None
    )
    reason: Text = ""


class NewReversal(Value, frozen=True):
    reason: Text = ""


class PaymentFilter(Paging, frozen=True, kw_only=True):
    table: TableId | None = None


class ReversalView(Struct):
    recorded_at: datetime
    reason: str


class PaymentView(Struct):
    id: str
    source: Account = field(name="from")
    target: Account = field(name="to")
    amount: int
    unit: Unit
    table: str | None
    dated: datetime
    reason: str
    recorded_at: datetime
    recorder: Annotated[str, Meta(description="The id of the token that entered it, or `admin`.")]
    reversal: ReversalView | None


@routes.post(
    "/clubs/<club>/payments", "recorder", status=201, example={"from": "Ben", "to": "Ann", "amount": 150}
)
def record_payment(call: Call, club: Club, body: NewPayment) -> PaymentView:
    """Record that one has paid another, in whole or in part. Either may be the `house`.

    With a `table` it counts towards that table's settlement, and is in that settlement's `unit`.
    """
    if body.source == body.target:
        raise Refusal("invalid_request", "`from` and `to` must differ.")
    if body.table is not None and body.dated:
        raise Refusal(
            "invalid_request", "A payment for a `table` takes that table's date: leave out `dated`."
        )
    table = None if body.table is None else balances.played(call.db, _own_table(call, club, body.table))
    dated = table.played_at if table else body.dated or call.stamp.at
    call.require_unlocked(club, dated)
    payment = Payment(
        id=new_id("pm"),
        source=body.source,
        target=body.target,
        amount=body.amount,
        unit=unit_of(table) if table else "money",
        table=body.table,
        dated=None if table else dated,
        reason=body.reason,
    )
    entries.record(call.db, entries.locked_stream(call.db, club.id), [payment], call.stamp)
    return payment_view(entry_named(call, club, Payment, payment.id))


@routes.get("/clubs/<club>/payments", "viewer")
def list_payments(call: Call, club: Club, query: PaymentFilter) -> Page[PaymentView]:
    """List the club's payments, or one table's, the latest first. Reversed ones stay in the list."""
    table = query.table and _own_table(call, club, query.table)
    before = query.cursor or log.LAST
    rows = entries.latest(call.db, club.id, Payment, table=table, before=before, limit=query.limit + 1)
    return page(rows, query, lambda entry: entry.version, payment_view)


@routes.post("/clubs/<club>/payments/<payment>/reversal", "owner", status=201, example={"reason": "a slip"})
def reverse_payment(call: Call, club: Club, payment: str, body: NewReversal) -> PaymentView:
    """Take back a payment, so that the amount is owed again. A second time is `already_reversed`."""
    return payment_view(reversed_entry(call, club, Payment, Reversal(payment, body.reason)))


def reversed_entry(call: Call, club: Club, kind: type[Event], reversal: Reversal) -> Entry:
    stream = entries.locked_stream(call.db, club.id)
    if entry_named(call, club, kind, reversal.of).reversal:
        raise Refusal("already_reversed", f"This {kind.__name__.lower()} has already been reversed.")
    entries.record(call.db, stream, [reversal], call.stamp)
    return entry_named(call, club, kind, reversal.of)


def entry_named(call: Call, club: Club, kind: type[Event], entry_id: str) -> Entry:
    entry = entries.find(call.db, club.id, entry_id)
    if entry is None or not isinstance(entry.event, kind):
        raise Refusal("not_found", f"There is no such {kind.__name__.lower()}.")
    return entry


def reversal_view(entry: Entry) -> ReversalView | None:
    return (
        ReversalView(entry.reversed_at, entry.reversal.reason)
        if entry.reversal and entry.reversed_at
        else None
    )


def payment_view(entry: Entry) -> PaymentView:
    payment = entry.event
    assert isinstance(payment, Payment)
    return PaymentView(
        id=payment.id,
        source=payment.source,
        target=payment.target,
        amount=payment.amount,
        unit=payment.unit,
        table=payment.table,
        dated=entry.dated,
        reason=payment.reason,
        recorded_at=entry.recorded_at,
        recorder=entry.recorder,
        reversal=reversal_view(entry),
    )


def _own_table(call: Call, club: Club, table: str) -> str:
    stream = log.find(call.db, table)
    if stream is None or stream.club_id != club.id or stream.id == club.id:
        raise Refusal("not_found", "There is no such table.")
    return stream.id
