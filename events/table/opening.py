"""Opening a table, and amending its opening."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from events import limits
from events.fields import Player
from events.games.game import AnyGame
from events.games.house_rules import as_options, read_rules
from events.games.registry import game_named
from events.refusal import Refusal
from events.table.actions import Open
from events.table.log import Opening
from events.table.seats import described


def open_table(
    game: AnyGame,
    players: tuple[Player, ...],
    *rules: Mapping[str, Any],
    rate: str | None = None,
    played_at: datetime | None = None,
) -> Opening:
    """Each of `rules`, such as a preset and then the table's own options, overrides those before it."""
    house_rules = read_rules(game, *rules)
    sizes = game.hand_sizes(house_rules)
    if twice := [player for player in players if players.count(player) > 1]:
        raise Refusal("invalid_rules", f"`players` names {twice[0]} twice.")
    if len(players) < sizes[0]:
        raise Refusal(
            "invalid_rules", f"{game.title} needs {described(sizes)}; `players` has {len(players)}."
        )
    if len(players) > limits.SEATS:
        raise Refusal("table_full", f"A table has at most {limits.SEATS} seats.")
    return Opening(game.name, as_options(house_rules), players, None if rate == "0" else rate, played_at)


def amended(opening: Opening, change: Open) -> Opening:
    return open_table(
        game_named(opening.game),
        opening.players if change.players is None else change.players,
        opening.rules,
        change.rules or {},
        rate=change.rate or opening.rate,
        played_at=change.played_at or opening.played_at,
    )


def as_action(opening: Opening) -> Open:
    rate = opening.rate or "0"
    return Open(players=opening.players, rules=opening.rules, rate=rate, played_at=opening.played_at)


def as_opening(game: AnyGame, whole: Open) -> Opening:
    """The inverse of `as_action`."""
    return open_table(
        game, whole.players or (), whole.rules or {}, rate=whole.rate, played_at=whole.played_at
    )
