"""Games that other packages bring, each through an entry point that has the game's name."""

import re
from collections.abc import Collection, Iterator
from importlib.metadata import EntryPoint, entry_points

import msgspec

from events.fields import Value
from events.games.actions import Result
from events.games.game import AnyGame, Game
from events.games.house_rules import read_rules

GROUP = "casekeeper.games"

# The log's event types are `GAME.ACTION`, beside `table.ACTION` and the like.
RESERVED = ("table", "club", "tournament")
_NAME = re.compile(r"[a-z][a-z0-9_]{0,39}")
_TABLE_ACTIONS = frozenset(
    {"open", "throw_in", "adjust", "buy_in", "cash_out", "close"}
    | {"dispute", "evidence", "accept_evidence", "set_aside_evidence", "ruling", "correct", "undo"}
)


class Installed(Value, frozen=True):
    """An entry point's game, or else the fault for which it is left out."""

    name: str
    package: str
    game: AnyGame | None = None
    fault: str | None = None

    @property
    def complaint(self) -> str:
        return f"The game {self.name!r} of {self.package} is left out: {self.fault}."


class _Unfit(Exception):
    pass


def installed_games(taken: Collection[str]) -> Iterator[Installed]:
    """Never raises: one bad package must not keep a club from its other games, or from its books."""
    points = sorted(entry_points(group=GROUP), key=lambda point: (point.name, _package(point)))
    for point in points:
        rivals = [_package(other) for other in points if other.name == point.name and other is not point]
        try:
            if point.name in taken or point.name in RESERVED:
                raise _Unfit("Casekeeper already uses that name")
            # Neither wins, or the order of installing would decide whose code reads a table's log.
            if rivals:
                raise _Unfit(f"{' and '.join(rivals)} has a game of the same name")
            yield Installed(point.name, _package(point), _loaded(point))
        except _Unfit as unfit:
            yield Installed(point.name, _package(point), fault=str(unfit))
        except (Exception, SystemExit) as error:
            fault = f"loading it raised {type(error).__name__}: {error}".rstrip(".")
            yield Installed(point.name, _package(point), fault=fault)


def _package(point: EntryPoint) -> str:
    return f"{point.dist.name} {point.dist.version}" if point.dist else point.module


def _loaded(point: EntryPoint) -> AnyGame:
    if not _NAME.fullmatch(point.name):
        raise _Unfit("a game's name is up to 40 small letters, digits and underscores")
    found = point.load()
    game = found() if isinstance(found, type) and issubclass(found, Game) else found
    if not isinstance(game, Game):
        raise _Unfit(f"`{point.value}` is not a `Game`")
    parts = ("name", "title", "summary", "rules", "robot", "actions")
    if missing := [f"`{part}`" for part in parts if not hasattr(game, part)]:
        raise _Unfit(f"it has no {' or '.join(missing)}")
    if game.name != point.name:
        raise _Unfit(f"its `name` is {game.name!r}, and its entry point must be called the same")
    _try_out(game)
    return game


def _try_out(game: AnyGame) -> None:
    """What the list of games and the API's document ask of every game, so that none can break them."""
    kinds = [action.kind() for action in game.actions]
    if not any(issubclass(action, Result) for action in game.actions):
        raise _Unfit("its `actions` must include a `Result`")
    if clashing := sorted({kind for kind in kinds if kind in _TABLE_ACTIONS or kinds.count(kind) > 1}):
        raise _Unfit(f"the tag {clashing[0]!r} of one of its actions is already in use")
    rules = read_rules(game)
    if not game.hand_sizes(rules):
        raise _Unfit("its `hand_sizes` is empty")
    msgspec.json.schema_components([game.rules, *game.actions])
    msgspec.json.encode([game.unit(rules), game.presets, [action.example for action in game.actions]])
