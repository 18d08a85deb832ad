"""JSON Schemas for what is sent, from the same Structs that `events.shapes` reads it into."""

from inspect import cleandoc
from typing import Any

import msgspec

from events.games.actions import Action

Schema = dict[str, Any]

NULL: Schema = {"type": "null"}


def as_accepted(schema: Any) -> Any:
    """Where a field reads more than it stores, says what it reads."""
    if isinstance(schema, list):
        return [as_accepted(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    if accepts := schema.get("x-accepts"):
        kept = ("title", "description", "default", "examples", "x-kind")
        return {key: schema[key] for key in kept if key in schema} | accepts
    return {key: as_accepted(value) for key, value in schema.items()}


def standalone(kind: Any) -> Schema:
    """With nested Structs written out in place, and closed to fields that they lack."""
    (schema,), parts = msgspec.json.schema_components([kind], ref_template="{name}")

    def inlined(node: Any) -> Any:
        if isinstance(node, list):
            return [inlined(item) for item in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            part = {key: value for key, value in parts[node["$ref"]].items() if key != "title"}
            node = part | {"additionalProperties": False} | {k: v for k, v in node.items() if k != "$ref"}
        return {key: inlined(value) for key, value in node.items()}

    whole: Schema = as_accepted(inlined(schema))
    return whole


def described(action: type[Action]) -> str:
    return cleandoc(action.__doc__ or "")


def example_of(action: type[Action]) -> dict[str, Any]:
    return {"type": action.kind(), **action.example}


def ref(name: str) -> Schema:
    return {"$ref": f"#/components/schemas/{name}"}


def filled(node: Any, by_kind: dict[str, Schema]) -> Any:
    """Puts a schema in the place of each field that is marked with one of these `x-kind`s."""
    if isinstance(node, list):
        return [filled(item, by_kind) for item in node]
    if not isinstance(node, dict):
        return node
    if node.get("x-kind") in by_kind:
        return by_kind[node["x-kind"]]
    return {key: filled(value, by_kind) for key, value in node.items()}
