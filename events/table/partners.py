"""What follows for a hand from its being played in teams."""

from collections.abc import Mapping

from events.fields import Player
from events.games.sides import Side
from events.languages import message
from events.refusal import Refusal


def shared(scores: Mapping[Player, int], sides: tuple[Side, ...]) -> dict[Player, int]:
    """A score that is written down for one partner is the whole side's."""
    written: dict[Player, int] = {}
    for side in sides:
        named = [player for player in side if player in scores]
        if other := next((player for player in named if scores[player] != scores[named[0]]), None):
            raise Refusal(
                "partners_differ",
                message("table.partners_differ", one=named[0], other=other),
                players=[named[0], other],
            )
        written |= dict.fromkeys(side, scores[named[0]]) if named else {}
    return written


def opposite_numbers(sides: tuple[Side, ...]) -> dict[Player, Side]:
    """Each player settles with one of every other side. With no teams, that is with everybody."""
    return {player: group for group in zip(*sides, strict=True) for player in group}
