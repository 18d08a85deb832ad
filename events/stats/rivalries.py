"""Head to head: how two players did in the hands that both were dealt into."""

from typing import Annotated

from msgspec import Meta, Struct

from events.fields import Player
from events.stats.figures import mean


class Rivalry(Struct, frozen=True):
    player: Player
    player_id: str
    opponent: Player
    opponent_id: str
    hands: int
    ahead: Annotated[int, Meta(description="Hands in which the player did better than the opponent.")]
    level: int
    behind: int
    margin: Annotated[int, Meta(description="By how much the player did better over all of them.")]
    mean_margin: float | None


def _rivalry(player: Player, opponent: Player, hands: int, ahead: int, behind: int, margin: int) -> Rivalry:
    level = hands - ahead - behind
    return Rivalry(
        player, player, opponent, opponent, hands, ahead, level, behind, margin, mean(margin, hands)
    )


def both_ways(
    one: Player, other: Player, hands: int, higher: int, lower: int, difference: int, *, low_wins: bool
) -> tuple[Rivalry, Rivalry]:
    """`higher`, `lower` and `difference` set the scores of `one` against those of `other`."""
    if low_wins:
        one, other = other, one
    return (
        _rivalry(one, other, hands, higher, lower, difference),
        _rivalry(other, one, hands, lower, higher, -difference),
    )
