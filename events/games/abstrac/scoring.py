"""Sets, runs, and what they score."""

from collections.abc import Collection, Iterable
from itertools import groupby
from typing import Literal

from events.fields import Value
from events.games.cards import JOKER, SUITS

RANKS = ("9", "10", "J", "Q", "K", "A")
PACK = tuple(rank + suit for suit in SUITS for rank in RANKS)

Kind = Literal["set", "run"]

# By the number of cards.
POINTS: dict[Kind, dict[int, int]] = {"set": {3: 2, 4: 8}, "run": {3: 3, 4: 4, 5: 6, 6: 12}}


class Combination(Value, frozen=True):
    kind: Kind
    cards: tuple[str, ...]

    @property
    def points(self) -> int:
        return POINTS[self.kind][len(self.cards)]


def pack(joker: bool) -> tuple[str, ...]:
    return (*PACK, JOKER) if joker else PACK


def combinations(cards: Iterable[str]) -> list[Combination]:
    held = set(cards)
    groups = [Combination("set", tuple(r + s for s in SUITS if r + s in held)) for r in reversed(RANKS)]
    for suit in SUITS:
        stretches = groupby((rank + suit for rank in RANKS), key=held.__contains__)
        groups += [Combination("run", tuple(stretch)) for is_held, stretch in stretches if is_held]
    return [group for group in groups if len(group.cards) in POINTS[group.kind]]


def points(cards: Collection[str]) -> int:
    return sum(combination.points for combination in combinations(cards))


def scores(points: int, cards: int, their_points: int, their_cards: int, misere: bool) -> tuple[int, int]:
    """One player's score and the other's, from the combination points and number of cards of each."""
    ours, theirs = points * their_cards, their_points * cards
    return (theirs, ours) if misere and not (points and their_points) else (ours, theirs)
