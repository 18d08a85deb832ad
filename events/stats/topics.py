"""A game's own facts, added up by topic, player and key."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from events.fields import Player
from events.languages import translated
from events.stats.figures import mean, shown


class FactSums(NamedTuple):
    topic: str
    player: Player
    key: str
    # None for the count of the facts themselves.
    measure: str | None
    times: int
    total: Decimal


class Measure(Struct, frozen=True):
    sum: float
    mean: Annotated[float | None, Meta(description="Of a measure that is 1 or 0, the rate.")]


class TopicRow(Struct, frozen=True):
    player: Player
    player_id: str
    key: Annotated[str, Meta(description="Such as a contract, a kind of bet or a partner. It may be empty.")]
    count: int
    measures: dict[str, Measure]


class Topic(Struct, frozen=True):
    topic: str
    title: str
    rows: list[TopicRow]


def topics(titles: Mapping[str, str], sums: Iterable[FactSums], name: Callable[[str], str]) -> list[Topic]:
    """In the game's order, leaving out those with no facts. Rows are in order of name, and then of key."""
    found: defaultdict[str, defaultdict[tuple[Player, str], list[FactSums]]]
    found = defaultdict(lambda: defaultdict(list))
    for one in sums:
        found[one.topic][one.player, one.key].append(one)

    def order(row: TopicRow) -> tuple[str, str]:
        return name(row.player).casefold(), row.key.zfill(12) if row.key.isdecimal() else name(row.key)

    return [
        Topic(
            topic,
            translated(title),
            sorted((_row(*whose, parts) for whose, parts in found[topic].items()), key=order),
        )
        for topic, title in titles.items()
        if topic in found
    ]


def _row(player: Player, key: str, parts: list[FactSums]) -> TopicRow:
    count = next(part.times for part in parts if part.measure is None)
    measures = {p.measure: Measure(shown(p.total), mean(p.total, p.times)) for p in parts if p.measure}
    return TopicRow(player, player, key, count, dict(sorted(measures.items())))
