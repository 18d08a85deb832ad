"""Games won, and how each player has done with each partner."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import permutations
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from events.fields import Player
from events.stats.figures import shown


class WonGame(NamedTuple):
    """A table whose game has been won."""

    winners: frozenset[Player]
    losers: frozenset[Player]
    # As of its last hand.
    teams: list[list[Player]]


class GameRecord(Struct):
    player: Player
    player_id: str
    games: Annotated[int, Meta(description="Those that somebody has won.")]
    won: int
    win_rate: float


class HandsTogether(NamedTuple):
    player: Player
    partner: Player
    hands: int
    won: int
    lost: int
    total: int


class Partnership(Struct):
    player: Player
    player_id: str
    partner: Player
    partner_id: str
    games: Annotated[int, Meta(description="Won or lost as one side.")]
    games_won: int
    hands: int
    won: int
    drawn: int
    lost: int
    total: Annotated[int, Meta(description="What their side scored in those hands.")]
    mean: float


def records(games: Iterable[WonGame]) -> Iterator[GameRecord]:
    played, won = Counter[Player](), Counter[Player]()
    for game in games:
        played.update(game.winners | game.losers)
        won.update(game.winners)
    for player, count in played.items():
        yield GameRecord(player, player, count, won[player], shown(won[player] / count))


def partnerships(together: Iterable[HandsTogether], games: Iterable[WonGame]) -> Iterator[Partnership]:
    played, won = Counter[tuple[Player, ...]](), Counter[tuple[Player, ...]]()
    for game in games:
        # Where some sat out in turn, partners kept changing, and each played the game for themselves.
        if len(game.winners | game.losers) == sum(map(len, game.teams)):
            for team in game.teams:
                played.update(permutations(team, 2))
                won.update(permutations(game.winners.intersection(team), 2))
    for one in together:
        pair = one.player, one.partner
        yield Partnership(
            player=one.player,
            player_id=one.player,
            partner=one.partner,
            partner_id=one.partner,
            games=played[pair],
            games_won=won[pair],
            hands=one.hands,
            won=one.won,
            drawn=one.hands - one.won - one.lost,
            lost=one.lost,
            total=one.total,
            mean=shown(one.total / one.hands),
        )
