"""Withdrawing tables, and bringing them back: what it would do, which is said before it is done."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from events.clubs.books import books_of
from events.clubs.log import Entry
from events.clubs.reckoning import Amounts, Played
from events.fields import Account
from events.languages import message
from events.projections.entries import of_table
from events.refusal import Refusal
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import Stream
from events.table.actions import BuyIn
from events.table.timeline import Timeline
from events.wire.names import Names


class Effect(Struct):
    tables: Annotated[int, Meta(description="That leave, or come back.")]
    hands: int
    money: Annotated[
        dict[Account, int], Meta(description="The change to each one's balance, in minor units.")
    ]
    locked: Annotated[bool, Meta(description="It reaches into a locked season, as only an owner may.")]
    warning: Annotated[str | None, Meta(description="While there is one, it takes `confirm` to go ahead.")]

    def require_heeded(self, confirm: bool) -> None:
        if self.warning and not confirm:
            raise Refusal("needs_confirming", message("withdrawing.confirm", warning=self.warning))


def owed_in_money(club: Club, names: Names, table: Played, entries: Iterable[Entry]) -> Amounts:
    """All that the table and its entries add to the club's balances."""
    return books_of([table], entries, club.decimals, names.current).balances


def is_locked(club: Club, tables: Iterable[Played]) -> bool:
    return any(club.locked_through and table.played_at.date() <= club.locked_through for table in tables)


def has_been_used(db: Connection, table: Stream, timeline: Timeline) -> bool:
    """Whether anything that was played, bought or paid there still stands."""
    if any(not entry.reversal for entry in of_table(db, table.club_id, table.id)):
        return True
    steps = (step for slot in timeline.slots.since(1) for step in slot.steps)
    return any(step.hand or step.outcome.transfers or isinstance(step.action, BuyIn) for step in steps)


def goes_too(actions: int, entries: Sequence[Entry]) -> str | None:
    """What would leave that was not the mistake, in words."""
    payments = sum(not entry.reversal for entry in entries)
    told = [message("withdrawing.entries", count=actions), message("withdrawing.payments", count=payments)]
    told = [one for one in told if one.facts["count"]]
    return str(message("told.all_of", items=told)) if told else None
