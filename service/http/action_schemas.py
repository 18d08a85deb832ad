"""The part of the OpenAPI document that follows from the registered games."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, get_args, get_origin

from msgspec import Meta

from events.games.game import AnyGame
from events.games.registry import GAMES
from events.table.actions import Correct, Evidence, Open
from events.table.vocabulary import sendable
from events.wire.expectations import Expectation
from service.http.schemas import Schema, described, example_of, filled, ref, standalone

_Inner = Annotated[Any, Meta(extra_json_schema={"x-kind": "inner"})]


def components() -> dict[str, Schema]:
    actions = {"type": "array", "items": ref("Action"), "minItems": 1}
    batch = {"actions": actions, **standalone(Expectation)["properties"]}
    return {
        **{name: schema for game in GAMES.values() for name, schema in _of_game(game)},
        "Action": {"anyOf": [ref(f"{name}.action") for name in GAMES]},
        "Batch": {"type": "object", "properties": batch, "required": ["actions"]},
    }


def by_kind() -> dict[str, Schema]:
    return {
        "action": {"anyOf": [ref("Action"), ref("table.open")]},
        "actions": {"type": "array", "items": ref("Action")},
        "submission": {"anyOf": [ref("Action"), ref("Batch")]},
        "game": {"type": "string", "enum": list(GAMES)},
    }


def _of_game(game: AnyGame) -> Iterator[tuple[str, Schema]]:
    """A schema for each action, named like its event type, and the game's union of them."""
    classes = [get_origin(kind) or kind for kind in get_args(sendable(game))]
    kinds: dict[str, Any] = {kind.kind(): kind for kind in (*classes, Open)}
    own = (*game.actions, Evidence, Correct)
    names = {tag: f"{game.name if kind in own else 'table'}.{tag}" for tag, kind in kinds.items()}

    def one_of(tags: Sequence[str]) -> Schema:
        mapping = {tag: ref(names[tag])["$ref"] for tag in tags}
        discriminator = {"propertyName": "type", "mapping": mapping}
        return {"oneOf": [ref(names[tag]) for tag in tags], "discriminator": discriminator}

    inner = {
        Evidence: one_of([kind.kind() for kind in game.actions]),
        Correct: one_of([tag for tag in names if tag not in ("correct", "undo")]),
    }
    for tag, kind in kinds.items():
        schema = (
            filled(standalone(kind[_Inner]), {"inner": inner[kind]}) if kind in inner else standalone(kind)
        )
        example = example_of(kind)
        if kind is Evidence:
            example |= {"hand": 1, "actions": [example_of(game.actions[0])]}
        yield names[tag], schema | {"description": described(kind), "examples": [example]}
    yield f"{game.name}.action", one_of([kind.kind() for kind in classes]) | {"title": game.title}
    yield f"{game.name}.rules", standalone(game.rules) | {"description": f"House rules of {game.title}."}
