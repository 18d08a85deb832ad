"""The OpenAPI 3.1 document, from the declared routes and the registered games."""

import re
from collections.abc import Iterator, Sequence
from http import HTTPStatus
from importlib.metadata import version
from inspect import getdoc
from typing import Annotated, Any, get_args, get_origin

import msgspec

from service.http import action_schemas, problems
from service.http.call import Download
from service.http.routes import PREFIX, Route
from service.http.schemas import Schema, as_accepted, filled, ref, standalone

_ABOUT = """\
Scores, settles and audits card games played at a real table.

Send `Authorization: Bearer TOKEN`. A player is named by id, name or alias; replies use current names.
Every error is an RFC 9457 problem with a stable `code`. A table's game selects its actions' schema."""


def document(routes: Sequence[Route]) -> dict[str, Any]:
    shapes = [route.types.get(part) for route in routes for part in ("body", "return")]
    kinds = list(dict.fromkeys([problems.Problem, *(_json_part(kind) for kind in shapes)]))
    schemas, components = msgspec.json.schema_components(kinds, ref_template=ref("{name}")["$ref"])
    schema_of = dict(zip(kinds, schemas, strict=True))

    paths: dict[str, dict[str, Any]] = {}
    for route in routes:
        path = PREFIX + re.sub(r"<(?:.*?:)?(\w+)>", r"{\1}", route.path)
        paths.setdefault(path, {})[route.method.lower()] = _operation(route, schema_of)
    whole = {
        "openapi": "3.1.0",
        "info": {"title": "Casekeeper", "version": version("casekeeper"), "description": _ABOUT},
        "security": [{"token": []}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "schemas": dict(sorted((components | action_schemas.components()).items())),
        },
    }
    return dict(filled(as_accepted(whole), action_schemas.by_kind()))


def _json_part(kind: Any) -> Any:
    """Of a view's type, what is JSON: a union's first member, with files and nothing as None."""
    if get_origin(kind) is Annotated and (documented := get_args(kind)[-1].extra or {}).get("documented_as"):
        return documented["documented_as"]
    members = get_args(kind) if get_origin(kind) is type(int | str) else (kind,)
    json = [m for m in members if m not in (bytes, Download, type(None), None)]
    return json[0] if json else None


def _operation(route: Route, schema_of: dict[Any, Schema]) -> dict[str, Any]:
    summary, _, more = (getdoc(route.view) or "").partition("\n")
    reply = _json_part(route.types["return"])
    content = {"application/json": {"schema": schema_of[reply]}} if reply else {}
    content |= {media_type: {} for media_type in route.downloads}
    refused = {"description": "Refused", "content": {problems.MEDIA_TYPE: {"schema": ref("Problem")}}}
    operation = {
        "operationId": route.view.__name__,
        "tags": [route.tag],
        "summary": summary,
        "description": f"{more.strip()}\n\nLeast role: `{route.needs}`.".strip(),
        "x-role": route.needs,
        "parameters": list(_parameters(route)),
        "responses": {
            str(route.status): {"description": HTTPStatus(route.status).phrase}
            | ({"content": content} if content else {}),
            **({"304": {"description": "Not Modified"}} if route.etag else {}),
            "4XX": refused,
            "503": refused | {"description": "The database is away. Try again after `Retry-After`."},
        },
    }
    if route.types.get("body") is bytes:
        operation["requestBody"] = {"required": True, "content": {"application/octet-stream": {"schema": {}}}}
    elif "body" in route.types:
        example = {} if route.example is None else {"example": route.example}
        body = {"schema": schema_of[_json_part(route.types["body"])], **example}
        operation["requestBody"] = {"required": True, "content": {"application/json": body}}
    return operation


def _parameters(route: Route) -> Iterator[dict[str, Any]]:
    for converter, name in re.findall(r"<(.*?:)?(\w+)>", route.path):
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
            choices = [choice for choice in schema.get("anyOf", [schema]) if choice != {"type": "null"}]
            yield {"name": name, "in": "query", "required": name in whole["required"], "schema": choices[0]}
    headers = ["Idempotency-Key"] * route.writes + ["If-None-Match"] * route.etag
    for name in (*headers, *route.headers):
        yield {"name": name, "in": "header", "required": False, "schema": {"type": "string"}}
