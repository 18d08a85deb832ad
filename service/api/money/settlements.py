"""What each is owed, and the transfers that clear it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import asdict

from events.clubs.log import Expense, Payment, Unit
from events.clubs.reckoning import Amounts, reckon, summed
from events.fields import Account, Player, Value
from events.languages import translated
from events.ledger.settlement import Due, settle
from events.ledger.transfers import POT
from events.projections import balances, entries
from events.store import log, payees, revisions
from events.store.clubs import Club
from events.table.opening import is_playable
from events.table.winnings import winnings
from service.api.money.expenses import ExpenseView, expense_view
from service.api.money.payees import PayeeView, payee_view
from service.api.money.payments import PaymentView, payment_view
from service.api.money.remittances import RemittanceView, waiting_for
from service.http.call import AtTable, Call
from service.http.queries import Period
from service.http.routes import Routes

routes = Routes("Money")

Through = Annotated[Account | None, Meta(description="Everybody pays, or is paid by, this one.")]
Steady = Annotated[bool, Meta(description="Paying one transfer in full leaves the others as they are.")]


class Routing(Value, frozen=True):
    through: Through = None
    steady: Steady = False


class PeriodAndRouting(Period, frozen=True, kw_only=True):
    through: Through = None
    steady: Steady = False


class Settlement(Struct):
    transfers: tuple[Due, ...]
    optimal: Annotated[bool, Meta(description="It is known that no plan has fewer transfers.")]
    unit: Annotated[Unit, Meta(description="Of the amounts. Money is in minor units of the currency.")]
    currency: str
    decimals: int
    balances: Annotated[Amounts, Meta(description="What the transfers clear; positive for one who is owed.")]
    payees: Annotated[list[PayeeView], Meta(description="Those who are owed money and say how to pay it.")]
    books_version: Annotated[int, Meta(description="Send it with a payment, so that no debt is paid twice.")]
    remittances: Annotated[list[RemittanceView], Meta(description="Waiting, and so not in the balances.")]


class Share(Struct, omit_defaults=True):
    """Why one is owed what they are: `won`, `cash`, `paid`, `expenses` and `cleared` add up to `owed`."""

    player: Account
    score: Annotated[int, Meta(description="In the table's points or chips, with any share of the pot.")]
    won: int
    cash: Annotated[int, Meta(description="Handed over for chips, less what was handed back.")]
    paid: Annotated[int, Meta(description="Payments made for this table, less those received.")]
    owed: int
    points: Annotated[int | None, Meta(description="What the score comes to, if that differs from it.")] = (
        None
    )
    margins: Annotated[
        dict[Player, int],
        Meta(description="The part of `points` that is differences, by opponent. The rest is at face value."),
    ] = {}
    expenses: Annotated[int, Meta(description="Shared expenses paid, less their own shares.")] = 0
    cleared: Annotated[int, Meta(description="What has been settled in the club's books instead.")] = 0
    games: Annotated[int, Meta(description="How many times the table's `stake` is in `won`.")] = 0


class TableSettlement(Settlement):
    table_id: str
    version: int
    rate: str | None
    stake: str | None
    pot: Annotated[int, Meta(description="A carried pot, which is shared out here as closing would.")]
    open_hand: Annotated[int | None, Meta(description="The number of a hand that is left out.")]
    low_wins: bool
    shares: list[Share]
    payments: list[PaymentView]
    expenses: list[ExpenseView]


class UnratedBalances(Struct):
    label: str
    unit: Literal["points", "chips"]
    balances: Amounts


class ClubBalances(Struct):
    balances: Annotated[Amounts, Meta(description="In minor units; positive for one who is owed.")]
    currency: str
    decimals: int
    unrated: Annotated[list[UnratedBalances], Meta(description="Owed at tables with no rate, by game.")]


class Revision(Struct):
    revision: str


@routes.get("/tables/<table>/settlement", "viewer")
def settle_table(call: Call, table: AtTable, query: Routing) -> TableSettlement:
    """Say who pays whom at a table and why, net of what has been paid and leaving out an open hand.

    To mark a transfer paid, send it as a payment, with this table's id as its `table`.
    """
    table.stream.require_standing()
    club, played = table.club, balances.played(call.db, table.id)
    booked = entries.of_table(call.db, club.id, table.id)
    reckoning = reckon(played, booked, club.decimals, call.names.current)
    cleared = balances.cleared_by_the_club(call.db, club, call.names, played, reckoning)
    owed, current = summed([reckoning.owed, cleared]), call.names.current
    scores, points = summed([played.scores], current), summed([played.won], current)
    state = table.present.table if is_playable(played.opening) else None
    margins = winnings(state).margins if state else {}

    def share(party: Account) -> Share:
        return Share(
            player=party,
            score=scores.get(party, 0),
            won=reckoning.won.get(party, 0),
            cash=reckoning.cash.get(party, 0),
            paid=reckoning.paid.get(party, 0),
            owed=owed[party],
            points=None if points.get(party) == scores.get(party) else points.get(party, 0),
            margins=summed((own for player, own in margins.items() if current(player) == party), current),
            expenses=reckoning.expenses.get(party, 0),
            cleared=cleared.get(party, 0),
            games=summed([played.games], current).get(party, 0),
        )

    return TableSettlement(
        **asdict(_settlement(call, club, owed, reckoning.unit, query, table.id)),
        table_id=table.id,
        version=table.stream.version,
        rate=played.opening.rate,
        stake=played.opening.stake,
        pot=state.scored_balances[POT] if state else 0,
        open_hand=state.hand.number if state and state.hand else None,
        low_wins=bool(state and state.game.low_wins(state.rules)),
        shares=[share(party) for party in owed],
        payments=[payment_view(entry) for entry in booked if isinstance(entry.event, Payment)],
        expenses=[expense_view(call, entry) for entry in booked if isinstance(entry.event, Expense)],
    )


@routes.get("/clubs/<club>/balances", "viewer")
def read_balances(call: Call, club: Club, query: Period) -> ClubBalances:
    """Say what each is owed in money, across the club's tables, payments and postings."""
    books = balances.in_period(call.db, club, call.names, query.since, query.until)
    unrated = [
        UnratedBalances(translated(label), unit, owed) for (label, unit), owed in books.unrated.items()
    ]
    return ClubBalances(books.balances, club.currency, club.decimals, unrated)


