"""Closing a season: postings with the house, and the lock."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from events.clubs.log import Entry, Lock, Posting, PostingKind, Reversal
from events.fields import Player, Text, Time, Value, read_time, reads
from events.projections import balances, entries
from events.refusal import Refusal
from events.store import log
from events.store.clubs import Club
from events.store.database import new_id
from service.api.money.payments import (
    NewReversal,
    ReversalView,
    Sum,
    entry_named,
    reversal_view,
    reversed_entry,
)
from service.http.call import Call
from service.http.queries import Page, Paging, page
from service.http.routes import Routes

routes = Routes("Money")

Day = Annotated[date, reads(lambda sent: read_time(sent).date())]


class NewPosting(Value, frozen=True, kw_only=True):
    kind: PostingKind
    player: Player
    amount: Annotated[Sum, Meta(description="In minor units.")]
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


class SeasonLock(Struct):
    through: Annotated[Day | None, Meta(description="The last locked day, in UTC; null for no lock.")]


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
        change=_change(call, club, body),
        dated=body.dated or call.stamp.at,
        reason=body.reason,
    )
    entries.record(call.db, stream, [posting], call.stamp)
    return _view(entry_named(call, club, Posting, posting.id))


@routes.get("/clubs/<club>/postings", "viewer")
def list_postings(call: Call, club: Club, query: Paging) -> Page[PostingView]:
    """List dues, prizes and write-offs, the latest first."""
    before = query.cursor or log.LAST
    rows = entries.latest(call.db, club.id, Posting, table=None, before=before, limit=query.limit + 1)
    return page(rows, query, lambda entry: entry.version, _view)


@routes.post("/clubs/<club>/postings/<posting>/reversal", "owner", status=201, example={"reason": "a slip"})
def reverse_posting(call: Call, club: Club, posting: str, body: NewReversal) -> PostingView:
    """Take back a posting. A second time is `already_reversed`."""
    return _view(reversed_entry(call, club, Posting, Reversal(posting, body.reason)))


@routes.post("/clubs/<club>/lock", "owner", example={"through": "2020-12-31"})
def lock_season(call: Call, club: Club, body: SeasonLock) -> SeasonLock:
    """Lock the books through a day, move the lock, or lift it.

    Up to that day, only an owner can open or change a table, import one, or record a payment.
    """
    entries.hold_club(call.db, club.id)
    entries.record(call.db, entries.locked_stream(call.db, club.id), [Lock(body.through)], call.stamp)
    return body


def _change(call: Call, club: Club, new: NewPosting) -> int:
    if new.kind != "write_off":
        return new.amount if new.kind == "prize" else -new.amount
    balance = balances.of_club(call.db, club, call.names).balances.get(new.player, 0)
    if new.amount > abs(balance):
        more = f"A write-off cannot be more than {new.player}'s balance, which is {balance:,}."
        raise Refusal("exceeds_balance", more, amount=balance)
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
    )
