"""Every error, whoever raises it, leaves as `application/problem+json`."""

import logging
from functools import partial
from typing import Annotated

from flask import Flask, Response, request
from msgspec import Meta, Struct
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from events.languages import message
from events.refusal import Refusal
from events.store.codec import Damaged, GameMissing
from events.store.troubles import TROUBLES, Cause, cause_of, explained, unavailable
from events.wire.documents import encoded
from events.wire.names import Names
from events.wire.problems import problem
from service.http.headers import of_the_language
from service.local.folder import DataFolder
from service.settings import Settings

MEDIA_TYPE = "application/problem+json"
CUT_SHORT = message("request.cut_short")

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
    cause: Annotated[str, Meta(description="Why the service is `unavailable`, such as `disk_full`.")] = ""
    field: Annotated[str, Meta(description="The first faulty field, as `detail` names it.")] = ""


def problem_response(refusal: Refusal, names: Names | None = None) -> Response:
    document = problem(refusal)
    body = names.put_in(encoded(document)) if names else encoded(document)
    headers = [*_HEADERS.get(refusal.code, {}).items(), *of_the_language()]
    return Response(body, document["status"], headers, content_type=MEDIA_TYPE)


def handle_errors(app: Flask, settings: Settings) -> None:
    app.register_error_handler(Refusal, problem_response)
    app.register_error_handler(HTTPException, _from_routing)
    for trouble in TROUBLES:
        app.register_error_handler(trouble, partial(_database_trouble, settings))
    app.register_error_handler(Exception, _our_fault)


def _from_routing(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        response = problem_response(
            Refusal("method_not_allowed", message("request.wrong_method", allowed=allowed))
        )
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        return problem_response(Refusal("not_found", message("request.no_such_route")))
    return problem_response(
        Refusal("bad_request", message("request.unreadable", why=error.description or error.name))
    )


def diagnosis(error: Exception, settings: Settings) -> Cause:
    """A PostgreSQL that has no room for its own log stops, and so cannot say why."""
    cause = cause_of(error)
    if cause == "unreachable" and DataFolder(settings.data).is_full:
        cause = "disk_full"
    log.warning("%s %s", explained(cause), error, extra={"cause": cause})
    return cause


def _database_trouble(settings: Settings, error: Exception) -> Response:
    return problem_response(unavailable(diagnosis(error, settings), message("request.send_again")))


def _our_fault(error: Exception) -> Response:
    if isinstance(error, GameMissing):
        return problem_response(error.refusal)
    log.error("%s %s failed", request.method, request.path, exc_info=error)
    if isinstance(error, Damaged):
        return problem_response(Refusal("damaged_log", message("request.damaged_log", version=error.version)))
    return problem_response(Refusal("internal_error", message("request.our_fault")))
