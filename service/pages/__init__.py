"""The web app: static files that use only the public API."""

from pathlib import Path

from flask import Blueprint, Response, jsonify, send_from_directory

blueprint = Blueprint("pages", __name__)

STATIC = Path(__file__).parent / "static"
POLICY = "; ".join(
    (
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self' data:",
        "connect-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
    )
)
# Not left to the machine's own table, which may give a type that browsers refuse for a module.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


@blueprint.get("/")
def index() -> Response:
    return asset("index.html")


@blueprint.get("/offline.js")
def service_worker() -> Response:
    """At the root, since a service worker governs only its own folder."""
    return asset("offline.js")


@blueprint.get("/app/files.json")
def files() -> Response:
    """What the service worker keeps for a reload with no connection."""
    names = (path.relative_to(STATIC).as_posix() for path in STATIC.rglob("*.*"))
    return jsonify(["/", *sorted(f"/app/{name}" for name in names)])


@blueprint.get("/app/<path:name>")
def asset(name: str) -> Response:
    return send_from_directory(STATIC, name, mimetype=MEDIA_TYPES.get(Path(name).suffix))


@blueprint.after_request
def _confined(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    return response
