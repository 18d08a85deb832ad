"""The Flask app: the API, its documentation, health checks and the pages."""

from functools import partial

from flask import Flask, Response

from events.store.database import open_pool
from service import docs, health, pages
from service.api import ROUTES
from service.http.access import Gate
from service.http.problems import handle_errors
from service.http.routes import PREFIX
from service.http.serving import Server
from service.settings import Settings
from workers.broker import Bell

CONNECTIONS = 10
SECURITY_HEADERS = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}


def create_app(settings: Settings | None = None) -> Flask:
    settings = settings or Settings.from_environment()
    pool = open_pool(settings.database_url, CONNECTIONS)
    server = Server(settings, pool, Gate(settings.admin_token), Bell(settings.redis_url))

    app = Flask(__name__, static_folder=None)
    app.extensions["pool"] = pool
    app.url_map.merge_slashes = False
    for route in ROUTES:
        app.add_url_rule(
            PREFIX + route.path, route.view.__name__, partial(server.serve, route), methods=[route.method]
        )
    for blueprint in (health.blueprint(pool), docs.blueprint, pages.blueprint):
        app.register_blueprint(blueprint)
    handle_errors(app)
    app.after_request(_secured)
    return app


def _secured(response: Response) -> Response:
    response.headers.extend(SECURITY_HEADERS)
    return response
