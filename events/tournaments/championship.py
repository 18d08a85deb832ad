"""A championship over a season's evenings."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from events.fields import Player, Value
from events.tournaments.evening import Evening

MOST = 1_000
Points = Annotated[int, Meta(ge=0, le=1_000_000)]


class Scoring(Value, frozen=True, kw_only=True):
    by: Annotated[
        Literal["total", "places"],
        Meta(description="What an evening is worth: its total, or points for the place."),
    ] = "total"
    best: Annotated[
        int, Meta(ge=0, le=MOST, description="How many of a player's evenings count. 0 is all.")
    ] = 0
    points: Annotated[
        tuple[Points, ...],
        Meta(
            max_length=MOST,
            description="From first down. If empty, 1 for last and 1 more a place.",
        ),
    ] = ()
    attendance: Annotated[Points, Meta(description="A bonus for every evening played.")] = 0
    game: Annotated[
        Annotated[str, Meta(max_length=100)] | None,
        Meta(description="Whose evenings count. If none: all by places, and the most played by total."),
    ] = None
    without: Annotated[
        tuple[Annotated[str, Meta(max_length=100)], ...],
        Meta(max_length=MOST, description="The ids of tournaments that do not count."),
    ] = ()


class Result(Struct):
    """A player's, at one evening."""

    rank: Annotated[int | None, Meta(description="Null if they did not play.")]
    score: int
    counts: Annotated[bool, Meta(description="Whether it is in their total.")]


class Contender(Struct):
    player: Player
    rank: int
    total: int
    attended: int
    evenings: Annotated[list[Result], Meta(description="One for each evening that counts, in their order.")]


class Championship:
    def __init__(self, scoring: Scoring, evenings: Sequence[Evening]) -> None:
        """`evenings` are all the season's, in the order in which they were played."""
        self.scoring = scoring
        self.begun = [one for one in evenings if one.has_begun]
        chosen = [
            one
            for one in self.begun
            if one.id not in scoring.without and scoring.game in (None, one.tournament.pattern.game)
        ]
        self.evenings = [one for one in chosen if one.is_playable]
        self.without_their_game = [one for one in chosen if not one.is_playable]
        if scoring.by == "total" and self.evenings:
            # The totals of two games cannot be added up.
            ((usual, _),) = Counter(map(_kind, self.evenings)).most_common(1)
            self.evenings = [one for one in self.evenings if _kind(one) == usual]
        self.low_wins = scoring.by == "total" and any(one.low_wins for one in self.evenings)

    def standings(self) -> list[Contender]:
        """Best first. Those who are level share a rank."""
        sign = -1 if self.low_wins else 1
        evenings = [self._results(one) for one in self.evenings]
        # Where the lowest total wins, nothing for a missed evening would reward staying at home.
        missed = [max((r.score for r in one.values()), default=0) if self.low_wins else 0 for one in evenings]
        rows = []
        for player in dict.fromkeys(player for one in evenings for player in one):
            own = [
                one.get(player, Result(None, score, False))
                for one, score in zip(evenings, missed, strict=True)
            ]
            # A missed evening never takes the place of a bad one.
            best_first = sorted(own, key=lambda result: (result.rank is None, -sign * result.score))
            for result in best_first[: self.scoring.best or None]:
                result.counts = result.rank is not None or self.low_wins
            attended = sum(result.rank is not None for result in own)
            total = sum(r.score for r in own if r.counts) + sign * attended * self.scoring.attendance
            rows.append(Contender(player, 0, total, attended, own))
        rows.sort(key=lambda row: (-sign * row.total, -row.attended))
        ranks = dict[int, int]()
        for place, row in enumerate(rows, 1):
            row.rank = ranks.setdefault(row.total, place)
        return rows

    def _results(self, evening: Evening) -> dict[Player, Result]:
        """Of those who sat at a table. Whoever only put their name down takes no place from them."""
        played = [row for row in evening.standings if any(row.tables)]
        sides = {frozenset({row.player, row.partner}): row.rank for row in played}
        ranks = sorted(sides.values())
        points = self.scoring.points or range(len(sides), 0, -1)
        results = {}
        for row in played:
            ahead = ranks.index(row.rank)
            for_place = points[ahead] if ahead < len(points) else 0
            results[row.player] = Result(
                ahead + 1, row.total if self.scoring.by == "total" else for_place, False
            )
        return results


def _kind(evening: Evening) -> tuple[str, bool]:
    return evening.tournament.pattern.game, evening.low_wins
