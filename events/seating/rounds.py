"""A round as it is seated, and how often people have met."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from events.fields import Player, Value

# One player, or a fixed pair.
Entrant = tuple[Player, ...]


class Round(Value, frozen=True):
    # Each in order of play.
    tables: tuple[tuple[Player, ...], ...]
    byes: tuple[Player, ...] = ()


def repeats(rounds: Iterable[Round], entrants: Iterable[Entrant] = ()) -> int:
    """Meetings of two entrants after their first. A player in none of `entrants` counts alone."""
    stands_for = {player: entrant[0] for entrant in entrants for player in entrant}
    meetings = Counter(
        pair
        for seated in rounds
        for table in seated.tables
        for pair in combinations(sorted({stands_for.get(player, player) for player in table}), 2)
    )
    return meetings.total() - len(meetings)
