"""Hands of plain scores as tally records."""

from collections.abc import Sequence

from events import limits
from events.games.tally import Tally, TallyRules
from events.languages import Words
from events.ledger.transfers import HOUSE
from service.sheets import numbers
from service.sheets.answers import Answers
from service.sheets.hands import Scores, sums
from service.sheets.scaling import Rounding, scale_of
from service.sheets.tables import Entry, Json, Shape, Sheet, Table, by_date, rate_of, sheet_of, tally_rules

HAND_SIZES = Tally().hand_sizes(TallyRules())


def tallies(
    shape: Shape,
    hands: Sequence[Scores],
    answers: Answers,
    notes: list[Words],
    *,
    is_money: bool,
    players: Sequence[str] = (),
) -> Sheet:
    """`players` gives the order of the seats, if it is not that in which they first score."""
    scale = scale_of({score for hand in hands for score in hand.of.values()}, answers, is_money=is_money)
    rounding = Rounding(scale)
    entries = [entry for hand in hands if (entry := _entry(hand, rounding.whole(hand.of, hand.line)))]
    tables = list(by_date(entries)) or [Table(answers.day, [], [])]
    _seat(tables, list(players or sums(hands)))
    from_house = answers.zero_sum is False or any(hand.of.get(HOUSE) for hand in hands)
    rules = tally_rules(answers, zero_sum=False if from_house else None) | answers.rules
    return sheet_of(shape, tables, Tally.name, rules, rate_of(answers, scale, is_money), notes)


def _entry(hand: Scores, whole: dict[str, int]) -> Entry | None:
    scores = {name: score for name, score in whole.items() if name != HOUSE}
    action: Json = {"type": "result", "scores": scores}
    if len(scores) not in HAND_SIZES:
        # No hand has so few or so many players, but the balances must still move.
        if not any(scores.values()):
            return None
        house = numbers.within_limit(-sum(scores.values()), 1, hand.line)
        amounts = scores | ({HOUSE: house} if house else {})
        action = {"type": "adjust", "amounts": amounts, "reason": "A row of an imported sheet"}
    return Entry(hand.line, hand.day, list(scores), action)


def _seat(tables: list[Table], players: list[str]) -> None:
    """Seats follow the columns. Those who never played sit where there is room, and nobody sits alone."""
    order = {player: place for place, player in enumerate(players)}
    idle = sorted(
        order.keys() - {player for table in tables for player in table.players}, key=order.__getitem__
    )
    while sum(limits.SEATS - len(table.players) for table in tables) < len(idle):
        tables.append(Table(tables[-1].played_at, [], []))
    for table in tables:
        while idle and len(table.players) < limits.SEATS:
            table.players.append(idle.pop(0))
        if len(table.players) == 1:
            table.players.append(next(player for player in players if player not in table.players))
        table.players.sort(key=order.__getitem__)
