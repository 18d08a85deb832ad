"""The headers of the API's replies. The OpenAPI document declares them, and CORS exposes them."""

from typing import Any

from events.languages import spoken

OF_REPLIES = {
    "X-Request-Id": "Names the request in the server's log. It is the one that was sent, if any was.",
    "Cache-Control": "Always `private`.",
    "ETag": "Send it as `If-None-Match` when reading again. A table's is also an `If-Match` for its actions.",
    "Content-Language": "The language of the reply's sentences, as chosen by `Accept-Language`.",
    "Content-Disposition": "The file's name, when the reply is a file.",
    "Retry-After": "Seconds to wait, with a 429 or a 503.",
    "WWW-Authenticate": "`Bearer`, with a 401.",
}


def of_the_language() -> list[tuple[str, str]]:
    return [("Content-Language", spoken()), ("Vary", "Accept-Language")]


def components() -> dict[str, Any]:
    return {name: {"description": about, "schema": {"type": "string"}} for name, about in OF_REPLIES.items()}


def declared(*names: str) -> dict[str, Any]:
    every = "X-Request-Id", "Content-Language", *names
    return {name: {"$ref": f"#/components/headers/{name}"} for name in every}