@routes.get("/clubs/<club>/settlement", "viewer", heavy=True)
def settle_club(call: Call, club: Club, query: PeriodAndRouting) -> Settlement:
    """Give the fewest transfers that clear the club's balances."""
    owed = balances.in_period(call.db, club, call.names, query.since, query.until).balances
    return _settlement(call, club, owed, "money", query)


@routes.get("/clubs/<club>/revision", "viewer")
def read_revision(call: Call, club: Club) -> Revision:
    """Give a text that changes whenever a balance or a settlement may have. Poll this, and not those."""
    events, directory = revisions.of_clubs(call.db, [club.id])[club.id]
    return Revision(f"{events}-{directory}")


def _settlement(
    call: Call,
    club: Club,
    owed: Amounts,
    unit: Unit,
    routing: Routing | PeriodAndRouting,
    table: str | None = None,
) -> Settlement:
    through = routing.through and call.names.name(routing.through)
    # By name, so that no tie between equal balances is broken by a random id.
    plan = settle(summed([owed], call.names.name), through=through, steady=routing.steady)
    paid = [call.names.find(due.target) or due.target for due in plan.transfers if unit == "money"]
    books = log.find(call.db, club.id)
    assert books
    return Settlement(
        transfers=plan.transfers,
        optimal=plan.optimal,
        unit=unit,
        currency=club.currency,
        decimals=club.decimals,
        balances=owed,
        payees=[payee_view(payee) for payee in payees.among(call.db, paid)],
        books_version=books.version,
        remittances=waiting_for(call, club, table, owed),
    )
