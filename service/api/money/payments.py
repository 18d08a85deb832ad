from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import asdict, replace

from events.clubs.log import Answer, Entry, Payment, Reversal, Unit
from events.clubs.reckoning import Amounts, Played, reckon, summed, unit_of
from events.clubs.remittances import may_be_the_same
from events.fields import Account, Text, Value
from events.languages import Message, message, one_after_another
from events.projections import balances, entries, remittances, totals
from events.recording.books import record_in_books
from events.refusal import Refusal
from events.store.clubs import Club
from events.store.database import new_id
from service.api.money.entering import (
    Dated,
    EntryFilter,
    NewReversal,
    ReversalView,
    Sum,
    TableId,
    entry_named,
    listed,
    place_in_the_books,
    reversal_view,
    reversed_entry,
)
from service.api.money.wording import in_a_sentence
from service.http.call import Call
from service.http.queries import Number, Page
from service.http.routes import Routes

routes = Routes("Money")


class NewPayment(Value, frozen=True, kw_only=True):
    source: Account = field(name="from")
    target: Account = field(name="to")
    amount: Annotated[
        Sum, Meta(description="In minor units; for a table with no rate, in its points or chips.")
    ]
    table: TableId | None = None
    dated: Dated = None
    reason: Text = ""
    books_version: Annotated[
        Number | None, Meta(description="That of the settlement which asked for it.")
    ] = None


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


class RecordedPayment(PaymentView):
    overpaid: Annotated[
        int, Meta(description="How much of it the payer did not owe, at its table or else in the club.")
    ] = 0


@routes.post(
    "/clubs/<club>/payments", "recorder", status=201, example={"from": "Ben", "to": "Ann", "amount": 150}
)
def record_payment(call: Call, club: Club, body: NewPayment) -> RecordedPayment:
    """Record that one has paid another, in whole or in part. Either may be the `house`.

    With a `table` it counts towards that table's settlement, and is in that settlement's `unit`.
    With `books_version` it is refused as `already_paid` if somebody has marked the same debt paid since.
    Without, it is stored, and `overpaid` shows a debt that has been paid twice or a misplaced decimal point.
    It confirms a remittance that is waiting for the same payment.
    """
    if body.source == body.target:
        raise Refusal("invalid_request", message("money.pays_themselves"))
    table, dated = place_in_the_books(call, club, body.table, body.dated)
    payment = Payment(
        id=new_id("pm"),
        source=body.source,
        target=body.target,
        amount=body.amount,
        unit=unit_of(table) if table else "money",
        table=body.table,
        dated=dated,
        reason=body.reason,
    )
    stream = entries.locked_stream(call.db, club.id)
    if body.books_version is not None:
        require_unpaid(call, club, payment, body.books_version)
    debt = max(-_owed(call, club, table).get(payment.source, 0), 0)
    record_in_books(call.db, stream, [payment, *_answers(call, club, payment)], call.stamp)
    view = payment_view(entry_named(call, club, Payment, payment.id))
    return RecordedPayment(**asdict(view), overpaid=max(payment.amount - debt, 0))


@routes.get("/clubs/<club>/payments", "viewer")
def list_payments(call: Call, club: Club, query: EntryFilter) -> Page[PaymentView]:
    """List the club's payments, or one table's, the latest first. Reversed ones stay in the list."""
    return listed(call, club, Payment, query, query.table, payment_view)


@routes.post("/clubs/<club>/payments/<payment>/reversal", "owner", status=201, example={"reason": "a slip"})
def reverse_payment(call: Call, club: Club, payment: str, body: NewReversal) -> PaymentView:
    """Take back a payment, so that the amount is owed again. A second time is `already_reversed`."""
    return payment_view(reversed_entry(call, club, Payment, Reversal(payment, body.reason)))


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


def _answers(call: Call, club: Club, payment: Payment) -> list[Answer]:
    """Or the payee's confirming it would record it again."""
    for one in remittances.waiting(call.db, club.id, call.names.ids_of(payment.source)):
        if one.event.amount == payment.amount and may_be_the_same(one.event, payment, call.names.current):
            return [replace(one.answered("confirm", payment=payment.id), by_payment=True)]
    return []


def _owed(call: Call, club: Club, table: Played | None) -> Amounts:
    """Under the lock of the books, so it can miss only a hand that is recorded at this very moment."""
    if table is None:
        return totals.of_club(call.db, club, call.names).balances
    reckoning = reckon(table, entries.of_table(call.db, club.id, table.id), club.decimals, call.names.current)
    return summed([reckoning.owed, balances.cleared_by_the_club(call.db, club, call.names, table, reckoning)])


def require_unpaid(call: Call, club: Club, payment: Payment, since: int) -> None:
    for entry in entries.after(call.db, club.id, since):
        if isinstance(other := entry.event, Payment) and not entry.reversal and payment.may_repeat(other):
            said = one_after_another([recorded_meanwhile(other), message("money.look_at_what_is_owed")])
            raise Refusal("already_paid", said, payment_id=other.id)


def recorded_meanwhile(payment: Payment) -> Message:
    payer, payee = in_a_sentence(payment.source), in_a_sentence(payment.target)
    return message("money.recorded_meanwhile", payer=payer, payee=payee)
