"""The web app: static files that use only the public API."""

import json
from hashlib import sha256
from pathlib import Path

from flask import Blueprint, Response, abort, jsonify, send_from_directory
from markupsafe import escape

from events.languages import LANGUAGES
from events.languages.catalogues import FILES
from service.pages import lasting, words

blueprint = Blueprint("pages", __name__)
blueprint.register_blueprint(lasting.blueprint)

STATIC = Path(__file__).parent / "static"
A_YEAR = 365 * 24 * 60 * 60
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
    """Its links name the edition, so a phone fetches each file once and a reload costs one request."""
    page = (STATIC / "index.html").read_text(encoding="utf-8").replace("/app/", f"/app@{_edition()}/")
    page = page.replace("{languages}", escape(json.dumps(words.own_names())))
    return Response(page, headers={"Cache-Control": "no-cache"})


@blueprint.get("/offline.js")
def service_worker() -> Response:
    """At the root, since a service worker governs only its own folder."""
    return asset("offline.js")


@blueprint.get("/manifest.json")
def manifest() -> Response:
    """Outside the editions, since a phone looks for an installed app's manifest where it first found it."""
    return asset("manifest.json")


@blueprint.get("/app/files.json")
def files() -> Response:
    """What the service worker keeps for a reload with no connection."""
    folder = f"/app@{_edition()}"
    names = [path.relative_to(STATIC).as_posix() for path in _paths()]
    names += [f"words/{language}.json" for language in LANGUAGES]
    return jsonify(["/", *(f"{folder}/{name}" for name in names)])


@blueprint.get("/app@<edition>/words/<language>.json")
def catalogue(edition: str, language: str) -> Response:
    response = jsonify(words.for_the_pages(language)) if language in LANGUAGES else abort(404)
    response.cache_control.max_age = A_YEAR
    return response


@blueprint.get("/app/<path:name>")
@blueprint.get("/app@<edition>/<path:name>")
def asset(name: str, edition: str | None = None) -> Response:
    media_type = MEDIA_TYPES.get(Path(name).suffix)
    return send_from_directory(STATIC, name, mimetype=media_type, max_age=A_YEAR if edition else None)


def folders() -> dict[str, Path]:
    """Of scripts and styles, by their address in this edition. A server may send them without asking us."""
    # An installer may have made each file a link, and no server follows one out of its folder.
    address, real = f"/app@{_edition()}", (STATIC / "index.html").resolve().parent
    return {f"{address}/{folder.name}": folder for folder in real.iterdir() if folder.is_dir()}


def _paths() -> list[Path]:
    return sorted(STATIC.rglob("[!.]*.*"))


def _edition() -> str:
    """Worked out each time, so that an edited file shows at the next reload."""
    return sha256(b"".join(path.read_bytes() for path in (*_paths(), *FILES.values()))).hexdigest()[:12]


@blueprint.after_request
def _confined(response: Response) -> Response:
    response.headers["Content-Security-Policy"] = POLICY
    return response
