"""Lays out a score sheet that imports back to the same balances, with no question asked."""

from collections.abc import Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

from events.languages import message
from events.ledger.transfers import HOUSE
from service.sheets.frame import TOTAL
from service.sheets.headings import SPEAKS_OF_TOTALS, plain, role_of
from service.sheets.layout import is_name
from service.sheets.scores import is_summary
from service.sheets.writing import Cell


class ScoreRow(NamedTuple):
    """A hand, labelled by its number, or an adjustment. `scores` leaves out those who sat out."""

    label: int | str
    day: date | None
    scores: Mapping[str, int]


def score_sheet(
    players: Sequence[str], rows: Sequence[ScoreRow], house_heading: str = HOUSE
) -> tuple[list[str], list[list[Cell]]]:
    """The header and rows for `write_sheet`. The totals row proves that the others are single hands."""
    scores: list[list[int | None]] = [[row.scores.get(player) for player in players] for row in rows]
    header = [
        str(message("export.heading_hand")),
        str(message("export.heading_date")),
        *map(_heading, players),
    ]
    house = [-sum(filter(None, hand)) for hand in scores]
    if any(house):
        header.append(house_heading)
        scores = [[*hand, share or None] for hand, share in zip(scores, house, strict=True)]
    body: list[list[Cell]] = [
        [_label(row.label), row.day.date() if isinstance(row.day, datetime) else row.day, *hand]
        for row, hand in zip(rows, scores, strict=True)
    ]
    totals = [sum(hand[place] or 0 for hand in scores) for place in range(len(header) - 2)]
    return header, [*body, [str(message("export.total")), None, *totals]]


def _heading(player: str) -> str:
    """A name that could be taken for something else is marked as a player's."""
    is_clear = is_name(player) and role_of(player) is None
    return player if is_clear else f"{player} ({message('export.player_mark')})"


def _label(label: int | str) -> int | str:
    words = plain(str(label))
    is_misleading = TOTAL.fullmatch(words) or SPEAKS_OF_TOTALS.match(words) or is_summary(str(label))
    return str(message("export.row", label=label)) if is_misleading else label
