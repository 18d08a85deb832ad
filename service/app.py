"""The Flask app: the API, its documentation, health checks, metrics and the pages."""

import os
from contextlib import closing
from functools import partial
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.wsgi import ClosingIterator

from events.store.database import LOCK_SECONDS
from events.store.pool import Pool
from service import docs, health, pages, public
from service.api import ROUTES
from service.http.cors import allow_origins
from service.http.gate import Gate
from service.http.languages import in_the_callers_language
from service.http.problems import handle_errors
from service.http.routes import PREFIX
from service.http.serving import Server
from service.http.uses import Uses
from service.observability import metrics
from service.observability.requests import observed
from service.settings import Settings
from workers.broker import Bell

SECURITY_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}


def create_app(
    settings: Settings | None = None,
    *,
    connections: int = 8,
    proxies: int = 0,
    lock_seconds: float = LOCK_SECONDS,
) -> Flask:
    """`proxies` is how many stand in front, each adding to X-Forwarded-For."""
    settings = settings or Settings.from_environment()
    app = unobserved_app(settings, Pool(settings.database_url, connections, lock_seconds))
    wsgi = in_the_callers_language(in_one_piece(observed(app.wsgi_app)))
    app.wsgi_app = ProxyFix(wsgi, x_for=proxies) if proxies else wsgi  # type: ignore[method-assign,assignment]
    return app


def unobserved_app(settings: Settings, pool: Pool) -> Flask:
    """For a side process, whose requests are logged and counted by the process that took them."""
    gate = Gate(settings.admin_token, Uses(pool).note)
    server = Server(settings, pool, gate, Bell(settings.redis_url))

    app = Flask(__name__, static_folder=None)
    app.extensions["pool"] = pool
    app.url_map.merge_slashes = False
    for route in ROUTES:
        app.add_url_rule(
            PREFIX + route.path, route.view.__name__, partial(server.serve, route), methods=[route.method]
        )
    scrapers_token = os.environ.get("CASEKEEPER_METRICS_TOKEN", "").strip()
    scrapes = metrics.blueprint(pool, gate, scrapers_token, partial(health.trouble, pool, settings))
    for blueprint in (health.blueprint(pool, settings), scrapes, docs.blueprint, pages.blueprint):
        app.register_blueprint(blueprint)
    app.register_blueprint(public.blueprint(pool))
    handle_errors(app, settings)
    app.after_request(_secured)
    allow_origins(app, settings.cors_origins)
    return app


def _secured(response: Response) -> Response:
    response.headers.update(SECURITY_HEADERS)
    return response


def in_one_piece(app: WSGIApplication) -> WSGIApplication:
    """A server sends a list at once, and need not close it. Streaming costs more, and no reply needs it."""

    def whole(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        with closing(ClosingIterator(app(environ, start_response))) as pieces:
            return list(pieces)

    return whole
