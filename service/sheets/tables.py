"""What a sheet becomes: a record for each date, with the line that each action came from."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from decimal import Decimal
from typing import Any, Literal, NamedTuple

from events import limits
from events.fields import Value
from events.languages import Words, message
from service.sheets.answers import Answers
from service.sheets.grid import fault

Shape = Literal["hands", "running", "tarot", "chips", "records"]
Json = dict[str, Any]


class Sheet(Value, frozen=True):
    """`lines[r][a]` is the sheet's line for `records[r]["actions"][a]`. `notes` say what was passed over."""

    shape: Shape
    records: list[Json]
    lines: list[list[int]]
    notes: list[Words]


class Entry(NamedTuple):
    line: int
    day: date | None
    players: Sequence[str]
    action: Json


class Table(NamedTuple):
    played_at: date | None
    players: list[str]
    entries: list[Entry]


def by_date(entries: Iterable[Entry]) -> Iterator[Table]:
    """A table for each date, and a further one whenever it has run out of actions or seats."""
    days: dict[date | None, list[Entry]] = {}
    for entry in entries:
        days.setdefault(entry.day, []).append(entry)
    for day in sorted(days, key=lambda day: day or date.min):
        table = Table(day, [], [])
        for entry in days[day]:
            check_seats(entry.players, entry.line)
            newcomers = [player for player in entry.players if player not in table.players]
            full = len(table.entries) == limits.ACTIONS_AT_A_TABLE
            if full or len(table.players) + len(newcomers) > limits.SEATS:
                yield table
                table, newcomers = Table(day, [], []), list(entry.players)
            table.players.extend(newcomers)
            table.entries.append(entry)
        yield table


def check_seats(players: Sequence[str], line: int) -> None:
    if len(players) > limits.SEATS:
        raise fault(
            line, message("sheet.too_many_at_once", players=len(players), seats=limits.SEATS), "too_large"
        )


def tally_rules(answers: Answers, **rules: object) -> Json:
    chosen = {"name": answers.name, "low_wins": answers.low_wins, **rules}
    return {option: value for option, value in chosen.items() if value is not None}


def rate_of(answers: Answers, scale: int = 1, is_money: bool = False) -> str | None:
    """Money for each of a table's units, of which `scale` make one of the sheet's."""
    rate = answers.rate or ("1" if is_money else None)
    return rate and f"{Decimal(rate) / scale:f}"


def sheet_of(
    shape: Shape, tables: Iterable[Table], game: str, rules: Json, rate: str | None, notes: list[Words]
) -> Sheet:
    records, lines = [], []
    for table in tables:
        played_at = table.played_at and table.played_at.isoformat()
        optional = {"rules": dict(rules), "rate": rate, "played_at": played_at}
        records.append(
            {
                "game": game,
                **{key: value for key, value in optional.items() if value},
                "players": table.players,
                "actions": [entry.action for entry in table.entries],
            }
        )
        lines.append([entry.line for entry in table.entries])
    return Sheet(shape, records, lines, notes)
