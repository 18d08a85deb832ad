"""Opening a table, and amending its opening."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from msgspec.structs import replace

from events import limits, stored
from events.fields import Player
from events.games.defined.library import defined
from events.games.game import AnyGame
from events.games.house_rules import as_options, read_rules
from events.games.registry import GAMES, not_installed
from events.languages import message
from events.refusal import Refusal
from events.table.actions import Open
from events.table.log import Opening
from events.table.seats import described


def game_of(opening: Opening) -> AnyGame:
    if not is_playable(opening):
        raise not_installed(opening.game)
    return defined(opening.definition) if opening.definition else GAMES[opening.game]


def is_playable(opening: Opening) -> bool:
    """Not if its game was a package that has been removed."""
    return bool(opening.definition) or opening.game in GAMES


def open_table(
    game: AnyGame,
    players: tuple[Player, ...],
    *rules: Mapping[str, Any],
    rate: str | None = None,
    played_at: datetime | None = None,
    stake: str | None = None,
) -> Opening:
    """Each of `rules`, such as a preset and then the table's own options, overrides those before it."""
    options = as_options(read_rules(game, *rules))
    opening = Opening(
        game.name, options, players, rate, played_at, game.rules_version, stake, game.definition
    )
    return _checked(priced(opening))


def amended(opening: Opening, change: Open) -> Opening:
    """Only what the change names is checked, since the rest was accepted when it was stored."""
    game = game_of(opening)
    now = replace(
        opening,
        rules=as_options(read_rules(game, opening.rules, change.rules)) if change.rules else opening.rules,
        players=opening.players if change.players is None else change.players,
        rate=change.rate or opening.rate,
        stake=change.stake or opening.stake,
        played_at=change.played_at or opening.played_at,
        rules_version=game.rules_version if change.rescore else opening.rules_version,
    )
    is_as_it_was = (now.rules, now.players, now.stake) == (opening.rules, opening.players, opening.stake)
    return priced(now) if is_as_it_was else _checked(priced(now))


def priced(opening: Opening) -> Opening:
    """So that it has a rate exactly if it is played for money."""
    rate, stake = (None if money == "0" else money for money in (opening.rate, opening.stake))
    return replace(opening, rate=rate or (stake and "0"), stake=stake)


def as_action(opening: Opening) -> Open:
    return Open(
        players=opening.players,
        rules=opening.rules,
        rate=opening.rate or "0",
        stake=opening.stake,
        played_at=opening.played_at,
    )


def _checked(opening: Opening) -> Opening:
    game, players = game_of(opening), opening.players
    rules = stored.converted(opening.rules, game.rules)
    sizes = game.hand_sizes(rules)
    if opening.stake and game.target(rules) is None:
        raise Refusal("invalid_rules", message("table.stake_needs_target"))
    if twice := [player for player in players if players.count(player) > 1]:
        raise Refusal("invalid_rules", message("seats.named_twice", player=twice[0]))
    if len(players) < sizes[0]:
        said = message(
            "seats.too_few_for_game",
            game=game.worded(game.title),
            needed=described(sizes),
            given=len(players),
        )
        raise Refusal("invalid_rules", said)
    if len(players) > limits.SEATS:
        raise Refusal("table_full", message("seats.most", most=limits.SEATS))
    return opening
