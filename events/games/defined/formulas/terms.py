"""What a formula is once it has been read: a kind of value, whose it is, its cost, and how to work it out."""

from collections.abc import Callable, Sequence
from enum import IntEnum
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from events.fields import Player
from events.games.defined import bounds
from events.games.sides import sides

Kind = Literal["number", "fraction", "yes or no", "word", "player", "side"]
# A place in the hand's order of play. Inside a formula it stands for the player.
Seat = int


class Scope(IntEnum):
    """Whether a value is one for the whole table, or may differ from side to side or player to player."""

    TABLE = 0
    SIDE = 1
    PLAYER = 2


class Worksheet:
    """All that a formula can reach: one hand's players, and the values of its names."""

    def __init__(self, players: tuple[Player, ...], teams: int) -> None:
        self.players = players
        self.teams = teams or len(players)
        self.sides = sides(teams, players)
        # What was entered for the hand, and each name's value at every seat as far as it is worked out.
        self.given: set[str] = set()
        self.values: dict[str, list[Any]] = {}

    def seats(self, scope: Scope) -> range:
        """One for each that may have a value of its own."""
        return range((1, self.teams, len(self.players))[scope])

    def side_of(self, seat: Seat) -> range:
        return range(seat % self.teams, len(self.players), self.teams)

    def put(self, name: str, value: object) -> None:
        self.values[name] = [value] * len(self.players)


Work = Callable[[Worksheet, Seat], Any]


class Term(NamedTuple):
    kind: Kind
    scope: Scope
    work: Work
    # The most that working it out once can take, beyond the values that it names.
    steps: int = 1
    depth: int = 1
    # Those that a `word` can be.
    words: tuple[str, ...] = ()


class Unworkable(ArithmeticError):
    """Of a formula that is sound, with one hand's figures."""

    def __init__(self, reason: Literal["too_large", "zero", "nobody"]) -> None:
        self.reason = reason


def made_of(parts: Sequence[Term], kind: Kind, work: Work) -> Term:
    return Term(
        kind,
        max(part.scope for part in parts),
        work,
        1 + sum(part.steps for part in parts),
        1 + max(part.depth for part in parts),
    )


def constant(kind: Kind, value: Any) -> Term:
    return Term(kind, Scope.TABLE, lambda sheet, seat: value, words=(value,) if kind == "word" else ())


def looked_up(name: str, kind: Kind, scope: Scope, words: tuple[str, ...] = ()) -> Term:
    return Term(kind, scope, lambda sheet, seat: sheet.values[name][seat], words=words)


def remembered(name: str, term: Term) -> Term:
    """Worked out when first needed, and at most once for each who has a value of their own."""
    unknown, scope, fresh = object(), term.scope, term.work

    def work(sheet: Worksheet, seat: Seat) -> Any:
        if (values := sheet.values.get(name)) is None:
            values = sheet.values[name] = [unknown] * len(sheet.seats(scope))
        if values[place := seat % len(values)] is unknown:
            values[place] = fresh(sheet, seat)
        return values[place]

    return term._replace(work=work, steps=1, depth=term.depth + 1)


def bounded(number: int | Fraction) -> int | Fraction:
    if abs(number.numerator) > bounds.NUMBER or number.denominator > bounds.NUMBER:
        raise Unworkable("too_large")
    return number


def numeric(parts: Sequence[Term]) -> Kind:
    """The kind of what is reckoned from them."""
    return "fraction" if any(part.kind == "fraction" for part in parts) else "number"
