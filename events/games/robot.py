"""Simulated players, for `casekeeper simulate`, the demo club, the benchmarks and the random-play checker."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from events.fields import Player, Value
from events.games.actions import Action
from events.games.study import Setting

R = TypeVar("R")
H = TypeVar("H")
T = TypeVar("T")

# An action's `type` and the choices that are open: {"type": "play", "cards": ["7S", "KS"]}.
Offer = dict[str, Any]


class Next(Value, frozen=True):
    """Who is to act, if the rules say, and what is open to them."""

    player: Player | None
    actions: tuple[Offer, ...]


class Chance(Protocol):
    """A seeded `random.Random`, handed in so that the rules themselves stay free of randomness."""

    def random(self) -> float: ...
    def randint(self, a: int, b: int) -> int: ...
    def choice(self, seq: Sequence[T]) -> T: ...
    def sample(self, population: Sequence[T], k: int) -> list[T]: ...


class Robot(ABC, Generic[R, H]):
    """Plays one hand for everybody, lawfully and plausibly. It knows the cards that nobody recorded."""

    # How it plays, for a simulation to say beside its figures.
    manner: ClassVar[str] = "They play lawfully; the game says no more."
    # House rules worth simulating besides the defaults, as they would be sent.
    house_rules: ClassVar[tuple[dict[str, Any], ...]] = ()

    def __init__(self, setting: Setting[R], chance: Chance) -> None:
        self.setting = setting
        self.chance = chance

    @abstractmethod
    def open(self) -> Action:
        """A deal, or a whole hand by its result."""

    @abstractmethod
    def move(self, hand: H, turn: Next) -> Action:
        """One of the actions on offer. Sooner or later its moves end the hand."""

    @abstractmethod
    def expand(self, hand: H, turn: Next, offer: Offer) -> Iterable[Action]:
        """The actions that an offer stands for, read from the offer; its extremes if they are many."""
