"""The games that a table can play. A new game is one more line here."""

from events.games.abstrac.game import Abstrac
from events.games.banking.faro.game import Basset, Faro, Stuss
from events.games.banking.trente_et_quarante.game import TrenteEtQuarante
from events.games.game import AnyGame
from events.games.speculation.game import Speculation
from events.games.tally import Tally
from events.games.tarot.french.game import FrenchTarot
from events.games.tarot.overtrumps.game import Overtrumps
from events.refusal import Refusal
from events.wording import listed

GAMES: dict[str, AnyGame] = {}


def register(game: AnyGame) -> None:
    GAMES[game.name] = game


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal("unknown_game", f"There is no game {name[:40]!r}; choose {listed(GAMES, 'or')}.")
    return GAMES[name]


register(Overtrumps())
register(FrenchTarot())
register(Speculation())
register(Abstrac())
register(Faro())
register(Basset())
register(Stuss())
register(TrenteEtQuarante())
register(Tally())
