"""How many sit at each table when the numbers are awkward."""

from events.fields import Value


class Sizes(Value, frozen=True):
    usual: int
    # One more than usual, with the dealer sitting out.
    larger: bool = False
    # One fewer, for a game that can be played so.
    smaller: bool = False

    @property
    def fewest(self) -> int:
        return self.usual - self.smaller

    def tables(self, players: int) -> tuple[int, ...]:
        """The size of each table, usual ones first. Whoever is left over has a bye.

        Larger tables come before smaller ones, since at those everybody still plays the same game.
        """
        full, over = divmod(players, self.usual)
        short = self.usual - over
        if self.larger and over <= full:
            return (self.usual,) * (full - over) + (self.usual + 1,) * over
        if self.smaller and over and short <= full + 1:
            return (self.usual,) * (full + 1 - short) + (self.usual - 1,) * short
        return self.tables(players - 1) if over else (self.usual,) * full
