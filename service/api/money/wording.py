"""The books in words: what a line is for, and who is party to it."""

from decimal import Decimal

from events.clubs.books import Line
from events.clubs.currencies import Money
from events.clubs.log import Booked, Expense, Payment
from events.clubs.reckoning import Played, summed
from events.fields import Account
from events.languages import Message, Words, message, translated
from events.ledger.transfers import HOUSE
from events.wire.names import Names


def worded(line: Line, party: Account, names: Names, currency: str) -> str:
    if line.entry is None:
        assert line.table
        is_cash = line.kind == "cash"
        how = (
            message("books.settled_at_the_table") if is_cash else _result(line.table, party, names, currency)
        )
        return str(_detailed(translated(line.table.label), how))
    event, reversal = line.entry.event, line.entry.reversal
    if line.kind == "reversal" and reversal:
        return str(_detailed(message("books.taken_back", what=_entry(event, names)), reversal.reason))
    return str(_detailed(_entry(event, names), event.reason))


def in_a_sentence(party: Account) -> Words:
    return message("books.the_house") if party == HOUSE else party


def _detailed(what: Words, detail: Words) -> Words:
    return message("books.detailed", what=what, detail=detail) if detail else what


def _entry(event: Booked, names: Names) -> Message:
    if isinstance(event, Payment):
        code = {event.source: "by_the_house", event.target: "to_the_house"}.get(HOUSE, "between_players")
        return message(f"books.paid.{code}", payer=names.name(event.source), payee=names.name(event.target))
    if isinstance(event, Expense):
        code = "by_the_house" if event.paid_by == HOUSE else "by_a_player"
        return message(f"books.spent.{code}", payer=names.name(event.paid_by))
    return message(f"books.kind.{event.kind}")


def _result(table: Played, party: Account, names: Names, currency: str) -> Message:
    parts = table.scores, table.won, table.games
    score, won, games = (summed([part], names.current).get(party, 0) for part in parts)
    rate, stake = (
        Money(Decimal(price or 0), currency) for price in (table.opening.rate, table.opening.stake)
    )
    points = message(f"books.at_a_rate.{table.unit}", count=won, rate=rate)
    if score != won:
        points = message("books.score_comes_to", score=score, points=points)
    if not (stake.amount and games):
        return points
    game = message("books.game_won" if games > 0 else "books.game_lost", stake=stake)
    return message("books.points_and_game", points=points, game=game) if rate.amount else game
