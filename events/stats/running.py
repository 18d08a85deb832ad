"""Running totals and ratings, as lines for a chart."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from events.fields import Player
from events.stats.figures import shown
from events.stats.hands import Place, time_of


class Leg(NamedTuple):
    """Some hands in a row, as far as one player's last among them."""

    player: Player
    ordinal: int
    place: Place
    hands: int
    gain: int
    mu: float | None
    sigma: float | None


class RunningPoint(Struct, frozen=True):
    at_hand: Annotated[int, Meta(description="Counts the board's hands from 1, whoever played them.")]
    played_at: datetime
    hands: Annotated[int, Meta(description="How many of them the player was dealt into.")]
    total: int
    mu: float | None
    sigma: float | None


class RunningLine(Struct, frozen=True):
    player: Player
    player_id: str
    points: list[RunningPoint]


def lines(legs: Iterable[Leg]) -> list[RunningLine]:
    """`legs` come in order of play."""
    drawn: dict[Player, list[RunningPoint]] = {}
    for leg in legs:
        points = drawn.setdefault(leg.player, [])
        hands, total = (points[-1].hands, points[-1].total) if points else (0, 0)
        mu, sigma = (None if figure is None else shown(figure) for figure in (leg.mu, leg.sigma))
        points.append(
            RunningPoint(leg.ordinal, time_of(leg.place), hands + leg.hands, total + leg.gain, mu, sigma)
        )
    return [RunningLine(player, player, points) for player, points in drawn.items()]
