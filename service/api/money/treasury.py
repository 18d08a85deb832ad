"""Closing a season: postings with the house, and the lock."""

from datetime import datetime
from itertools import takewhile
from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.clubs.currencies import Money
from events.clubs.log import Entry, Lock, Posting, PostingKind, Reversal
from events.fields import Day, Player, Text, Time, Value
from events.languages import message
from events.projections import balances, entries
from events.recording.books import record_in_books
from events.refusal import Refusal
from events.store import clubs, players
from events.store.clubs import Club
from events.store.database import new_id
from events.store.log import Stream
from service.api.money.entering import (
    NewReversal,
    ReversalView,
    Sum,
    entry_named,
    listed,
    reversal_view,
    reversed_entry,
)
from service.http.call import Call
from service.http.queries import Page, Paging
from service.http.routes import Routes

routes = Routes("Money")


class NewPosting(Value, frozen=True, kw_only=True):
    kind: Literal["dues", "prize", "write_off"]
    player: Player
    amount: Annotated[Sum, Meta(description="In minor units.")]
    dated: Annotated[Time | None, Meta(description="Now by default.")] = None
    reason: Text = ""


class NewDues(Value, frozen=True, kw_only=True):
    amount: Annotated[Sum, Meta(description="For each player, in minor units.")]
    players: Annotated[
        Annotated[tuple[Player, ...], Meta(min_length=1)] | None,
        Meta(description="By default, everybody who has not been anonymised."),
    ] = None
    dated: Annotated[Time | None, Meta(description="Now by default.")] = None
    reason: Text = ""


class PostingView(Struct):
    id: str
    kind: PostingKind
    player: Player
    amount: int
    change: Annotated[int, Meta(description="To what the player is owed. The house has the opposite.")]
    dated: datetime
    reason: str
    recorded_at: datetime
    recorder: str
    reversal: ReversalView | None
    batch: Annotated[str | None, Meta(description="Shared by dues that were charged in one step.")]


class SeasonLock(Struct):
    through: Annotated[Day | None, Meta(description="The last locked day; null for no lock.")]


@routes.post(
    "/clubs/<club>/postings", "owner", status=201, example={"kind": "dues", "player": "Ann", "amount": 500}
)
def post_to_the_house(call: Call, club: Club, body: NewPosting) -> PostingView:
    """Charge dues, award a prize, or write off a balance, with the `house` on the other side.

    A write-off brings the player's balance towards zero, from either side, and never past it.
    """
    stream = entries.locked_stream(call.db, club.id)
    posting = Posting(
        id=new_id("ps"),
        kind=body.kind,
        player=body.player,
        change=_change(call, club, stream, body),
        dated=body.dated or club.local(call.stamp.at),
        reason=body.reason,
    )
    record_in_books(call.db, stream, [posting], call.stamp)
    return _view(entry_named(call, club, Posting, posting.id))


@routes.get("/clubs/<club>/postings", "viewer")
def list_postings(call: Call, club: Club, query: Paging) -> Page[PostingView]:
    """List dues, entry fees, prizes and write-offs, the latest first."""
    return listed(call, club, Posting, query, None, _view)


@routes.post("/clubs/<club>/postings/<posting>/reversal", "owner", status=201, example={"reason": "a slip"})
def reverse_posting(call: Call, club: Club, posting: str, body: NewReversal) -> PostingView:
    """Take back a posting. A second time is `already_reversed`."""
    return _view(reversed_entry(call, club, Posting, Reversal(posting, body.reason)))


@routes.post("/clubs/<club>/dues", "owner", status=201, example={"amount": 500, "dated": "2026-11-30"})
def charge_dues(call: Call, club: Club, body: NewDues) -> Page[PostingView]:
    """Charge several players the same dues in one step. To count in a season, they must be `dated` in it."""
    everybody = (member.id for member in players.members(call.db, club.id) if not member.anonymised)
    ids = {player: new_id("ps") for player in body.players or everybody}
    if not ids:
        raise Refusal("invalid_request", message("money.nobody_to_charge"))
    batch, dated = next(iter(ids.values())), body.dated or club.local(call.stamp.at)
    dues = [
        Posting(
            id=id_,
            kind="dues",
            player=player,
            change=-body.amount,
            dated=dated,
            reason=body.reason,
            batch=batch,
        )
        for player, id_ in ids.items()
    ]
    record_in_books(call.db, entries.locked_stream(call.db, club.id), dues, call.stamp)
    return Page([_view(entry) for entry in _batch(call, club, batch)], None)


@routes.post("/clubs/<club>/dues/<batch>/reversal", "owner", status=201, example={"reason": "a slip"})
def reverse_dues(call: Call, club: Club, batch: str, body: NewReversal) -> Page[PostingView]:
    """Take back all that still stands of a `batch` of dues. If none does, it is `already_reversed`."""
    stream = entries.locked_stream(call.db, club.id)
    reversals = [Reversal(e.event.id, body.reason) for e in _batch(call, club, batch) if not e.reversal]
    if not reversals:
        raise Refusal("already_reversed", message("money.reversed.dues"))
    record_in_books(call.db, stream, reversals, call.stamp)
    return Page([_view(entry) for entry in _batch(call, club, batch)], None)


@routes.post("/clubs/<club>/lock", "owner", example={"through": "2020-12-31"})
def lock_season(call: Call, club: Club, body: SeasonLock) -> SeasonLock:
    """Lock the books through a day, move the lock, or lift it.

    Up to that day, only an owner can open or change a table, import one, or record a payment or an
    expense. It waits for whatever is being recorded, so nothing else arrives behind it.
    """
    entries.hold_club(call.db, club.id)
    clubs.held(call.db, club.id, alone=True)
    record_in_books(call.db, entries.locked_stream(call.db, club.id), [Lock(body.through)], call.stamp)
    return body


def _batch(call: Call, club: Club, batch: str) -> list[Entry]:
    onwards = entries.after(call.db, club.id, entry_named(call, club, Posting, batch).version - 1)
    if found := list(takewhile(lambda e: isinstance(e.event, Posting) and e.event.batch == batch, onwards)):
        return found
    raise Refusal("not_found", message("money.no_such.dues"))


def _change(call: Call, club: Club, books: Stream, new: NewPosting) -> int:
    if new.kind != "write_off":
        return new.amount if new.kind == "prize" else -new.amount
    balance = balances.from_the_logs(call.db, club, call.names, books).get(new.player, 0)
    if new.amount > abs(balance):
        position = "owes" if balance < 0 else "owed" if balance else "square"
        most = Money.of(abs(balance), club.currency)
        said = message(f"money.exceeds_balance.{position}", player=new.player, amount=most)
        raise Refusal("exceeds_balance", said, amount=balance)
    return new.amount if balance < 0 else -new.amount


def _view(entry: Entry) -> PostingView:
    posting = entry.event
    assert isinstance(posting, Posting)
    return PostingView(
        id=posting.id,
        kind=posting.kind,
        player=posting.player,
        amount=abs(posting.change),
        change=posting.change,
        dated=posting.dated,
        reason=posting.reason,
        recorded_at=entry.recorded_at,
        recorder=entry.recorder,
        reversal=reversal_view(entry),
        batch=posting.batch,
    )
