"""Schemas put in the forms that client generators get right. What they accept does not change."""

import json
from typing import Any

from service.http.schemas import NULL, Schema

_TYPES = {str: "string", int: "integer", bool: "boolean"}


def plain(schema: Schema) -> Schema:
    schema = {key: _within(key, value) for key, value in schema.items()}
    if "anyOf" in schema:
        schema = _as_disjoint(schema)
    if len(kinds := {type(value) for value in schema.get("enum", ())}) == 1:
        schema = {"type": _TYPES[kinds.pop()]} | schema
    if schema.get("type") == "object" and "properties" not in schema:
        # Else it is typed as an object that can hold nothing.
        schema.setdefault("additionalProperties", True)
    if schema.get("type") == "array" and "prefixItems" not in schema:
        schema.setdefault("items", {})
    # A client would demand the field, or send its default, and so override a preset.
    if (default := schema.pop("default", None)) not in (None, "", [], {}, ()):
        schema["description"] = f"{schema.get('description', '')} Default: `{json.dumps(default)}`.".strip()
    return schema


def _within(key: str, value: Any) -> Any:
    if key == "properties":
        return {name: plain(field) for name, field in value.items()}
    if key in ("anyOf", "oneOf", "prefixItems"):
        return [plain(member) for member in value]
    return plain(value) if key in ("items", "additionalProperties") and isinstance(value, dict) else value


def _as_disjoint(schema: Schema) -> Schema:
    """Generators make one object out of all the members of an `anyOf`, and a true union of a `oneOf`."""
    members = [inner for member in schema.pop("anyOf") for inner in _members(member)]
    if len(words := [one for one in members if one.get("type") == "string" and "enum" in one]) > 1:
        together = {"type": "string", "enum": [word for one in words for word in one["enum"]]}
        members = [together, *(one for one in members if one not in words)]
    if len(members) == 1:
        return members[0] | schema
    types = [one.get("type") for one in members if one != NULL]
    is_disjoint = len(types) > 1 and None not in types and len(set(types)) == len(types)
    return schema | {"oneOf" if is_disjoint else "anyOf": members}


def _members(schema: Schema) -> list[Schema]:
    return [schema] if "discriminator" in schema else schema.get("anyOf") or schema.get("oneOf") or [schema]
