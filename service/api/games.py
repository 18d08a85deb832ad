from collections.abc import Iterator, Mapping
from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from events.games.game import AnyGame, Rules
from events.games.house_rules import as_options
from events.games.registry import GAMES
from events.languages import speaking, spoken, translated
from events.wire.forms import Form, form_of
from events.wire.names import Guests
from events.wire.records import LARGEST_RECORD, Record, replayed
from events.wire.reports import Report, report
from service.http.call import Call
from service.http.queries import Page
from service.http.routes import Routes
from service.http.schemas import Schema, described, example_of, standalone

routes = Routes("Games")

A_TABLE: dict[str, Any] = {"game": next(iter(GAMES)), "players": ["Ann", "Ben", "Cy", "Dee"]}


class HandSizes(Struct):
    min: int
    max: int


class ActionView(Struct):
    description: str
    schema: Schema
    example: dict[str, Any]


class GameView(Struct):
    name: str
    title: str
    summary: str
    unit: Literal["points", "chips"]
    banked: bool
    players: Annotated[HandSizes, Meta(description="In one hand. Any more at the table sit out in turn.")]
    options: Annotated[dict[str, Schema], Meta(description="A JSON Schema each, with title and default.")]
    presets: Mapping[str, Mapping[str, Any]]
    actions: Annotated[dict[str, ActionView], Meta(description="Besides those of every table.")]
    own: Annotated[bool, Meta(description="It is played by a definition that is not built in.")]
    teams: Annotated[int, Meta(description="How many sides of partners, seated in turn; 0 for none.")]
    low_wins: bool
    from_house: Annotated[bool, Meta(description="A hand's scores need not sum to zero.")]
    can_be_won: Annotated[bool, Meta(description="It names a winner, and so can have a `stake`.")]
    form: Annotated[Form | None, Meta(description="Of a game that has a definition.")]


@routes.get("/games", "viewer")
def list_games(call: Call) -> Page[GameView]:
    """List the games, each with enough to build a form for its house rules."""
    return Page([installed_view(game, spoken()) for game in GAMES.values()], None)


@cache
def installed_view(game: AnyGame, language: str) -> GameView:
    """Kept, since every phone asks for them all as it starts, and their schemas are slow to make."""
    with speaking(language):
        return game_view(game)


_BY_SCORES = {"type": "result", "scores": {"Ann": 6, "Ben": -2, "Cy": -2, "Dee": -2}}


@routes.post(
    "/replay",
    "viewer",
    stores_nothing=True,
    largest_body=LARGEST_RECORD,
    example=A_TABLE | {"actions": [_BY_SCORES]},
)
def replay_record(call: Call, body: Annotated[Any, Meta(extra={"documented_as": Record})]) -> Report:
    """Score and audit a record, storing nothing."""
    call.names = Guests()
    timeline = replayed(body, call.names.resolve)
    return report(timeline.table, timeline.hands())


def game_view(game: AnyGame, rules: Rules | None = None) -> GameView:
    """Under those house rules, or else the usual ones."""
    rules = rules or game.rules()
    sizes = game.hand_sizes(rules)
    return GameView(
        name=game.name,
        title=translated(game.title),
        summary=game.worded(game.summary),
        unit=game.unit(rules),
        banked=game.banked,
        players=HandSizes(sizes[0], sizes[-1]),
        options={name: _in_words(game, option) for name, option in options_of(game).items()},
        presets=game.presets,
        actions={
            kind.kind(): ActionView(described(kind), standalone(kind), example_of(kind))
            for kind in game.actions
        },
        own=GAMES.get(game.name) is not game,
        teams=game.teams(rules),
        low_wins=game.low_wins(rules),
        from_house=game.draws_on_house(rules),
        can_be_won=game.target(rules) is not None,
        form=form_of(game),
    )


def options_of(game: AnyGame) -> dict[str, Schema]:
    """Its house rules, in English. A choice that the game gives no label is called by its name."""
    schemas = standalone(game.rules)["properties"]
    options = {name: schemas[name] | {"default": usual} for name, usual in as_options(game.rules()).items()}
    for option in options.values():
        if labels := {choice: choice.replace("_", " ").capitalize() for choice in _named_choices(option)}:
            option["x-labels"] = labels | option.get("x-labels", {})
    return options


def _named_choices(schema: Schema) -> Iterator[str]:
    yield from (choice for choice in schema.get("enum", ()) if isinstance(choice, str))
    for part in (*schema.get("anyOf", ()), schema.get("items"), schema.get("propertyNames")):
        if part:
            yield from _named_choices(part)


def _in_words(game: AnyGame, option: Schema) -> Schema:
    worded: Schema = {key: game.worded(option[key]) for key in ("title", "description") if key in option}
    if labels := option.get("x-labels"):
        worded["x-labels"] = {choice: game.worded(label) for choice, label in labels.items()}
    return option | worded
