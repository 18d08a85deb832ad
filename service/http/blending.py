"""One JSON Schema that takes whatever any of several games takes, in terms that generators can follow."""

from collections.abc import Iterator, Mapping, Sequence

from events.wording import listed
from service.http.schemas import NULL, Schema


def blended(by_game: Mapping[str, Schema]) -> Schema:
    """Of objects, by their games' titles. It is open, for the fields of a game that a club defines."""
    whole = _of_one_type(list(by_game.values()))
    for name, field in whole["properties"].items():
        games = [title for title, schema in by_game.items() if name in schema["properties"]]
        if len(games) < len(by_game):
            field["description"] = f"{field.get('description', '')} In {listed(games)}.".strip()
    return _agreed(list(by_game.values()), "description") | whole


def _blend(schemas: Sequence[Schema]) -> Schema:
    if all(schema == schemas[0] for schema in schemas):
        return dict(schemas[0])
    by_type: dict[str | None, list[Schema]] = {}
    for choice in (choice for schema in schemas for choice in _choices(schema)):
        by_type.setdefault(_type_of(choice), []).append(choice)
    if None in by_type:
        return {}
    if "number" in by_type:
        by_type["number"] += by_type.pop("integer", [])
    nothing = [NULL] if by_type.pop("null", None) else []
    choices = [*map(_of_one_type, by_type.values()), *nothing]
    return _agreed(schemas, "description") | (choices[0] if len(choices) == 1 else {"anyOf": choices})


def _choices(schema: Schema) -> Iterator[Schema]:
    if members := schema.get("anyOf"):
        for member in members:
            yield from _choices(member)
    else:
        yield schema


def _type_of(schema: Schema) -> str | None:
    kinds = {type(value) for value in schema.get("enum", ())}
    return schema.get("type") or ("string" if kinds == {str} else "integer" if kinds == {int} else None)


def _of_one_type(schemas: Sequence[Schema]) -> Schema:
    whole: Schema = {"type": _type_of(schemas[0])} | _agreed(schemas, "minimum", "maximum", "maxLength")
    if all("enum" in schema for schema in schemas):
        whole["enum"] = list(dict.fromkeys(value for schema in schemas for value in schema["enum"]))
    elif whole["type"] == "array":
        whole["items"] = _blend([schema.get("items") or {} for schema in schemas])
    elif all("properties" in schema for schema in schemas):
        fields = [schema["properties"] for schema in schemas]
        names = dict.fromkeys(name for some in fields for name in some)
        whole["properties"] = {
            name: _blend([some[name] for some in fields if name in some]) for name in names
        }
        whole["required"] = [name for name in names if all(name in one["required"] for one in schemas)]
    elif whole["type"] == "object":
        values = [schema.get("additionalProperties") or {} for schema in schemas]
        whole["additionalProperties"] = _blend(values) or True
    return whole


def _agreed(schemas: Sequence[Schema], *keys: str) -> Schema:
    first = schemas[0]
    return {
        key: first[key] for key in keys if key in first and all(s.get(key) == first[key] for s in schemas)
    }
