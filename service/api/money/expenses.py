from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from events.clubs.log import Entry, Expense, Reversal
from events.clubs.reckoning import summed
from events.fields import Account, Player, Text, Value
from events.languages import message
from events.ledger.transfers import shares
from events.projections import entries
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
from service.http.call import Call
from service.http.queries import Page
from service.http.routes import Routes

routes = Routes("Money")


class NewExpense(Value, frozen=True, kw_only=True):
    paid_by: Account
    amount: Annotated[Sum, Meta(description="In minor units.")]
    among: Annotated[tuple[Player, ...], Meta(min_length=1, description="Odd units go to the first.")]
    table: TableId | None = None
    dated: Dated = None
    reason: Text = ""


class ExpenseView(Struct):
    id: str
    paid_by: Account
    amount: int
    shares: dict[Player, int]
    table: str | None
    dated: datetime
    reason: str
    recorded_at: datetime
    recorder: str
    reversal: ReversalView | None


_EXAMPLE = {"paid_by": "Ann", "amount": 2400, "among": ["Ann", "Ben", "Cy"], "reason": "pizza"}


@routes.post("/clubs/<club>/expenses", "recorder", status=201, example=_EXAMPLE)
def record_expense(call: Call, club: Club, body: NewExpense) -> ExpenseView:
    """Share out what one has paid for several, such as the food.

    With a `table` that is played for money, it goes into that table's settlement as well as the club's.
    """
    if len(set(body.among)) < len(body.among):
        raise Refusal("invalid_request", message("money.shares_twice"))
    _, dated = place_in_the_books(call, club, body.table, body.dated)
    expense = Expense(
        id=new_id("ex"),
        paid_by=body.paid_by,
        shares=shares(body.amount, body.among),
        table=body.table,
        dated=dated,
        reason=body.reason,
    )
    record_in_books(call.db, entries.locked_stream(call.db, club.id), [expense], call.stamp)
    return expense_view(call, entry_named(call, club, Expense, expense.id))


@routes.get("/clubs/<club>/expenses", "viewer")
def list_expenses(call: Call, club: Club, query: EntryFilter) -> Page[ExpenseView]:
    """List the club's shared expenses, or one table's, the latest first."""
    return listed(call, club, Expense, query, query.table, lambda entry: expense_view(call, entry))


@routes.post("/clubs/<club>/expenses/<expense>/reversal", "owner", status=201, example={"reason": "a slip"})
def reverse_expense(call: Call, club: Club, expense: str, body: NewReversal) -> ExpenseView:
    """Take back a shared expense. A second time is `already_reversed`."""
    return expense_view(call, reversed_entry(call, club, Expense, Reversal(expense, body.reason)))


def expense_view(call: Call, entry: Entry) -> ExpenseView:
    expense = entry.event
    assert isinstance(expense, Expense)
    return ExpenseView(
        id=expense.id,
        paid_by=expense.paid_by,
        amount=sum(expense.shares.values()),
        shares=summed([expense.shares], call.names.current),
        table=expense.table,
        dated=entry.dated,
        reason=expense.reason,
        recorded_at=entry.recorded_at,
        recorder=entry.recorder,
        reversal=reversal_view(entry),
    )
