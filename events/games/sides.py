"""Who plays with whom, and who has won."""

from collections.abc import Mapping, Sequence

from events.fields import Player

Side = tuple[Player, ...]


def sides(teams: int, players: Sequence[Player]) -> tuple[Side, ...]:
    """Of players in order of play. Partners sit as far apart as they can; with no teams each is a side."""
    count = teams or len(players)
    return tuple(tuple(players[first::count]) for first in range(count))


def leaders(contenders: Sequence[Side], totals: Mapping[Player, int], *, low_wins: bool) -> Side:
    """The side that has the best total, or nobody if two are level."""
    merits = [max((-1 if low_wins else 1) * totals.get(player, 0) for player in side) for side in contenders]
    best = [side for side, merit in zip(contenders, merits, strict=True) if merit == max(merits)]
    return best[0] if len(best) == 1 else ()


def winners(contenders: Sequence[Side], totals: Mapping[Player, int], target: int, *, low_wins: bool) -> Side:
    """The leaders, once anybody has reached the target. A target of 0 is none."""
    is_reached = target and any(totals.get(player, 0) >= target for side in contenders for player in side)
    return leaders(contenders, totals, low_wins=low_wins) if is_reached else ()
