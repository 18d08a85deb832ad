"""A hand of Speculation as it stands. Seats count from the dealer's next, so the dealer's is the last."""

from typing import Literal

from events.fields import Player, Value
from events.games.actions import Action
from events.games.cards import RANKS, STANDARD_PACK, rank_of, suit_of
from events.games.speculation.rules import SpeculationRules

STACK = 3
SPARE_HAND = 3
FINE = 1

# From the Two, at 0, to the Ace.
HEIGHT = {card: (RANKS.index(rank_of(card)) - 1) % len(RANKS) for card in STANDARD_PACK}
ACE = len(RANKS) - 1
FIVES_AND_JACKS = frozenset(card for card in STANDARD_PACK if rank_of(card) in ("5", "J"))

Phase = Literal["deal", "play", "spare", "over"]


class Hand(Value, frozen=True):
    rules: SpeculationRules
    players: tuple[Player, ...]
    pot: int
    # How many cards each seat has face down.
    stacks: tuple[int, ...]
    # The seat that has the best trump, and the one that last turned a card or bought that trump.
    holder: int
    last: int
    best: str = ""
    seen: tuple[str, ...] = ()
    history: tuple[Action, ...] = ()
    over: bool = False
    winner: Player | None = None

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if not self.best:
            return "deal"
        return "play" if any(self.stacks) else "spare"

    @property
    def to_turn(self) -> Player:
        return self.players[seat_to_turn(self.stacks, self.last, self.holder)]

    @property
    def unseen(self) -> list[str]:
        seen = set(self.seen)
        return [card for card in STANDARD_PACK if card not in seen]

    @property
    def higher_trumps(self) -> list[str]:
        """Those that are still unseen, lowest first."""
        return sorted(filter(self.is_beaten_by, self.unseen), key=HEIGHT.__getitem__)

    def stack_of(self, player: Player) -> int:
        return self.stacks[self.players.index(player)]

    def is_beaten_by(self, card: str) -> bool:
        return suit_of(card) == suit_of(self.best) and HEIGHT[card] > HEIGHT[self.best]


def seat_to_turn(stacks: tuple[int, ...], last: int, holder: int) -> int:
    """The next with a card, passing over the holder for as long as anyone else has one."""
    for step in range(1, len(stacks) + 1):
        seat = (last + step) % len(stacks)
        if stacks[seat] and seat != holder:
            return seat
    return holder


def added(stacks: tuple[int, ...], seat: int, cards: int) -> tuple[int, ...]:
    return (*stacks[:seat], stacks[seat] + cards, *stacks[seat + 1 :])
