"""Between ASGI's requests and WSGI's, both held whole in memory."""

import io
import sys
from collections.abc import Iterable
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

_UNPREFIXED = ("CONTENT_TYPE", "CONTENT_LENGTH")
_DASHES = str.maketrans("-_", "_-")


class Reply(NamedTuple):
    body: bytes
    status: int
    headers: list[tuple[str, str]]


def environ_of(scope: dict[str, Any]) -> WSGIEnvironment:
    """Only plain values, so that it can be sent to another process."""
    environ = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": scope["path"].encode().decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": scope["server"][0],
        "SERVER_PORT": str(scope["server"][1]),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0],
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.version": (1, 0),
        "wsgi.input_terminated": True,
    }
    for sent_name, sent_value in scope["headers"]:
        # `Content_Length` must not pass for the length that the server went by.
        name, value = sent_name.decode().upper().translate(_DASHES), sent_value.decode("latin-1")
        key = name if name in _UNPREFIXED else f"HTTP_{name}"
        environ[key] = f"{environ[key]},{value}" if key in environ and key != name else value
    return environ


def run(app: WSGIApplication, environ: WSGIEnvironment, content: bytes) -> Reply:
    body, status, headers = begun(app, environ, content)
    return Reply(b"".join(body), status, headers)


def begun(
    app: WSGIApplication, environ: WSGIEnvironment, content: bytes
) -> tuple[Iterable[bytes], int, list[tuple[str, str]]]:
    started: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], *_: Any) -> Any:
        started[:] = int(status[:3]), headers

    body = app(environ | {"wsgi.input": io.BytesIO(content), "wsgi.errors": sys.stderr}, start_response)
    return body, started[0], started[1]
