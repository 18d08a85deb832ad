"""Every error, whoever raises it, leaves as `application/problem+json`."""

import logging
from typing import Annotated

import psycopg
from flask import Flask, Response, request
from msgspec import Meta, Struct
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from events.refusal import Refusal
from events.store.codec import Damaged
from events.wire.documents import encoded
from events.wire.names import Names
from events.wire.problems import problem

MEDIA_TYPE = "application/problem+json"
CUT_SHORT = "The request was cut off before its end, so nothing was stored. Send it again."

_HEADERS = {
    "unauthorized": {"WWW-Authenticate": "Bearer"},
    "unavailable": {"Retry-After": "2"},
    "too_many_jobs": {"Retry-After": "10"},
    "too_many_sign_ins": {"Retry-After": "60"},
}

log = logging.getLogger(__name__)


class Problem(Struct):
    """RFC 9457. Some codes add members of their own, such as `amount` or `line`."""

    type: str
    title: str
    status: int
    code: Annotated[str, Meta(description="Stable, for programs.")]
    detail: Annotated[str, Meta(description="For a player to read.")]
    action: Annotated[int, Meta(description="A refused action's place in the request, from 1.")] = 1


def problem_response(refusal: Refusal, names: Names | None = None) -> Response:
    document = problem(refusal)
    body = names.put_in(encoded(document)) if names else encoded(document)
    return Response(body, document["status"], _HEADERS.get(refusal.code), content_type=MEDIA_TYPE)


def handle_errors(app: Flask) -> None:
    app.register_error_handler(Refusal, problem_response)
    app.register_error_handler(HTTPException, _from_routing)
    app.register_error_handler(psycopg.OperationalError, _database_away)
    app.register_error_handler(Exception, _our_fault)


def _from_routing(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem_response(Refusal("method_not_allowed", f"This route takes {allowed}."))
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        return problem_response(Refusal("not_found", "There is no such route. /docs lists them."))
    return problem_response(Refusal("bad_request", error.description or error.name))


def _database_away(error: psycopg.OperationalError) -> Response:
    log.warning("The database is away: %s", error)
    detail = "The database cannot be reached just now. Send the request again, with the same Idempotency-Key."
    return problem_response(Refusal("unavailable", detail))


def _our_fault(error: Exception) -> Response:
    log.error("%s %s failed", request.method, request.path, exc_info=error)
    if isinstance(error, Damaged):
        detail = f"Event {error.version} of this table cannot be replayed. Audit the table."
        return problem_response(Refusal("damaged_log", detail))
    return problem_response(
        Refusal("internal_error", "Something went wrong here. The server's log has the cause.")
    )
