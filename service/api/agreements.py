from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from events import limits
from events.clubs.agreements import Score, agreed, latest, of_hand, of_totals
from events.clubs.log import Agreement, Retraction
from events.clubs.reckoning import played
from events.fields import Player, Value
from events.languages import message
from events.projections import agreements, entries, history
from events.recording.books import record_in_books
from events.refusal import Refusal
from events.store.clubs import Club
from events.table.actions import HandNumber
from events.table.state import Table
from service.api.money.entering import TableId, own_table
from service.http.call import AtTable, Call
from service.http.routes import Routes

routes = Routes("Checking")

Scores = dict[Player, int]
Money = Annotated[Scores, Meta(description="What each has won, in minor units: for totals that have a rate.")]
Which = Annotated[HandNumber | None, Meta(description="Null for the closing totals.")]


class Subject(Value, frozen=True, kw_only=True):
    table: TableId
    hand: Which = None


class NewAgreement(Subject, frozen=True, kw_only=True):
    scores: Annotated[Scores, Meta(description="As the player saw them.")]
    money: Money = {}


class AgreementView(Struct):
    player: Player
    hand: Which
    at: datetime
    scores: Scores
    money: Money
    stands: Annotated[bool, Meta(description="The table still shows these figures.")]


class ClosingTotals(Struct):
    scores: Scores
    money: Money


class Agreements(Struct):
    version: Annotated[int, Meta(description="Of the table.")]
    totals: Annotated[ClosingTotals | None, Meta(description="What there is to agree, once it is closed.")]
    items: Annotated[list[AgreementView], Meta(description="Each player's latest, for each hand.")]


_EXAMPLE = {"table": "tb_0123456789abcdef", "hand": 1}


@routes.get("/tables/<table>/agreements", "viewer")
def list_agreements(call: Call, table: AtTable) -> Agreements:
    """Say who has agreed each hand and the closing totals, and whether those have changed since."""
    said = latest(agreements.of_table(call.db, table.id), call.names.current).values()
    numbers = [agreement.hand for agreement, _ in said if agreement.hand]
    hands = history.hands(call.db, table.id, table.present, after=min(numbers) - 1) if numbers else []
    totals = _totals(table, table.present.table)
    now = {hand.number: of_hand(hand) for hand in hands} | {None: totals}
    items = [_view(call, agreement, at, now.get(agreement.hand)) for agreement, at in said]
    return Agreements(table.stream.version, ClosingTotals(*totals) if totals else None, items)


@routes.post(
    "/clubs/<club>/agreements", "viewer", status=201, example=_EXAMPLE | {"scores": {"Ann": 1, "Ben": -1}}
)
def agree(call: Call, club: Club, body: NewAgreement) -> AgreementView:
    """Agree a hand or the closing totals, as the token's player, who must have sat at the table.

    If the figures are no longer those that are sent, it is `scores_changed`. Agreeing twice adds nothing.
    The event goes in the club's log, so it neither waits for the table nor moves its version.
    """
    player, table = call.require_player(), _table(call, club, body)
    if player not in map(call.names.current, table.timeline.table.position.seats.everyone):
        raise Refusal("not_at_the_table", message("seats.never_sat", player=player), player=player)
    score = _from_the_log(table, body.hand)
    if not (score and score.is_same(Score(body.scores, body.money), call.names.current)):
        raise Refusal("scores_changed", message("agreeing.scores_changed"))
    books = entries.locked_stream(call.db, club.id)
    said = [one for one in agreements.of_table(call.db, table.id) if one.event.hand == body.hand]
    before = latest(said, call.names.current).get((player, body.hand))
    if before and score.is_same(agreed(before[0]), call.names.current):
        return _view(call, *before, score)
    if sum(isinstance(e, Agreement) and e.player == player for e, _ in said) >= (most := limits.AGREEMENTS):
        raise Refusal("too_many_agreements", message("agreeing.too_often", most=most), most=most)
    event = Agreement(table.id, body.hand, player, table.stream.version, *score)
    record_in_books(call.db, books, [event], call.stamp)
    return _view(call, event, call.stamp.at, score)


@routes.post("/clubs/<club>/retractions", "viewer", status=204, example=_EXAMPLE)
def retract(call: Call, club: Club, body: Subject) -> None:
    """Take back the token's player's agreement, if there is one. Both stay in the club's log."""
    player, table = call.require_player(), _table(call, club, body)
    books = entries.locked_stream(call.db, club.id)
    if (player, body.hand) in latest(agreements.of_table(call.db, table.id), call.names.current):
        record_in_books(
            call.db, books, [Retraction(table.id, body.hand, player, table.stream.version)], call.stamp
        )


def _table(call: Call, club: Club, subject: Subject) -> AtTable:
    stream = own_table(call, club, subject.table)
    stream.require_standing()
    return AtTable(call, club, stream)


def _from_the_log(table: AtTable, number: int | None) -> Score | None:
    if number is None:
        return _totals(table, table.timeline.table)
    if (hand := table.timeline.hand(number)) is None:
        raise Refusal("not_found", message("table.no_such_hand", hand=number), hand=number)
    return of_hand(hand)


def _totals(table: AtTable, state: Table) -> Score | None:
    return of_totals(state, played(table.id, table.call.stamp.at, state), table.club.decimals)


def _view(call: Call, agreement: Agreement, at: datetime, now: Score | None) -> AgreementView:
    stands = bool(now and now.is_same(agreed(agreement), call.names.current))
    return AgreementView(agreement.player, agreement.hand, at, agreement.scores, agreement.money, stands)
