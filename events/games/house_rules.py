"""Reading a game's house rules from options as they are sent."""

from collections.abc import Mapping
from typing import Any

import msgspec

from events.games.game import AnyGame, Rules
from events.refusal import Refusal
from events.shapes import read
from events.wording import listed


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
        known = f"it has {listed(game.presets)}" if game.presets else "it has none built in"
        raise Refusal("invalid_rules", f"{game.title} has no preset {name!r}; {known}.")
    return game.presets[name.casefold()]
