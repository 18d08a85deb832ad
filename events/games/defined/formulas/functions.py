"""The functions that a formula can call."""

import math
from collections.abc import Callable, Iterable
from fractions import Fraction
from typing import Any

from events.games.defined.formulas.terms import Kind, Scope, Seat, Term, Worksheet, bounded, made_of, numeric


def _nearest(number: Fraction) -> int:
    """A half goes away from zero, as on paper."""
    return math.floor(abs(number) + Fraction(1, 2)) * (-1 if number < 0 else 1)


_OF_ONE: dict[str, Callable[[Any], Any]] = {
    "abs": abs,
    "round": _nearest,
    "round_up": math.ceil,
    "round_down": math.floor,
}
_OF_ALL: dict[str, Callable[[Iterable[Any]], Any]] = {
    "sum": sum,
    "max": max,
    "min": min,
    "any": any,
    "all": all,
}
FUNCTIONS = (*_OF_ONE, *_OF_ALL, "ours", "theirs")
OF_CONDITIONS = ("any", "all")
OF_SEVERAL = ("max", "min")
ACROSS_THE_TABLE = (*_OF_ALL, "ours", "theirs")


def called(name: str, arguments: list[Term], most_players: int) -> Term:
    first, works = arguments[0], [argument.work for argument in arguments]
    if len(arguments) > 1:
        pick = _OF_ALL[name]
        return made_of(
            arguments, numeric(arguments), lambda sheet, seat: +pick([work(sheet, seat) for work in works])
        )
    if name in _OF_ONE:
        apply, kind = _OF_ONE[name], numeric(arguments) if name == "abs" else "number"
        return made_of(arguments, kind, lambda sheet, seat: apply(first.work(sheet, seat)))
    return _across_the_table(name, first)._replace(
        steps=1 + most_players * first.steps, depth=first.depth + 1
    )


def _across_the_table(name: str, term: Term) -> Term:
    """A side's value counts once, however many partners share it."""
    scope, work, combine = term.scope, term.work, _OF_ALL.get(name, sum)
    is_wanted = {"ours": True, "theirs": False}.get(name)

    def across(sheet: Worksheet, seat: Seat) -> Any:
        seats: Iterable[Seat] = sheet.seats(scope)
        if is_wanted is not None:
            seats = [one for one in seats if (one in sheet.side_of(seat)) == is_wanted]
        whole = combine([work(sheet, one) for one in seats])
        return whole if name in OF_CONDITIONS else +bounded(whole)

    kind: Kind = "yes or no" if name in OF_CONDITIONS else numeric([term])
    return Term(kind, Scope.TABLE if is_wanted is None else Scope.SIDE, across)
