"""A payer says that they have paid, and the payee answers."""

from collections.abc import Container
from datetime import datetime, timedelta
from typing import Annotated

from msgspec import Meta, Struct, field

from events import limits
from events.clubs.log import Event, Payment, Remittance, Reply, Reversal
from events.clubs.reckoning import unit_of
from events.clubs.remittances import Remitted, Status, as_payment, may_be_the_same
from events.fields import Account, Player, Text, Value
from events.languages import message
from events.ledger.transfers import HOUSE
from events.projections import balances, entries, remittances
from events.recording.books import record_in_books
from events.refusal import Refusal
from events.store import clubs, log
from events.store.clubs import Club
from events.store.database import new_id
from service.api.money.entering import Sum, TableId, entry_named, own_table
from service.api.money.payments import recorded_meanwhile, require_unpaid
from service.api.money.wording import in_a_sentence
from service.http.call import Call
from service.http.queries import Number, Page, Paging, page
from service.http.routes import Routes

routes = Routes("Money")


class NewRemittance(Value, frozen=True, kw_only=True):
    target: Account = field(name="to")
    amount: Annotated[Sum, Meta(description="In minor units.")]
    table: TableId | None = None
    reason: Text = ""
    books_version: Annotated[Number | None, Meta(description="As for a payment.")] = None


class NewAnswer(Value, frozen=True, kw_only=True):
    reply: Reply
    reason: Text = ""
    separate: Annotated[
        bool, Meta(description="Confirm it besides the payment that `already_paid` named.")
    ] = False


class RemittanceFilter(Paging, frozen=True, kw_only=True):
    player: Annotated[Account | None, Meta(description="As payer or payee.")] = None
    waiting: bool | None = None


class RemittanceView(Struct):
    id: str
    source: Player = field(name="from")
    target: Account = field(name="to")
    amount: int
    table: str | None
    reason: str
    recorded_at: datetime
    status: Status
    answered_at: datetime | None
    answer: Annotated[str, Meta(description="The reason that came with the latest answer.")]
    payment_id: Annotated[str | None, Meta(description="Once it is confirmed.")]


@routes.post("/clubs/<club>/remittances", "viewer", status=201, example={"to": "Ben", "amount": 150})
def remit(call: Call, club: Club, body: NewRemittance) -> RemittanceView:
    """Say that the token's player has paid. It moves no money until the payee confirms it.

    While one is waiting, the same again adds nothing, and another amount is `already_remitted`.
    """
    payer, table = call.require_player(), body.table
    if payer == body.target:
        raise Refusal("invalid_request", message("money.pays_themselves"))
    if table is not None:
        own_table(call, club, table).require_standing()
        if unit_of(balances.played(call.db, table)) != "money":
            raise Refusal("not_for_money", message("money.not_for_money"))
    event = Remittance(
        id=new_id("rm"), source=payer, target=body.target, amount=body.amount, table=table, reason=body.reason
    )
    books = entries.locked_stream(call.db, club.id)
    if twin := _waiting_twin(call, club, event):
        if (twin.event.amount, twin.event.table) == (event.amount, table):
            return _view(twin)
        raise _already_remitted(twin)
    if body.books_version is not None:
        require_unpaid(call, club, as_payment(event, "", table, None), body.books_version)
    most, yesterday = limits.REMITTANCES_IN_A_DAY, call.stamp.at - timedelta(days=1)
    if remittances.count_since(call.db, club.id, payer, yesterday) >= most:
        raise Refusal("too_many_remittances", message("money.too_many_remittances", most=most), most=most)
    books = record_in_books(call.db, books, [event], call.stamp)
    return _view(Remitted(books.version, event, call.stamp.at))


@routes.get("/clubs/<club>/remittances", "viewer")
def list_remittances(call: Call, club: Club, query: RemittanceFilter) -> Page[RemittanceView]:
    """List what players say that they have paid, the latest first."""
    rows = remittances.latest(
        call.db,
        club.id,
        party=call.names.ids_of(query.player) if query.player else None,
        is_waiting=query.waiting,
        before=query.cursor or log.LAST,
        limit=query.limit + 1,
    )
    return page(rows, query, lambda one: one.version, _view)


