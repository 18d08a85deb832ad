"""A table counts in whole units, so amounts with decimals are multiplied, and if need be rounded."""

from collections.abc import Collection, Mapping
from decimal import Decimal
from math import floor

from events.languages import message
from service.sheets import numbers
from service.sheets.answers import Answers, ask
from service.sheets.numbers import Number

SCALES = (1, 10, 100, 1000, 10_000)
CENTS = 100


def scale_of(amounts: Collection[Number], answers: Answers, *, is_money: bool) -> int:
    """How many of a table's units make one of the sheet's."""
    if answers.decimals is not None:
        return SCALES[answers.decimals]
    fractions = {amount for amount in amounts if isinstance(amount, Decimal)}
    allowed = [answers.scale] if answers.scale else SCALES
    fitting = [scale for scale in allowed if not any(fraction * scale % 1 for fraction in fractions)]
    if not fitting:
        longest = max(fractions, key=lambda fraction: (len(f"{fraction % 1:f}".lstrip("-")), fraction))
        detail = message("sheet.ask_decimals", amount=longest)
        raise ask("decimals", detail, [0, 1, 2], 2 if is_money else None)
    if answers.scale or fitting[0] == 1:
        return fitting[0]
    if is_money:
        return max(fitting[0], CENTS)
    raise ask("scale", message("sheet.ask_scale"), fitting, fitting[0])


class Rounding:
    """Makes amounts whole. What a player loses by it is carried to their next, so that it never adds up."""

    def __init__(self, scale: int) -> None:
        self._scale = scale
        self._carried: dict[str, Number] = {}

    def whole(self, amounts: Mapping[str, Number], line: int) -> dict[str, int]:
        """Amounts that sum to zero still do."""
        due = {name: amount * self._scale + self._carried.get(name, 0) for name, amount in amounts.items()}
        rounded = {name: round(amount) for name, amount in due.items()}
        if sum(rounded.values()) and not numbers.summed(amounts.values()):
            rounded = _balanced(due)
        self._carried |= {name: due[name] - rounded[name] for name in due}
        return {name: numbers.within_limit(amount, self._scale, line) for name, amount in rounded.items()}


def _balanced(due: Mapping[str, Number]) -> dict[str, int]:
    """Rounded down, and what that leaves over goes to the largest remainders."""
    rounded = {name: floor(amount) for name, amount in due.items()}
    each, spare = divmod(-sum(rounded.values()), len(due))
    favoured = sorted(due, key=lambda name: rounded[name] - due[name])[:spare]
    return {name: amount + each + (name in favoured) for name, amount in rounded.items()}
