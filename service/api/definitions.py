from typing import Annotated, Any

from msgspec import Meta, Struct, convert
from msgspec.structs import asdict

from events.fields import Positive, Value
from events.games.defined.copying import copied
from events.games.defined.examples import check_examples, usual_players
from events.games.defined.game import DefinedGame
from events.games.defined.library import defined
from events.games.defined.outline import fault
from events.games.game import AnyGame
from events.games.installed import RESERVED
from events.games.registry import GAMES
from events.languages import message, spoken, translated
from events.refusal import Refusal
from events.store import definitions
from events.store.clubs import Club
from events.store.definitions import Saved
from events.wire.names import Guests
from events.wire.records import DefinitionText, replayed
from events.wire.reports import Report, report
from events.wire.views import TableState, table_state
from service.api.games import GameView, game_view, installed_view
from service.http.call import AtTable, Call, Download
from service.http.queries import Page
from service.http.routes import Routes

routes = Routes("A club's own games")

ACTIONS_IN_A_TRIAL = 50
_EXAMPLE = """\
game: knockout
title: Knockout
players: 2 to 7
hand:
  tricks: {label: Tricks, is: 0 to 7 each}
score:
  Tricks: tricks
examples:
  Two play: {players: [Ann, Ben], hand: {tricks: {Ann: 5, Ben: 2}}, scores: {Ann: 5, Ben: 2}}
"""


class NewGame(Value, frozen=True):
    definition: DefinitionText


class GameChange(NewGame, frozen=True):
    version: Annotated[Positive | None, Meta(description="The one that was edited.")] = None


class GameTrial(NewGame, frozen=True):
    rules: dict[str, Any] | None = None
    players: Annotated[tuple[str, ...] | None, Meta(description="Any names. Else Ann, Ben, Cy...")] = None
    actions: Annotated[tuple[Any, ...], Meta(max_length=ACTIONS_IN_A_TRIAL)] = ()


class DefinedGameView(GameView):
    definition: Annotated[str | None, Meta(description="Null for a game that is written in Python.")]
    version: Annotated[int | None, Meta(description="Of a club's own.")]


class GameCopy(Struct):
    definition: str


class FailedExample(Struct):
    line: int
    detail: str


class TrialResult(Struct):
    game: GameView
    table: TableState
    report: Report
    failed_example: Annotated[FailedExample | None, Meta(description="It cannot be saved while one fails.")]


@routes.get("/clubs/<club>/games", "viewer")
def list_games_of_club(call: Call, club: Club) -> Page[GameView]:
    """List the games that the club can open a table of, its own first."""
    own = {saved.name: defined(saved.text) for saved in definitions.of_club(call.db, club.id)}
    built_in = [installed_view(game, spoken()) for name, game in GAMES.items() if name not in own]
    return Page([*map(game_view, own.values()), *built_in], None)


@routes.post("/clubs/<club>/games", "owner", status=201, example={"definition": _EXAMPLE})
def add_game(call: Call, club: Club, body: NewGame) -> DefinedGameView:
    """Add a game by its definition, whose worked examples must come out as they say."""
    check_examples(game := defined(body.definition))
    is_free = game.name not in (*GAMES, *RESERVED)
    if is_free and (saved := definitions.add(call.db, club.id, game.name, game.defined.text)):
        return _view(game, saved)
    raise Refusal(
        "name_taken",
        message("definition.game_exists", name=game.name),
        line=game.defined.name_line,
        game=game.name,
    )


@routes.post("/clubs/<club>/game-trials", "owner", stores_nothing=True, example={"definition": _EXAMPLE})
def try_game(call: Call, club: Club, body: GameTrial) -> TrialResult:
    """Read a definition, check its examples and score some actions by it, storing nothing."""
    game, failed, call.names = defined(body.definition), None, Guests()
    try:
        check_examples(game)
    except Refusal as refusal:
        failed = convert({"detail": refusal.detail, **refusal.extra}, FailedExample)
    record = {
        "game": game.name,
        "definition": body.definition,
        "rules": body.rules,
        "players": list(body.players or usual_players(game)),
        "actions": list(body.actions),
    }
    timeline = replayed(record, call.names.resolve)
    table = timeline.table
    return TrialResult(
        game_view(game, table.rules), table_state(table), report(table, timeline.hands()), failed
    )


@routes.get("/clubs/<club>/games/<game>", "viewer")
def read_game(call: Call, club: Club, game: str) -> DefinedGameView:
    """Read a game, the club's own or built in, with its definition."""
    return _view(*_found(call, club, game))


@routes.get("/clubs/<club>/games/<game>/definition", "viewer", downloads=("application/yaml",))
def export_game(call: Call, club: Club, game: str) -> Download:
    """Export a game's definition as a file."""
    return Download(_defined(call, club, game).defined.text.encode(), "application/yaml", f"{game}.yaml")


@routes.get("/clubs/<club>/games/<game>/copy", "viewer")
def copy_game(call: Call, club: Club, game: str) -> GameCopy:
    """Give a game's definition under a name that is free, to change and then add. It stores nothing."""
    taken = {*GAMES, *(saved.name for saved in definitions.of_club(call.db, club.id))}
    return GameCopy(copied(_defined(call, club, game).defined, taken))


@routes.patch("/clubs/<club>/games/<game>", "owner", example={"definition": _EXAMPLE})
def change_game(call: Call, club: Club, game: str, body: GameChange) -> DefinedGameView:
    """Replace the definition of one of the club's own games. Tables that are open keep theirs."""
    _require_own(call, club, game)
    check_examples(changed := defined(body.definition))
    if changed.name != game:
        raise fault(changed.defined.name_line, message("definition.renamed", name=game))
    if not (saved := definitions.change(call.db, club.id, game, changed.defined.text, body.version)):
        raise Refusal("stale_version", message("definition.stale"))
    return _view(changed, saved)


@routes.delete("/clubs/<club>/games/<game>", "owner")
def remove_game(call: Call, club: Club, game: str) -> None:
    """Remove one of the club's own games, and its presets. Its tables stay, and can still be played."""
    _require_own(call, club, game)
    definitions.remove(call.db, club.id, game)


@routes.get("/tables/<table>/game", "viewer", etag=True)
def read_game_of_table(call: Call, table: AtTable) -> DefinedGameView:
    """Read the game as this table plays it: by the definition in its opening, and under its house rules."""
    state = table.present.table
    view = game_view(state.game, state.rules)
    return DefinedGameView(**asdict(view), definition=state.opening.definition, version=None)


def _found(call: Call, club: Club, name: str) -> tuple[AnyGame, Saved | None]:
    if saved := definitions.find(call.db, club.id, name):
        return defined(saved.text), saved
    if name not in GAMES:
        raise Refusal("not_found", message("definition.no_such_game"))
    return GAMES[name], None


def _defined(call: Call, club: Club, name: str) -> DefinedGame:
    game, _ = _found(call, club, name)
    if not isinstance(game, DefinedGame):
        raise Refusal("not_found", message("definition.in_python", game=translated(game.title)), game=name)
    return game


def _require_own(call: Call, club: Club, name: str) -> None:
    game, saved = _found(call, club, name)
    if not saved:
        raise Refusal("built_in", message("definition.built_in", game=translated(game.title)), game=name)


def _view(game: AnyGame, saved: Saved | None) -> DefinedGameView:
    return DefinedGameView(
        **asdict(game_view(game)), definition=game.definition, version=saved.version if saved else None
    )
