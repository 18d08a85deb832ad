"""What each is owed, and the transfers that clear it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.clubs.log import Unit
from events.clubs.reckoning import Amounts, reckon, summed
from events.fields import Account, Value
from events.ledger.settlement import Due, Plan, settle
from events.ledger.transfers import POT
from events.projections import balances, entries
from events.store.clubs import Club
from service.api.money.payments import PaymentView, payment_view
from service.http.call import AtTable, Call
from service.http.queries import Period
from service.http.routes import Routes

routes = Routes("Money")

Through = Annotated[Account | None, Meta(description="Everybody pays, or is paid by, this one.")]


class Routing(Value, frozen=True):
    through: Through = None


class PeriodAndRouting(Period, frozen=True, kw_only=True):
    through: Through = None


class Settlement(Struct):
    transfers: tuple[Due, ...]
    optimal: Annotated[bool, Meta(description="It is known that no plan has fewer transfers.")]
    unit: Annotated[Unit, Meta(description="Of the amounts. Money is in minor units of the currency.")]
    currency: str
    decimals: int
    balances: Annotated[Amounts, Meta(description="What the transfers clear; positive for one who is owed.")]


class Share(Struct):
    """Why one is owed what they are: `won`, `cash` and `paid` add up to `owed`."""

    player: Account
    score: Annotated[int, Meta(description="In the table's points or chips, with any share of the pot.")]
    won: int
    cash: Annotated[int, Meta(description="Handed over for chips, less what was handed back.")]
    paid: Annotated[int, Meta(description="Payments made for this table, less those received.")]
    owed: int


class TableSettlement(Settlement):
    table_id: str
    version: int
    rate: str | None
    pot: Annotated[int, Meta(description="A carried pot, which is shared out here as closing would.")]
    open_hand: Annotated[int | None, Meta(description="The number of a hand that is left out.")]
    shares: list[Share]
    payments: list[PaymentView]


class UnratedBalances(Struct):
    label: str
    unit: Literal["points", "chips"]
    balances: Amounts


class ClubBalances(Struct):
    balances: Annotated[Amounts, Meta(description="In minor units; positive for one who is owed.")]
    currency: str
    decimals: int
    unrated: Annotated[list[UnratedBalances], Meta(description="Owed at tables with no rate, by game.")]


@routes.get("/tables/<table>/settlement", "viewer")
def settle_table(call: Call, table: AtTable, query: Routing) -> TableSettlement:
    """Say who pays whom at a table and why, net of its payments and leaving out an open hand.

    To mark a transfer paid, send it as a payment, with this table's id as its `table`.
    """
    club, played = table.club, balances.played(call.db, table.id)
    payments = entries.of_table(call.db, club.id, table.id)
    reckoning = reckon(played, payments, club.decimals, call.names.current)
    owed, scores = reckoning.owed, summed([played.scores], call.names.current)
    parts = (scores, reckoning.won, reckoning.cash, reckoning.paid, owed)
    plan = _plan(call, owed, query.through)
    return TableSettlement(
        transfers=plan.transfers,
        optimal=plan.optimal,
        unit=reckoning.unit,
        currency=club.currency,
        decimals=club.decimals,
        balances=owed,
        table_id=table.id,
        version=table.stream.version,
        rate=played.opening.rate,
        pot=table.head.table.settled[POT],
        open_hand=hand.number if (hand := table.head.table.hand) else None,
        shares=[Share(party, *(part.get(party, 0) for part in parts)) for party in owed],
        payments=[payment_view(entry) for entry in payments],
    )


@routes.get("/clubs/<club>/balances", "viewer")
def read_balances(call: Call, club: Club, query: Period) -> ClubBalances:
    """Say what each is owed in money, across the club's tables, payments and postings."""
    books = balances.of_club(call.db, club, call.names, query.since, query.until)
    unrated = [UnratedBalances(*game, owed) for game, owed in books.unrated.items()]
    return ClubBalances(books.balances, club.currency, club.decimals, unrated)


@routes.get("/clubs/<club>/settlement", "viewer")
def settle_club(call: Call, club: Club, query: PeriodAndRouting) -> Settlement:
    """Give the fewest transfers that clear the club's balances."""
    owed = balances.of_club(call.db, club, call.names, query.since, query.until).balances
    plan = _plan(call, owed, query.through)
    return Settlement(plan.transfers, plan.optimal, "money", club.currency, club.decimals, owed)


def _plan(call: Call, owed: Amounts, through: Account | None) -> Plan:
    """By name, so that no tie between equal balances is broken by a random id."""
    return settle(summed([owed], call.names.name), through=through and call.names.name(through))
