"""What a club's own log holds. These Structs are the stored format."""

from datetime import date, datetime
from typing import Literal, NamedTuple

from msgspec import field

from events.fields import Account, Player, Value
from events.ledger.transfers import HOUSE

Unit = Literal["money", "points", "chips"]
PostingKind = Literal["dues", "prize", "write_off"]


class Payment(Value, frozen=True, kw_only=True):
    """In minor units of money; but for a table that had no rate, in that table's points or chips."""

    id: str
    source: Account = field(name="from")
    target: Account = field(name="to")
    amount: int
    unit: Unit
    # One or the other: a payment for a table is dated with that table's play.
    table: str | None = None
    dated: datetime | None = None
    reason: str = ""

    @property
    def changes(self) -> dict[Account, int]:
        """To what each is owed."""
        return {self.source: self.amount, self.target: -self.amount}


class Posting(Value, frozen=True, kw_only=True):
    """A debt between a player and the house. `change` is to what the player is owed."""

    id: str
    kind: PostingKind
    player: Player
    change: int
    dated: datetime
    reason: str = ""

    @property
    def changes(self) -> dict[Account, int]:
        return {self.player: self.change, HOUSE: -self.change}


class Reversal(Value, frozen=True):
    """Takes back a payment or a posting, as of its own date."""

    of: str
    reason: str = ""


class Lock(Value, frozen=True):
    through: date | None


Event = Payment | Posting | Reversal | Lock

TYPES: dict[type[Event], str] = {
    Payment: "club.paid",
    Posting: "club.posted",
    Reversal: "club.reversed",
    Lock: "club.locked",
}


class Entry(NamedTuple):
    """A payment or a posting, as it now stands."""

    version: int
    event: Payment | Posting
    dated: datetime
    recorded_at: datetime
    recorder: str
    reversal: Reversal | None
    reversed_at: datetime | None

    @property
    def table(self) -> str | None:
        return self.event.table if isinstance(self.event, Payment) else None

    @property
    def is_money(self) -> bool:
        return isinstance(self.event, Posting) or self.event.unit == "money"