@routes.post(
    "/clubs/<club>/remittances/<remittance>/answers", "viewer", status=201, example={"reply": "confirm"}
)
def answer_remittance(call: Call, club: Club, remittance: str, body: NewAnswer) -> RemittanceView:
    """`confirm` or `decline` it as its payee or an owner, or `cancel` it as its payer.

    Confirming records the payment. If one between the same two has been recorded meanwhile, it is
    `already_paid`. `reopen` takes the payee's answer back, with any payment that it recorded.
    """
    club = clubs.held(call.db, club.id)
    books = entries.locked_stream(call.db, club.id)
    remitted = _named(call, club, remittance)
    who = call.names.current(remitted.event.source if body.reply == "cancel" else remitted.event.target)
    if not (call.player == who or call.is_owner):
        said = message("money.owners_answer" if who == HOUSE else "money.not_yours_to_answer", player=who)
        raise Refusal("forbidden", said, player=who)
    if remitted.is_changed_by(body.reply):
        record_in_books(call.db, books, _events(call, club, remitted, body), call.stamp)
    return _view(_named(call, club, remittance))


def waiting_for(
    call: Call, club: Club, table: str | None, parties: Container[Account]
) -> list[RemittanceView]:
    """Those that would pay a debt of the club's settlement, or of one table's."""
    found = remittances.latest(call.db, club.id, is_waiting=True, limit=limits.ITEMS_IN_A_LIST)
    return [
        _view(one)
        for one in found
        if table in (None, one.event.table)
        or (
            one.event.table is None
            and all(call.names.current(p) in parties for p in (one.event.source, one.event.target))
        )
    ]


def _events(call: Call, club: Club, remitted: Remitted, body: NewAnswer) -> list[Event]:
    if body.reply == "confirm":
        if not body.separate:
            _require_unrecorded(call, club, remitted)
        payment = as_payment(remitted.event, new_id("pm"), *_place(call, club, remitted))
        return [payment, remitted.answered("confirm", body.reason, payment.id)]
    undone = _reopening(call, club, remitted, body.reason) if body.reply == "reopen" else []
    return [*undone, remitted.answered(body.reply, body.reason)]


def _require_unrecorded(call: Call, club: Club, remitted: Remitted) -> None:
    for entry in entries.after(call.db, club.id, remitted.version):
        other = entry.event
        if entry.reversal or not isinstance(other, Payment):
            continue
        if may_be_the_same(remitted.event, other, call.names.current):
            raise Refusal("already_paid", recorded_meanwhile(other), payment_id=other.id, amount=other.amount)


def _place(call: Call, club: Club, remitted: Remitted) -> tuple[str | None, datetime | None]:
    """The money did change hands, so it counts in the club if its own place has since been shut."""
    table = remitted.event.table
    if table and not own_table(call, club, table).withdrawn:
        played = balances.played(call.db, table)
        if unit_of(played) == "money" and not club.is_locked(played.played_at):
            return table, None
    dated = call.stamp.at if club.is_locked(remitted.recorded_at) else remitted.recorded_at
    call.require_unlocked(club, dated)
    return None, club.local(dated)


def _reopening(call: Call, club: Club, remitted: Remitted, reason: str) -> list[Event]:
    if twin := _waiting_twin(call, club, remitted.event):
        raise _already_remitted(twin)
    answer = remitted.answer
    paid = entry_named(call, club, Payment, answer.payment) if answer and answer.payment else None
    if paid is None or paid.reversal:
        return []
    if answer and answer.by_payment and not call.is_owner:
        raise Refusal("forbidden", message("money.entered_by_a_recorder"))
    call.require_unlocked(club, paid.dated)
    return [Reversal(paid.event.id, reason)]


def _waiting_twin(call: Call, club: Club, event: Remittance) -> Remitted | None:
    waiting = remittances.waiting(call.db, club.id, call.names.ids_of(event.source))
    return next((one for one in waiting if may_be_the_same(event, one.event, call.names.current)), None)


def _already_remitted(twin: Remitted) -> Refusal:
    first = twin.event
    waits = message("money.another_is_waiting", payer=first.source, payee=in_a_sentence(first.target))
    return Refusal("already_remitted", waits, remittance_id=first.id, amount=first.amount)


def _named(call: Call, club: Club, remittance: str) -> Remitted:
    if found := remittances.find(call.db, club.id, remittance):
        return found
    raise Refusal("not_found", message("money.no_such.payment"))


def _view(remitted: Remitted) -> RemittanceView:
    event, answer = remitted.event, remitted.answer
    return RemittanceView(
        id=event.id,
        source=event.source,
        target=event.target,
        amount=event.amount,
        table=event.table,
        reason=event.reason,
        recorded_at=remitted.recorded_at,
        status=remitted.status,
        answered_at=remitted.answered_at,
        answer=answer.reason if answer else "",
        payment_id=answer.payment if answer else None,
    )
