"""What a club's own log holds. These Structs are the stored format."""

from datetime import date, datetime
from typing import ClassVar, Literal, NamedTuple

from msgspec import field

from events.fields import Account, Player, Value
from events.ledger.transfers import HOUSE, difference

Unit = Literal["money", "points", "chips"]
Reply = Literal["confirm", "decline", "cancel", "reopen"]
PostingKind = Literal["dues", "prize", "write_off", "entry_fee"]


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

    def may_repeat(self, other: "Payment") -> bool:
        """Whether both could be for one debt. The club's plan may route it otherwise than a table's."""
        alike = (self.source == other.source, self.target == other.target)
        if self.table == other.table:
            return all(alike)
        return any(alike) and self.unit == other.unit and None in (self.table, other.table)


class Posting(Value, frozen=True, kw_only=True):
    """A debt between a player and the house. `change` is to what the player is owed."""

    table: ClassVar[None] = None

    id: str
    kind: PostingKind
    player: Player
    change: int
    dated: datetime
    reason: str = ""
    # Shared by dues that were charged in one step: the id of the first of them.
    batch: str | None = None

    @property
    def changes(self) -> dict[Account, int]:
        return {self.player: self.change, HOUSE: -self.change}


class Expense(Value, frozen=True, kw_only=True):
    """What one has paid for several, in minor units. It has a table or a date, as a payment has."""

    id: str
    paid_by: Account
    shares: dict[Player, int]
    table: str | None = None
    dated: datetime | None = None
    reason: str = ""

    @property
    def changes(self) -> dict[Account, int]:
        return difference({self.paid_by: sum(self.shares.values())}, self.shares)


class Reversal(Value, frozen=True):
    """Takes back a payment, a posting or an expense, as of its own date."""

    of: str
    reason: str = ""


class Lock(Value, frozen=True):
    through: date | None


class Imported(Value, frozen=True, kw_only=True):
    """An import that changed something. It has the id of its job."""

    id: str
    filename: str = ""
    opened: tuple[str, ...] = ()
    # Each table that it carried on or amended, and how many of the file's actions that had before.
    continued: dict[str, int] = {}

    @property
    def tables(self) -> list[str]:
        return [*self.opened, *self.continued]


class Withdrawal(Value, frozen=True, kw_only=True):
    """The tables count for nothing, nor do their payments. `of` is any import that this reverses."""

    tables: tuple[str, ...]
    of: str | None = None
    reason: str = ""


class Reinstatement(Value, frozen=True):
    table: str
    reason: str = ""

    @property
    def tables(self) -> tuple[str, ...]:
        return (self.table,)


class Agreement(Value, frozen=True):
    """A player's assent to a hand's scores, or with no hand to the closing totals."""

    table: str
    hand: int | None
    player: Player
    # The table's, at the time.
    version: int
    scores: dict[Player, int]
    money: dict[Player, int] = {}


class Retraction(Value, frozen=True):
    """Takes back an agreement."""

    table: str
    hand: int | None
    player: Player
    version: int


class Remittance(Value, frozen=True, kw_only=True):
    """A payer's word that they have paid, in minor units. It is not in the books."""

    id: str
    source: Player = field(name="from")
    target: Account = field(name="to")
    amount: int
    table: str | None = None
    reason: str = ""


class Answer(Value, frozen=True, kw_only=True):
    """To a remittance. One that confirms it names the `payment`."""

    of: str
    number: int
    reply: Reply
    payment: str | None = None
    # Somebody recorded that payment, and so answered for the payee.
    by_payment: bool = False
    reason: str = ""


Booked = Payment | Posting | Expense
# What players say for themselves. None of it moves money.
Attested = Agreement | Retraction | Remittance | Answer
Event = Booked | Reversal | Lock | Imported | Withdrawal | Reinstatement | Attested

TYPES: dict[type[Event], str] = {
    Payment: "club.paid",
    Posting: "club.posted",
    Expense: "club.spent",
    Reversal: "club.reversed",
    Lock: "club.locked",
    Imported: "club.imported",
    Withdrawal: "club.withdrew",
    Reinstatement: "club.reinstated",
    Agreement: "club.agreed",
    Retraction: "club.retracted",
    Remittance: "club.remitted",
    Answer: "club.answered",
}


class Entry(NamedTuple):
    """A payment, a posting or an expense, as it now stands."""

    version: int
    event: Booked
    dated: datetime
    recorded_at: datetime
    recorder: str
    reversal: Reversal | None
    reversed_at: datetime | None

    @property
    def table(self) -> str | None:
        return self.event.table

    @property
    def is_money(self) -> bool:
        return not isinstance(self.event, Payment) or self.event.unit == "money"
