"""Entry fees and prizes."""

from typing import Annotated

from msgspec import Meta, Struct

from events.fields import Player, Value
from events.recording import purse
from events.tournaments.evening import Evening
from events.tournaments.log import MOST_PLAYERS
from events.tournaments.standings import prizes
from service.api.money.entering import LARGEST_SUM
from service.http.at_tournament import AtTournament
from service.http.call import Call
from service.http.routes import Routes

routes = Routes("Tournaments")

Money = Annotated[int, Meta(ge=0, le=LARGEST_SUM // MOST_PLAYERS, description="In minor units.")]
Amounts = dict[Player, int]


class EntryFee(Value, frozen=True, kw_only=True):
    amount: Money
    players: Annotated[
        Annotated[tuple[Player, ...], Meta(min_length=1)] | None,
        Meta(description="By default those in the standings, and anybody else's fee is taken back."),
    ] = None


class Places(Value, frozen=True, kw_only=True):
    places: Annotated[tuple[Money, ...], Meta(max_length=MOST_PLAYERS, description="The first prize first.")]


class Prizes(Places, frozen=True, kw_only=True):
    amounts: Annotated[
        dict[Player, Annotated[int, Meta(ge=0, le=LARGEST_SUM)]] | None,
        Meta(description="As the preview gave them. If they have changed since, nothing is posted."),
    ] = None


class PrizeList(Struct):
    amounts: Amounts


class Purse(Struct):
    """In minor units."""

    fee: int
    charged: Amounts
    places: list[int]
    awarded: Amounts
    due: Annotated[Amounts, Meta(description="What `places` give by the standings as they are now.")]


@routes.get("/tournaments/<tournament>/money", "viewer")
def read_purse(call: Call, tournament: AtTournament) -> Purse:
    """Read the entry fees and prizes that stand in the club's books."""
    return _purse(tournament, tournament.evening)


@routes.post("/tournaments/<tournament>/fees", "owner", example={"amount": 500})
def charge_entry_fees(call: Call, tournament: AtTournament, body: EntryFee) -> Purse:
    """Make each player's entry fee this much, against the `house`. Nobody pays twice, and 0 takes it back."""
    at = tournament.locked()
    purse.charge(at, body.amount, body.players)
    return _purse(tournament, at.evening)


@routes.post(
    "/tournaments/<tournament>/prizes/preview",
    "recorder",
    stores_nothing=True,
    example={"places": [1500, 1000]},
)
def preview_prizes(call: Call, tournament: AtTournament, body: Places) -> PrizeList:
    """Say who would win what. Those who share a rank share the prizes of the places that they fill."""
    return PrizeList(prizes(tournament.evening.standings, body.places))


@routes.post("/tournaments/<tournament>/prizes", "owner", example={"places": [1500, 1000]})
def award_prizes(call: Call, tournament: AtTournament, body: Prizes) -> Purse:
    """Make the prizes these, from the `house`, mending any that were awarded. No `places` takes them back."""
    at = tournament.locked()
    purse.award(at, body.places, body.amounts)
    return _purse(tournament, at.evening)


def _purse(at: AtTournament, evening: Evening) -> Purse:
    tournament, names = evening.tournament, at.call.names
    posted = purse.postings(at.call.db, at.club.id, tournament)
    return Purse(
        fee=tournament.fee,
        charged=purse.amounts(posted, "entry_fee", names),
        places=list(tournament.places),
        awarded=purse.amounts(posted, "prize", names),
        due=prizes(evening.standings, tournament.places),
    )
