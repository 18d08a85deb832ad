"""Letting pages from the named origins call the API.

Credentials are never allowed. A token travels in a header, which needs none, and cookies are the pages' own.
"""

from collections.abc import Collection

from flask import Flask, Response, request

from service.http import headers
from service.http.routes import PREFIX

_SENT = (
    *("Authorization", "Cache-Control", "Content-Type", "Idempotency-Key"),
    *("If-Match", "If-None-Match", "Last-Event-ID", "X-Request-Id"),
)
_PREFLIGHT_SECONDS = 600


def allow_origins(app: Flask, origins: Collection[str]) -> None:
    def allowed(response: Response) -> Response:
        if not request.path.startswith(f"{PREFIX}/"):
            return response
        response.vary.add("Origin")
        if request.origin in origins:
            response.access_control_allow_origin = request.origin
            response.headers["Access-Control-Expose-Headers"] = ", ".join(headers.OF_REPLIES)
            if request.method == "OPTIONS" and response.allow:
                response.headers["Access-Control-Allow-Methods"] = response.headers["Allow"]
                response.headers["Access-Control-Allow-Headers"] = ", ".join(_SENT)
                response.access_control_max_age = _PREFLIGHT_SECONDS
        return response

    if origins:
        app.after_request(allowed)
