"""From a definition's text to its game."""

from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from threading import Lock
from weakref import WeakValueDictionary

from events.games.defined.definition import Definition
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
            definition = read_definition(text)
            game = _in_use[text] = DefinedGame(replace(definition, model=_model_of(definition)))
        return game


def ready_made(name: str) -> DefinedGame:
    """Its worked examples also serve the API's document and its robot."""
    game = defined(_text_of(name))
    worked = list(examples(game))
    game.result.example = worked[0].entered
    game.robot.house_rules = tuple(example.house_rules for example in worked if example.house_rules)
    return game


def _text_of(name: str) -> str:
    return files(__package__).joinpath(f"ready_made/{name}.yaml").read_text("utf-8")


@cache
def _wording_of(name: str) -> frozenset[str]:
    return frozenset(read_definition(_text_of(name)).texts())


def _model_of(definition: Definition) -> str | None:
    """A copy may have any name, so it is known by keeping most of the wording."""
    if definition.name in READY_MADE:
        return definition.name
    texts = set(definition.texts())
    return next(
        (name for name in READY_MADE if len(_wording_of(name) & texts) > len(_wording_of(name) - texts)), None
    )
