from typing import Annotated

from msgspec import Meta

from events.clubs.log import Reinstatement, Withdrawal
from events.fields import Text, Value
from events.languages import message
from events.ledger.transfers import difference
from events.projections import balances, entries, summaries
from events.projections.withdrawals import Effect, goes_too, has_been_used, is_locked, owed_in_money
from events.recording.books import record_in_books
from events.refusal import Refusal
from events.store import sources
from service.http.call import AtTable, Call
from service.http.routes import Routes

routes = Routes("Tables")


class TakingBack(Value, frozen=True):
    reason: Text = ""
    confirm: Annotated[bool, Meta(description="Go ahead in spite of the preview's `warning`.")] = False


@routes.get("/tables/<table>/withdrawal", "viewer")
def preview_withdrawal(call: Call, table: AtTable) -> Effect:
    """Say what withdrawing a table would do."""
    table.stream.require_standing()
    effect = _effect(call, table)
    effect.money = difference({}, effect.money)
    paid = goes_too(0, entries.of_table(call.db, table.club.id, table.id))
    effect.warning = str(message("withdrawal.payments_go_too", paid=paid)) if paid else None
    return effect


@routes.post("/tables/<table>/withdrawal", "recorder", status=201, example={"reason": "opened twice"})
def withdraw_table(call: Call, table: AtTable, body: TakingBack) -> Effect:
    """Withdraw a table from the lists, the books and the statistics, with its payments. Its log stays.

    A recorder may withdraw only one at which nothing stands. Payments make it `needs_confirming`.
    """
    return _enter(call, table, Withdrawal(tables=(table.id,), reason=body.reason), body.confirm)


@routes.get("/tables/<table>/reinstatement", "viewer", heavy=True)
def preview_reinstatement(call: Call, table: AtTable) -> Effect:
    """Say what bringing back a withdrawn table would do."""
    if not table.stream.withdrawn:
        raise Refusal("wrong_phase", message("withdrawal.not_withdrawn"))
    effect = _effect(call, table)
    if _may_have_been_imported_again(call, table):
        effect.warning = str(message("withdrawal.may_count_twice"))
    return effect


@routes.post("/tables/<table>/reinstatement", "recorder", status=201, example={"reason": "the wrong one"})
def reinstate_table(call: Call, table: AtTable, body: TakingBack) -> Effect:
    """Bring back a withdrawn table, with its payments. Whoever could withdraw it may."""
    return _enter(call, table, Reinstatement(table.id, body.reason), body.confirm)


def _enter(call: Call, table: AtTable, event: Withdrawal | Reinstatement, confirm: bool) -> Effect:
    books = entries.locked_stream(call.db, table.club.id)
    effect = (preview_withdrawal if isinstance(event, Withdrawal) else preview_reinstatement)(call, table)
    call.require_unlocked(table.club, table.played_at(table.present.table.opening))
    if not call.is_owner and has_been_used(call.db, table.stream, table.timeline):
        raise Refusal("forbidden", message("withdrawal.takes_an_owner"))
    effect.require_heeded(confirm)
    record_in_books(call.db, books, [event], call.stamp)
    return effect


def _effect(call: Call, table: AtTable) -> Effect:
    """Of the table's being in the books."""
    played, booked = balances.played(call.db, table.id), entries.of_table(call.db, table.club.id, table.id)
    owed = owed_in_money(table.club, call.names, played, booked)
    money = {party: amount for party, amount in owed.items() if amount}
    return Effect(1, table.present.numbering.hands, money, is_locked(table.club, [played]), None)


def _may_have_been_imported_again(call: Call, table: AtTable) -> bool:
    own = summaries.find(call.db, table.id)
    assert own
    later = [
        row.id
        for row in summaries.of_club(call.db, table.club.id, game=own.opening.game)
        if row.serial > own.serial and row.opening.played_at == own.opening.played_at
    ]
    return bool(sources.among(call.db, table.club.id, later))
