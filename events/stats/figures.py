"""Averages as they are shown."""

from decimal import Decimal
from math import sqrt

DECIMALS = 4


def shown(figure: float | Decimal) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(float(figure), DECIMALS) + 0.0


def mean(total: int | Decimal, count: int) -> float | None:
    return shown(total / count) if count else None


def spread(total: int, squares: int, count: int) -> float | None:
    """The sample standard deviation. The sums are whole numbers, so nothing cancels badly."""
    return shown(sqrt((count * squares - total**2) / (count * (count - 1)))) if count > 1 else None
