"""The part of the OpenAPI document that follows from the registered games.

Each game has exact schemas, such as `french_tarot.result`. A request does not name its table's game, so a
generated client could not choose among those. It is given one schema for each `type` instead, such as
`any.result`, with the fields of every game.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, get_args, get_origin

from msgspec import Meta

from events.games.game import AnyGame
from events.games.registry import GAMES
from events.table.actions import Correct, Dispute, Evidence, Open
from events.table.vocabulary import sendable
from events.wire.expectations import Expectation
from events.wire.reports import CLUBS_OWN
from service.http.blending import blended
from service.http.schemas import Schema, described, example_of, filled, ref, standalone

_Inner = Annotated[Any, Meta(extra_json_schema={"x-kind": "inner"})]
# Each action's `type`, and the name of its schema.
Names = Mapping[str, str]


def components(numbered_action: Schema) -> dict[str, Schema]:
    exact = {name: schema for game in GAMES.values() for name, schema in _of_game(game)}
    rules = {game.title: exact[f"{game.name}.rules"] for game in GAMES.values()}
    actions = {"type": "array", "items": ref("Action"), "minItems": 1}
    batch = {"actions": actions, **standalone(Expectation)["properties"]}
    return {
        **exact,
        **dict(_of_any_game(exact)),
        **dict(_numbered(numbered_action)),
        "HouseRules": blended(rules)
        | {"description": "House rules. A table takes only its own game's options."},
        "Batch": {
            "type": "object",
            "properties": batch,
            "required": ["actions"],
            "additionalProperties": False,
        },
    }


def by_kind() -> dict[str, Schema]:
    return {
        "action": ref("RecordedAction"),
        "actions": {"type": "array", "items": ref("Action")},
        "submission": ref("Submission"),
        # No `enum`, since a club may define its own.
        "game": {"type": "string", "description": "A game's `name`.", "examples": list(GAMES)},
    }


def with_rules(schema: Schema) -> Schema:
    """A field called `rules` that is any object at all is house rules, wherever it is declared."""
    rules = schema.get("properties", {}).get("rules", {})
    choices = rules.get("anyOf", [rules])
    if choices[0].get("type") != "object" or choices[0].keys() & {"properties", "additionalProperties"}:
        return schema
    typed = {"anyOf": [ref("HouseRules"), *choices[1:]]} if choices[1:] else ref("HouseRules")
    about = {"description": rules["description"]} if "description" in rules else {}
    return schema | {"properties": schema["properties"] | {"rules": typed | about}}


def _kinds(game: AnyGame) -> dict[str, Any]:
    classes = [get_origin(kind) or kind for kind in get_args(sendable(game))]
    return {kind.kind(): kind for kind in (*classes, Open)}


def _names(game: AnyGame) -> Names:
    """Like the types of their events."""
    own = (*game.actions, Evidence, Correct)
    return {tag: f"{game.name if kind in own else 'table'}.{tag}" for tag, kind in _kinds(game).items()}


def _one_of(names: Names, *, but: Iterable[str] = (), by: str = "type") -> Schema:
    members = {tag: ref(name) for tag, name in names.items() if tag not in but}
    mapping = {tag: member["$ref"] for tag, member in members.items()}
    return {"oneOf": list(members.values()), "discriminator": {"propertyName": by, "mapping": mapping}}


def _action(kind: Any, inner: Schema) -> Schema:
    schema = filled(standalone(kind[_Inner]), {"inner": inner}) if inner else standalone(kind)
    return dict(schema, description=described(kind), examples=[example_of(kind)])


def _of_game(game: AnyGame) -> Iterator[tuple[str, Schema]]:
    names = _names(game)
    inner = {
        Evidence: _one_of({kind.kind(): names[kind.kind()] for kind in game.actions}),
        Correct: _one_of(names, but=("correct", "undo")),
        # Every table has the one `table.dispute`.
        Dispute: ref("GameAction"),
    }
    for tag, kind in _kinds(game).items():
        schema = _action(kind, inner.get(kind, {}))
        if kind is Evidence:
            schema["examples"][0] |= {"hand": 1, "actions": [example_of(game.actions[0])]}
        yield names[tag], schema
    yield f"{game.name}.action", _one_of(names, but=["open"]) | {"title": game.title}
    yield f"{game.name}.rules", standalone(game.rules) | {"description": f"House rules of {game.title}."}


def _of_any_game(exact: Mapping[str, Schema]) -> Iterator[tuple[str, Schema]]:
    moves: dict[str, dict[str, Schema]] = {}
    for game in GAMES.values():
        for tag in (kind.kind() for kind in game.actions):
            moves.setdefault(tag, {})[game.title] = exact[f"{game.name}.{tag}"]
    for tag, by_game in moves.items():
        yield f"any.{tag}", blended(by_game)
    yield "any.evidence", _action(Evidence, ref("GameAction")) | {"examples": []}
    yield "any.correct", _action(Correct, ref("ReplacementAction"))

    names = {tag: name for game in GAMES.values() for tag, name in _names(game).items()}
    names |= {tag: f"any.{tag}" for tag in (*moves, "evidence", "correct")}
    action = _one_of(names, but=["open"])
    yield "Action", action
    yield "GameAction", _one_of({tag: names[tag] for tag in moves})
    yield "ReplacementAction", _one_of(names, but=("correct", "undo"))
    yield "RecordedAction", _one_of(names)
    # Flat, since generators cannot read a union of unions.
    yield "Submission", {"oneOf": [*action["oneOf"], ref("Batch")]}


def _numbered(general: Schema) -> Iterator[tuple[str, Schema]]:
    """A hand's actions say whose they are, so a client reads each by its own game's schema."""
    actions = {name: ref(f"{name}.action") for name in GAMES} | {CLUBS_OWN: {"type": "object"}}
    names = {vocabulary: f"{vocabulary}.numbered_action" for vocabulary in actions}
    for vocabulary, action in actions.items():
        own = {"vocabulary": {"enum": [vocabulary]}, "action": action}
        fields = general["properties"] | own
        yield names[vocabulary], {"type": "object", "properties": fields, "required": general["required"]}
    yield "NumberedAction", _one_of(names, by="vocabulary")
