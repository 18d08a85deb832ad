"""Ratings and streaks: the figures that depend on the order of play."""

from collections.abc import Iterable, Mapping
from itertools import accumulate
from typing import NamedTuple

from openskill.models import BradleyTerryFull

from events.fields import Player

# Each pair is compared, so a lone declarer loses as much as they could win. `beta` is the luck in one
# hand: at six times the library's default, it keeps a single deal from settling anybody's rating.
_MODEL = BradleyTerryFull(beta=25)


class Form(NamedTuple):
    """A player's, after some hand."""

    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    # Wins in a row, or losses if it is negative.
    streak: int = 0


class Entrant(NamedTuple):
    player: Player
    score: int
    result: int


class Streaks(NamedTuple):
    current: int
    winning: int
    losing: int


def after_hand(
    forms: Mapping[Player, Form], hand: Iterable[Entrant], *, low_wins: bool
) -> dict[Player, Form]:
    """The new form of those who played. Only the order of their scores counts, not the margins."""
    # One fixed order, since a sum of floats depends on it.
    entrants = sorted(hand)
    before = [forms.get(entrant.player, Form()) for entrant in entrants]
    order = sorted({entrant.score for entrant in entrants}, reverse=not low_wins)
    rated = _MODEL.rate(
        [[_MODEL.rating(form.mu, form.sigma)] for form in before],
        ranks=[order.index(entrant.score) + 1 for entrant in entrants],
    )
    return {
        entrant.player: Form(rating.mu, rating.sigma, extended(form.streak, entrant.result))
        for entrant, form, (rating,) in zip(entrants, before, rated, strict=True)
    }


def extended(streak: int, result: int) -> int:
    """A draw ends a streak of either kind."""
    return streak + result if streak * result > 0 else result


def streaks(results: Iterable[int]) -> Streaks:
    run = list(accumulate(results, extended, initial=0))
    return Streaks(run[-1], max(run), -min(run))
