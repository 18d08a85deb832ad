"""The OpenAPI 3.1 document, from the declared routes and the registered games."""

import re
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from importlib.metadata import version
from inspect import getdoc
from typing import Annotated, Any, get_args, get_origin

import msgspec

from service.http import action_schemas, headers, problems
from service.http.call import Download
from service.http.plain_schemas import plain
from service.http.routes import EVENT_STREAM, PREFIX, Route
from service.http.schemas import NULL, Schema, as_accepted, filled, ref, standalone

_ABOUT = """\
Scores, settles and audits card games played at a real table.

Send `Authorization: Bearer TOKEN`. A player is named by id, name or alias; replies use current names.
Every error is an RFC 9457 problem with a stable `code`. A table takes only its own game's actions and rules:
`any.result` has every game's fields, and `french_tarot.result` just that game's."""

_PARAMETER = re.compile(r"<(int:)?(\w+)>")
_FILE = {"schema": {"type": "string", "format": "binary"}}


def document(routes: Sequence[Route]) -> dict[str, Any]:
    shapes = [route.types.get(part) for route in routes for part in ("body", "return")]
    kinds = list(dict.fromkeys([problems.Problem, *(_json_part(kind) for kind in shapes)]))
    schemas, components = msgspec.json.schema_components(kinds, ref_template=ref("{name}")["$ref"])
    schema_of = dict(zip(kinds, map(_published, schemas), strict=True))
    of_games = action_schemas.components(components.pop("NumberedAction"))
    assert not (taken := components.keys() & of_games.keys()), f"A Struct needs another name than {taken}."
    # Generators name a class by its title, which two Structs may share.
    components = {name: _untitled(schema) for name, schema in components.items()} | of_games

    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        path = PREFIX + _PARAMETER.sub(r"{\2}", route.path)
        paths.setdefault(path, {})[route.method.lower()] = _operation(route, schema_of)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Casekeeper", "version": version("casekeeper"), "description": _ABOUT},
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "headers": headers.components(),
            "responses": {
                "Refused": _refusal("Refused", "WWW-Authenticate", "Retry-After"),
                "Unavailable": _refusal("The database is away, or the server is busy.", "Retry-After"),
            },
            "schemas": {name: _published(components[name]) for name in sorted(components)},
        },
    }


def _published(schema: Schema) -> Schema:
    return plain(filled(as_accepted(action_schemas.with_rules(schema)), action_schemas.by_kind()))


def _untitled(schema: Schema) -> Schema:
    return {key: value for key, value in schema.items() if key != "title"}


def _refusal(description: str, *header_names: str) -> dict[str, Any]:
    content = {problems.MEDIA_TYPE: {"schema": ref("Problem")}}
    return {"description": description, "headers": headers.declared(*header_names), "content": content}


def _json_part(kind: Any) -> Any:
    """Of a view's type, what is JSON: a union's first member, with files and nothing as None."""
    if get_origin(kind) is Annotated and (documented := get_args(kind)[-1].extra or {}).get("documented_as"):
        return documented["documented_as"]
    members = get_args(kind) if get_origin(kind) is type(int | str) else (kind,)
    json = [m for m in members if m not in (bytes, Download, type(None), None)]
    return json[0] if json else None


def _operation(route: Route, schema_of: dict[Any, Schema]) -> dict[str, Any]:
    summary, _, more = (getdoc(route.view) or "").partition("\n")
    reply = _json_part(returned := route.types["return"])
    content = {"application/json": {"schema": schema_of[reply]}} if reply else {}
    content |= dict.fromkeys(route.downloads, _FILE)
    content |= {EVENT_STREAM: {"schema": {"type": "string"}}} if route.follows else {}
    sent = (
        ["ETag"] * route.is_conditional
        + ["Content-Disposition"] * (Download in (returned, *get_args(returned)))
        + [*route.reply_headers]
    )
    success = {
        "description": HTTPStatus(route.status).phrase,
        "headers": headers.declared("Cache-Control", *sent),
    }
    unchanged = {"description": "Not Modified", "headers": headers.declared("Cache-Control", "ETag")}
    operation = {
        "operationId": route.view.__name__,
        "tags": [route.tag],
        "summary": summary,
        "description": f"{more.strip()}\n\nLeast role: `{route.needs}`.".strip(),
        "x-role": route.needs,
        "parameters": list(_parameters(route)),
        "responses": {
            str(route.status): success | ({"content": content} if content else {}),
            **({"304": unchanged} if route.is_conditional else {}),
            "4XX": {"$ref": "#/components/responses/Refused"},
            "503": {"$ref": "#/components/responses/Unavailable"},
        },
    }
    if route.types.get("body") is bytes:
        operation["requestBody"] = {"required": True, "content": {"application/octet-stream": _FILE}}
    elif "body" in route.types:
        example = {} if route.example is None else {"example": route.example}
        body = {"schema": schema_of[_json_part(route.types["body"])], **example}
        operation["requestBody"] = {"required": True, "content": {"application/json": body}}
    return operation


def _parameters(route: Route) -> Iterator[dict[str, Any]]:
    for converter, name in _PARAMETER.findall(route.path):
        yield {
            "name": name,
            "in": "path",
            "required": True,
            "schema": {"type": "integer" if converter else "string"},
        }
    if query := route.types.get("query"):
        whole = standalone(query)
        for name, schema in whole["properties"].items():
            # A query string has no null.
            choices = [choice for choice in schema.get("anyOf", [schema]) if choice != NULL]
            about = {key: schema[key] for key in ("description", "default") if key in schema}
            given = _published(choices[0] | about)
            yield {"name": name, "in": "query", "required": name in whole["required"], "schema": given}
    implied = ["Idempotency-Key"] * route.writes + ["If-None-Match"] * route.is_conditional
    for name in (*implied, *route.headers):
        yield {"name": name, "in": "header", "required": False, "schema": {"type": "string"}}
