"""A hand of Abstrac as it stands. Seat 0 is the non-dealer's, and seat 1 the dealer's."""

from typing import Literal

from events.fields import Player, Value
from events.games.abstrac.rules import MOST_IN_A_TAKE, AbstracRules

Phase = Literal["deal", "choose", "take", "over"]
# The cards that each seat has taken.
Piles = tuple[tuple[str, ...], tuple[str, ...]]


class Hand(Value, frozen=True):
    rules: AbstracRules
    players: tuple[Player, ...]
    phase: Phase = "deal"
    # What is left, the exposed end first.
    row: tuple[str, ...] = ()
    piles: Piles = ((), ())
    # The seat that acts next.
    seat: int = 0
    first: Player | None = None
    takes: tuple[tuple[Player, tuple[str, ...]], ...] = ()

    @property
    def to_act(self) -> Player:
        return self.players[self.seat]

    @property
    def counts(self) -> range:
        """How many cards may be taken."""
        return range(1, min(MOST_IN_A_TAKE, len(self.row)) + 1)

    def piles_after(self, count: int) -> Piles:
        non_dealer, dealer = self.piles
        cards = self.row[:count]
        return (non_dealer, dealer + cards) if self.seat else (non_dealer + cards, dealer)
