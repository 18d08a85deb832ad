"""A table's actions with the names taken out, by which it is known whatever its players are called."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import takewhile
from typing import NamedTuple

import msgspec

from events.fields import PLAYER_ID, Player
from events.games.actions import Action

# A field of an action, and its value as text.
Cell = tuple[str, str]


class Figures(NamedTuple):
    rows: list[tuple[Cell, ...]]
    # Each player's part in them, by the row's place.
    columns: dict[str, list[tuple[int, Cell]]]

    def shared_start(self, other: "Figures") -> int:
        return _shared_start(self.rows, other.rows)

    def shared(self, other: "Figures") -> int:
        """How many rows they have in common, if one is the other with rows edited, or one stretch moved."""
        in_place = sum(one == another for one, another in zip(self.rows, other.rows, strict=False))
        at_the_ends = self.shared_start(other) + _shared_start(self.rows[::-1], other.rows[::-1])
        return min(max(in_place, at_the_ends), len(self.rows), len(other.rows))

    def start(self, rows: int) -> dict[str, list[tuple[int, Cell]]]:
        """The columns of those who have a part in the first rows."""
        columns = {who: [part for part in column if part[0] < rows] for who, column in self.columns.items()}
        return {who: sorted(column) for who, column in columns.items() if column}


def figures_of(actions: Iterable[Action], who: Callable[[Player], str]) -> Figures:
    rows, columns = [], defaultdict[str, list[tuple[int, Cell]]](list)
    for place, action in enumerate(actions):
        cells = list(_cells(msgspec.to_builtins(action), ""))
        rows.append(tuple(sorted(cell for _, cell in cells)))
        for player, cell in cells:
            if player:
                columns[who(player)].append((place, cell))
    return Figures(rows, columns)


def paired(
    sent: Figures, stored: Figures, rows: int, presumed: Mapping[str, Player | None]
) -> dict[str, Player]:
    """For each name in the first rows, the player who has the same column.

    Where columns are alike, a name goes to whom it is `presumed` to mean, and the rest go in order.
    """
    names, players = sent.start(rows), stored.start(rows)
    pairs = {name: p for name in names if (p := presumed.get(name)) and players.get(p) == names[name]}
    for name, column in names.items():
        free = (player for player in players if players[player] == column and player not in pairs.values())
        if name not in pairs and (player := next(free, None)):
            pairs[name] = player
    return pairs


def _shared_start(one: Sequence[object], other: Sequence[object]) -> int:
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))


def _cells(value: object, field: str, whose: Player | None = None) -> Iterator[tuple[Player | None, Cell]]:
    if isinstance(value, dict):
        for key, inner in value.items():
            is_a_player = PLAYER_ID.fullmatch(key)
            yield from _cells(inner, field, key) if is_a_player else _cells(inner, f"{field}.{key}", whose)
    elif isinstance(value, list | tuple):
        for inner in value:
            yield from _cells(inner, field, whose)
    elif isinstance(value, str) and PLAYER_ID.fullmatch(value):
        yield value, (field, "")
    else:
        yield whose, (field, str(value))
