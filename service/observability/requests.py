"""Gives each request an id, a line in the log and a place in the metrics.

What is kept is chosen from the request, never copied: the route as declared and the ids in the path.
So a token or a name that a client puts in a header, a path or a query is never written down.
"""

import logging
import random
import re
from collections.abc import Iterable
from http import HTTPMethod
from time import perf_counter
from typing import Any, NamedTuple, Self
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from service.observability import logs, metrics

ARRIVAL = "casekeeper.arrival"

_SANE_ID = re.compile(r"[\w.:=+/-]{1,128}", re.ASCII)
_IDS = re.compile(r"(?<=/)[a-z]{2}_[0-9a-f]{16}(?![^/])")
_METHODS = frozenset(map(str, HTTPMethod))
# Asked for every few seconds, and of interest only when they fail.
_PROBES = ("/healthz", "/readyz", "/metrics")

log = logging.getLogger(__name__)


class Arrival(NamedTuple):
    """The front makes one for all of a request's turns."""

    id: str
    at: float

    @classmethod
    def of(cls, environ: WSGIEnvironment) -> Self:
        sent = environ.get("HTTP_X_REQUEST_ID", "")
        return cls(sent if _SANE_ID.fullmatch(sent) else random.randbytes(8).hex(), perf_counter())


def observed(app: WSGIApplication) -> WSGIApplication:
    def observe(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        request_id, started = environ.get(ARRIVAL) or Arrival.of(environ)

        def respond(status: str, headers: list[tuple[str, str]], *error: Any) -> Any:
            _record(environ, request_id, int(status[:3]), perf_counter() - started)
            return start_response(status, [*headers, ("X-Request-Id", request_id)], *error)

        earlier = logs.request_id.set(request_id)
        try:
            return app(environ, respond)
        finally:
            logs.request_id.reset(earlier)

    return observe


def _record(environ: WSGIEnvironment, request_id: str, status: int, seconds: float) -> None:
    rule, method = environ["werkzeug.request"].url_rule, environ["REQUEST_METHOD"]
    route = rule.rule if rule else "other"
    method = method if method in _METHODS else "other"
    metrics.count(method, route, status, seconds)
    if log.isEnabledFor(logging.INFO) and not (route in _PROBES and status == 200):
        fields = {
            "request_id": request_id,
            "method": method,
            "route": route,
            "ids": _IDS.findall(environ["PATH_INFO"])[:2],
            "status": status,
            "ms": round(1_000 * seconds, 1),
            "address": environ.get("REMOTE_ADDR"),
        }
        logs.note("request", fields)
