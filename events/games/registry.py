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
from events.languages import Message, message
from events.refusal import Refusal

GAMES: dict[str, AnyGame] = {}
INSTALLED: list[Installed] = []


def register(game: AnyGame) -> None:
    GAMES[game.name] = game


def game_named(name: str) -> AnyGame:
    if name in GAMES:
        return GAMES[name]
    unknown = message("games.unknown", name=name[:40], games=tuple(GAMES))
    raise Refusal("unknown_game", _left_out(name) or unknown, game=name[:40])


def not_installed(name: str) -> Refusal:
    """For a table that was opened while its game was here."""
    why = _left_out(name) or message("games.not_installed", name=name.replace("_", " "))
    return Refusal("game_not_installed", message("games.table_is_kept", why=why), game=name)


def complaints() -> list[str]:
    return [found.complaint for found in INSTALLED if found.fault]


def _left_out(name: str) -> Message | None:
    """The fault is for the host to mend, and stays in English."""
    for found in INSTALLED:
        if found.name == name:
            return message("games.left_out", name=name, package=found.package, fault=found.fault)
    return None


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
