"""What the rounds already played mean for those who are here now, who go by their numbers from 0."""

from collections.abc import Iterable, Sequence
from itertools import permutations

from events.fields import Player
from events.seating.rounds import Entrant, Round

Table = list[int]
# The tables of each round to come. Whoever is at none has a bye.
Plan = list[list[Table]]


class Past:
    def __init__(self, entrants: Sequence[Entrant], played: Sequence[Round], usual: int) -> None:
        """`usual` is how many entrants a table has, unless it is an odd one."""
        self.usual = usual
        self.everybody = range(len(entrants))
        self._numbers = {player: number for number, entrant in enumerate(entrants) for player in entrant}
        self.met = [[0] * len(entrants) for _ in entrants]
        self.rounds_played = [0] * len(entrants)
        self.odd_tables = [0] * len(entrants)
        for table in (table for seated in played for table in seated.tables):
            here = self.numbered(table)
            for one, other in permutations(here, 2):
                self.met[one][other] += 1
            for one in here:
                self.rounds_played[one] += 1
                self.odd_tables[one] += len(table) != usual * len(entrants[one])

    def numbered(self, players: Iterable[Player]) -> Table:
        """Those of `players` who are still here."""
        return list(dict.fromkeys(self._numbers[player] for player in players if player in self._numbers))
