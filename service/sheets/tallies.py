"""Hands of plain scores as tally records."""

from events import limits
from events.games.tally import Tally, TallyRules
from events.ledger.transfers import HOUSE
from service.sheets import numbers
from service.sheets.answers import ask
from service.sheets.frame import Frame
from service.sheets.score_rows import Reading, Scores
from service.sheets.tables import Entry, Json, Sheet, Table, by_date, rate_of, sheet_of, tally_rules

HAND_SIZES = Tally().hand_sizes(TallyRules())


def tallies(frame: Frame, reading: Reading, players: list[str], value_of: dict[str, numbers.Number]) -> Sheet:
    answers, is_money = frame.answers, any(map(numbers.CURRENCY.search, value_of))
    needed = numbers.scale_for(list(value_of.values()))
    if needed > 1 and not (answers.scale or is_money):
        detail = (
            "Some scores have decimals, and a table counts in whole numbers. By what shall all be multiplied?"
        )
        raise ask("scale", detail, [scale for scale in (10, 100, 1000, 10_000) if scale >= needed], needed)
    scale = answers.scale or (max(needed, 100) if needed > 1 else 1)
    entries = [entry for hand in reading.hands if (entry := _entry(hand, scale))]
    tables = list(by_date(entries)) or [Table(answers.day, [], [])]
    _seat(tables, players)
    from_house = answers.zero_sum is False or any(hand.of.get(HOUSE) for hand in reading.hands)
    rules = tally_rules(answers, zero_sum=False if from_house else None) | answers.rules
    return sheet_of(reading.rows, tables, Tally.name, rules, rate_of(answers, scale, is_money), frame.notes)


def _entry(hand: Scores, scale: int) -> Entry | None:
    scores = {
        name: numbers.whole(score, scale, hand.line) for name, score in hand.of.items() if name != HOUSE
    }
    action: Json = {"type": "result", "scores": scores}
    if len(scores) not in HAND_SIZES:
        # No hand has so few or so many players, but the balances must still move.
        if not any(scores.values()):
            return None
        house = numbers.whole(-sum(scores.values()), 1, hand.line)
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
