"""A leaderboard, from each player's sums."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import replace

from events.fields import Player
from events.stats.figures import mean, shown, spread
from events.stats.form import Form, Streaks
from events.stats.hands import Place, time_of

RankBy = Literal["total", "mean", "win_rate", "rating"]


class Extreme(NamedTuple):
    score: int
    place: Place
    table_id: str
    hand: int


class Sums(NamedTuple):
    """Of the hands played under one id. A player who was merged has several."""

    hands: int
    won: int
    lost: int
    total: int
    squares: int
    highest: Extreme
    lowest: Extreme
    longest_winning: int
    longest_losing: int
    # After the last of them that has been rated.
    latest: tuple[Place, Form] | None


class NotableHand(Struct, frozen=True):
    score: int
    table_id: str
    hand: int
    played_at: datetime


class Rating(Struct, frozen=True):
    mu: Annotated[float, Meta(description="Estimated skill. Everybody starts at 25.")]
    sigma: Annotated[float, Meta(description="Its uncertainty, as a standard deviation.")]
    ordinal: Annotated[float, Meta(description="`mu` less three `sigma`, by which ratings are ranked.")]


class Standing(Struct, frozen=True):
    rank: Annotated[int | None, Meta(description="Null with fewer than `min_hands`. Equals share a rank.")]
    player: Player
    player_id: str
    hands: int
    won: int
    drawn: int
    lost: int
    win_rate: float | None
    total: int
    mean: float | None
    spread: Annotated[float | None, Meta(description="Sample standard deviation; null for one hand.")]
    best: NotableHand
    worst: NotableHand
    streak: Annotated[int, Meta(description="Wins in a row up to the last hand, or losses if negative.")]
    longest_winning_streak: int
    longest_losing_streak: int
    rating: Annotated[Rating | None, Meta(description="After the last of these hands; null until rated.")]


def standing(player: Player, parts: Sequence[Sums], streaks: Streaks | None, *, low_wins: bool) -> Standing:
    """Not yet ranked. `streaks` replace those in the sums, which take no notice of a filter."""
    hands, won, lost = (sum(p.hands for p in parts), sum(p.won for p in parts), sum(p.lost for p in parts))
    total = sum(part.total for part in parts)
    highest = min((part.highest for part in parts), key=lambda hand: (-hand.score, hand.place))
    lowest = min(part.lowest for part in parts)
    _, form = max((part.latest for part in parts if part.latest), default=(b"", None))
    streaks = streaks or Streaks(
        form.streak if form else 0,
        max(part.longest_winning for part in parts),
        max(part.longest_losing for part in parts),
    )
    return Standing(
        rank=None,
        player=player,
        player_id=player,
        hands=hands,
        won=won,
        drawn=hands - won - lost,
        lost=lost,
        win_rate=mean(won, hands),
        total=total,
        mean=mean(total, hands),
        spread=spread(total, sum(part.squares for part in parts), hands),
        best=_notable(lowest if low_wins else highest),
        worst=_notable(highest if low_wins else lowest),
        streak=streaks.current,
        longest_winning_streak=streaks.winning,
        longest_losing_streak=streaks.losing,
        rating=form and Rating(shown(form.mu), shown(form.sigma), shown(form.mu - 3 * form.sigma)),
    )


def ranked(standings: Sequence[Standing], by: RankBy, min_hands: int, *, low_wins: bool) -> list[Standing]:
    """Best first, and then those with too few hands. Equals keep the order in which they came."""
    direction = -1 if low_wins and by in ("total", "mean") else 1

    def merit(one: Standing) -> float:
        return direction * _MEASURES[by](one)

    ordered = sorted(standings, key=lambda one: (one.hands < min_hands, -merit(one)))
    ranks: dict[float, int] = {}
    return [
        replace(one, rank=ranks.setdefault(merit(one), place)) if one.hands >= min_hands else one
        for place, one in enumerate(ordered, 1)
    ]


_MEASURES: Mapping[RankBy, Callable[[Standing], float]] = {
    "total": lambda one: one.total,
    "mean": lambda one: one.total / one.hands,
    "win_rate": lambda one: one.won / one.hands,
    "rating": lambda one: one.rating.ordinal if one.rating else 0,
}


def _notable(hand: Extreme) -> NotableHand:
    return NotableHand(hand.score, hand.table_id, hand.hand, time_of(hand.place))
