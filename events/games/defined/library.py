"""From a definition's text to its game."""

from functools import lru_cache
from importlib.resources import files
from threading import Lock
from weakref import WeakValueDictionary

from events.games.defined.examples import examples
from events.games.defined.game import DefinedGame
from events.games.defined.outline import tidied
from events.games.defined.reading import read_definition

READY_MADE = ("belote", "hearts", "spades", "oh_hell", "skat", "gin_rummy", "bridge")

_in_use: WeakValueDictionary[str, DefinedGame] = WeakValueDictionary()
_lock = Lock()


@lru_cache(256)
def defined(text: str) -> DefinedGame:
    """One text is one game for as long as anything uses it, since its actions are compared by their class."""
    text = tidied(text)
    with _lock:
        if not (game := _in_use.get(text)):
            game = _in_use[text] = DefinedGame(read_definition(text))
        return game


def ready_made(name: str) -> DefinedGame:
    """Its worked examples also serve the API's document and its robot."""
    game = defined(files(__package__).joinpath(f"ready_made/{name}.yaml").read_text("utf-8"))
    worked = list(examples(game))
    game.result.example = worked[0].entered
    game.robot.house_rules = tuple(example.house_rules for example in worked if example.house_rules)
    return game
