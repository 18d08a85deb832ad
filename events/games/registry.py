"""The games that a table can play. A new game is one more line here, or an installed package."""

from events.games.abstrac.game import Abstrac
from events.games.banking.faro.game import Basset, Faro, Stuss
from events.games.banking.trente_et_quarante.game import TrenteEtQuarante
from events.games.defined.library import READY_MADE, ready_made
from events.games.game import AnyGame
from events.games.installed import Installed, installed_games
from events.games.speculation.game import Speculation
from events.games.tally import Tally
from events.games.tarot.french.game import FrenchTarot
from events.games.tarot.overtrumps.game import Overtrumps
from events.refusal import Refusal
from events.wording import listed

GAMES: dict[str, AnyGame] = {}
INSTALLED: list[Installed] = []


def register(game: AnyGame) -> None:
    GAMES[game.name] = game


def game_named(name: str) -> AnyGame:
    if name in GAMES:
        return GAMES[name]
    unknown = f"There is no game {name[:40]!r}; choose {listed(GAMES, 'or')}."
    raise Refusal("unknown_game", _complaint(name) or unknown, game=name[:40])


def not_installed(name: str) -> Refusal:
    """For a table that was opened while its game was here."""
    gone = f"This table's game, {name!r}, is no longer installed."
    advice = "The table is kept, and its money still counts. It opens again once the game is back."
    return Refusal("game_not_installed", f"{_complaint(name) or gone} {advice}", game=name)


def complaints() -> list[str]:
    return [found.complaint for found in INSTALLED if found.fault]


def _complaint(name: str) -> str | None:
    return next((found.complaint for found in INSTALLED if found.name == name), None)


def _register_installed() -> None:
    ours = dict(GAMES)
    INSTALLED.extend(installed_games(taken=ours))
    # A package that calls `register` as it is imported replaces nothing by that.
    GAMES.clear()
    GAMES.update(ours | {found.name: found.game for found in INSTALLED if found.game})


register(Overtrumps())
register(FrenchTarot())
register(Speculation())
register(Abstrac())
register(Faro())
register(Basset())
register(Stuss())
register(TrenteEtQuarante())
for name in READY_MADE:
    register(ready_made(name))
register(Tally())
_register_installed()
