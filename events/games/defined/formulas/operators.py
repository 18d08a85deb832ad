"""The signs of a formula, on terms whose kinds have been checked."""

import ast
import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from events.games.defined.formulas.terms import (
    Kind,
    Seat,
    Term,
    Unworkable,
    Worksheet,
    bounded,
    made_of,
    numeric,
)

ARITHMETIC: dict[type[ast.operator], Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
    ast.Mod: operator.mod,
}
COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda player, side: player in side,
    ast.NotIn: lambda player, side: player not in side,
}


def reckoned(sign: ast.operator, left: Term, right: Term) -> Term:
    apply, first, second = ARITHMETIC[type(sign)], left.work, right.work

    def work(sheet: Worksheet, seat: Seat) -> Any:
        try:
            return bounded(apply(first(sheet, seat), second(sheet, seat)))
        except ZeroDivisionError:
            raise Unworkable("zero") from None

    return made_of([left, right], "fraction" if isinstance(sign, ast.Div) else numeric([left, right]), work)


def compared(sign: ast.cmpop, left: Term, right: Term) -> Term:
    holds, first, second = COMPARISONS[type(sign)], left.work, right.work
    return made_of(
        [left, right], "yes or no", lambda sheet, seat: holds(first(sheet, seat), second(sheet, seat))
    )


def joined(conditions: Sequence[Term], *, all_hold: bool) -> Term:
    """It stops at the first that settles it, so an earlier one can guard a later."""
    works = [condition.work for condition in conditions]

    def work(sheet: Worksheet, seat: Seat) -> bool:
        for holds in works:
            if holds(sheet, seat) != all_hold:
                return not all_hold
        return all_hold

    return conditions[0] if len(conditions) == 1 else made_of(conditions, "yes or no", work)


def negated(condition: Term) -> Term:
    return made_of([condition], "yes or no", lambda sheet, seat: not condition.work(sheet, seat))


def first_that_holds(cases: Sequence[tuple[Term, Term]], otherwise: Term, kind: Kind) -> Term:
    works = [(condition.work, value.work) for condition, value in cases]

    def work(sheet: Worksheet, seat: Seat) -> Any:
        for holds, value in works:
            if holds(sheet, seat):
                return value(sheet, seat)
        return otherwise.work(sheet, seat)

    values = [*(value for _, value in cases), otherwise]
    whole = made_of([*(condition for condition, _ in cases), *values], kind, work)
    return whole._replace(words=tuple(dict.fromkeys(word for value in values for word in value.words)))


def of_player(term: Term, player: Term) -> Term:
    def work(sheet: Worksheet, seat: Seat) -> Any:
        if (whose := player.work(sheet, seat)) is None:
            raise Unworkable("nobody")
        return term.work(sheet, whose)

    return made_of([term, player], term.kind, work)._replace(scope=player.scope, words=term.words)
