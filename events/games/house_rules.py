"""Reading a game's house rules from options as they are sent."""

from collections.abc import Mapping
from typing import Any

import msgspec

from events.games.game import AnyGame, Rules
from events.languages import message, translated
from events.refusal import Refusal
from events.shapes import read


def read_rules(game: AnyGame, *layers: Mapping[str, Any]) -> Rules:
    """The defaults, overridden by each layer in turn. A partial map of values merges with the one below."""
    options = as_options(game.rules())
    for layer in layers:
        for option, value in layer.items():
            below = options.get(option)
            options[option] = below | value if isinstance(below, dict) and isinstance(value, dict) else value
    rules: Rules = read(game.rules, options, code="invalid_rules")
    return rules


def as_options(rules: Rules) -> dict[str, Any]:
    """Complete, as they are stored."""
    options: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(rules))
    return options


def preset_named(game: AnyGame, name: str | None) -> Mapping[str, Any]:
    if name is None:
        return {}
    if name.casefold() not in game.presets:
        facts = {"game": translated(game.title), "name": name, "presets": tuple(game.presets)}
        raise Refusal(
            "invalid_rules", message("games.no_such_preset" if game.presets else "games.no_presets", **facts)
        )
    return game.presets[name.casefold()]
