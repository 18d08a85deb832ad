"""Lots drawn from a seed, which fall alike on any machine and in any release of Python."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A linear congruential generator, with Knuth's constants."""

    def __init__(self, seed: int) -> None:
        self._state = seed
        self.below(1)

    def below(self, bound: int) -> int:
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self._state * bound >> 64

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self.below(2**32))
