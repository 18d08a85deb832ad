"""`/openapi.json`, and `/docs`, which renders it with no network."""

from functools import cache
from importlib.resources import files

from flask import Blueprint, Response, send_from_directory

from events.wire.documents import encoded
from service.api import ROUTES
from service.http import openapi

blueprint = Blueprint("docs", __name__)

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Casekeeper API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/docs/swagger-ui.css">
<div id="api"></div>
<script src="/docs/swagger-ui-bundle.js"></script>
<script src="/docs/start.js"></script>
</html>
"""
_START = 'SwaggerUIBundle({url: "/openapi.json", dom_id: "#api", validatorUrl: null});'
_POLICY = "default-src 'self'; img-src 'self' data:; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"


@cache
def _document() -> bytes:
    return encoded(openapi.document(ROUTES))


@blueprint.get("/openapi.json")
def document() -> Response:
    return Response(_document(), content_type="application/json")


@blueprint.get("/docs")
def page() -> Response:
    return Response(_PAGE, headers={"Content-Security-Policy": _POLICY})


@blueprint.get("/docs/start.js")
def start() -> Response:
    return Response(_START, mimetype="text/javascript")


@blueprint.get('/docs/<any("swagger-ui.css", "swagger-ui-bundle.js"):name>')
def asset(name: str) -> Response:
    return send_from_directory(str(files("flask_swagger_ui") / "dist"), name)
