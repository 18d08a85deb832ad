"""The games that a table can play. A new game is one more line here."""

from importlib import import_module

from events.games.game import AnyGame
from events.refusal import Refusal
from events.wording import listed

GAMES: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    GAMES[game.name] = game


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal("unknown_game", f"There is no game {name[:40]!r}; choose {listed(GAMES, 'or')}.")
    return GAMES[name]


for _module, _class in (
    ("tarot.overtrumps.game", "Overtrumps"),
    ("tarot.french.game", "FrenchTarot"),
    ("speculation.game", "Speculation"),
    ("abstrac.game", "Abstrac"),
    ("banking.faro.game", "Faro"),
    ("banking.faro.game", "Basset"),
    ("banking.faro.game", "Stuss"),
    ("banking.trente_et_quarante.game", "TrenteEtQuarante"),
    ("tally", "Tally"),
):
    try:
        register(getattr(import_module(f"events.games.{_module}"), _class)())
    except ModuleNotFoundError:
        continue
