"""Hands as a sheet has them: plain scores by name, before they are made whole or become actions."""

from bisect import bisect
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from itertools import accumulate, pairwise
from typing import NamedTuple

from service.sheets import numbers
from service.sheets.frame import Frame
from service.sheets.grid import Row
from service.sheets.headings import A_WHOLE_GAME, plain
from service.sheets.numbers import Number


class Scores(NamedTuple):
    """One row, with only those who have a number in it. `game` goes up wherever a new one may begin."""

    line: int
    day: date | None
    of: dict[str, Number]
    game: int = 0


def sums(hands: Iterable[Scores], brought_forward: Mapping[str, Number] | None = None) -> dict[str, Number]:
    totals = dict(brought_forward or {})
    for hand in hands:
        for player, score in hand.of.items():
            totals[player] = totals.get(player, 0) + score
    return totals


def in_order(
    frame: Frame, rows: Sequence[Row], hands: Sequence[Scores], totals: Iterable[int]
) -> list[Scores]:
    """The hands, each of which begins on one of the rows, in order of play and with their games.

    A game begins where the hands' numbering starts again, or a column of games moves on. In a sheet with
    nothing else to go by, one may begin after a repeated header or a row of totals.
    """
    labels = {column: [plain(row.cells[column.place]) for row in rows] for column in frame.all("hand")}
    counts = [list(map(int, cells)) for cells in labels.values() if all(map(numbers.WHOLE.fullmatch, cells))]
    if any(all(above == below + 1 for above, below in pairwise(count)) for count in counts):
        return list(reversed(hands))
    # A column of games that never stays the same only numbers the rows.
    games = [
        cells
        for column, cells in labels.items()
        if A_WHOLE_GAME.search(plain(column.heading)) and len(set(cells) - {""}) < len(cells)
    ]
    is_unmarked = not (counts or games) and len({hand.day for hand in hands}) == 1
    breaks = sorted([*frame.repeats, *totals]) if is_unmarked else []

    def begins_a_game(place: int) -> bool:
        return place > 0 and (
            any(count[place - 1] > count[place] <= 1 for count in counts)
            or any(cells[place] not in ("", cells[place - 1]) for cells in games)
            or bisect(breaks, rows[place].line) > bisect(breaks, rows[place - 1].line)
        )

    numbered = accumulate(int(begins_a_game(place)) for place in range(len(hands)))
    return [hand._replace(game=game) if game else hand for hand, game in zip(hands, numbered, strict=True)]
