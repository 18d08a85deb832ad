"""A refusal as an RFC 9457 problem document."""

from http import HTTPStatus
from typing import Any

from events.refusal import Refusal

# Every other refusal is 422: the request was understood, and the rules say no.
STATUSES = {
    "invalid_json": 400,
    "bad_request": 400,
    "unauthorized": 401,
    "forbidden": 403,
    "period_locked": 403,
    "round_over": 403,
    "not_found": 404,
    "method_not_allowed": 405,
    "request_timeout": 408,
    "name_taken": 409,
    "damaged_log": 409,
    "needs_confirming": 409,
    "carried_on": 409,
    "scores_changed": 409,
    "already_answered": 409,
    "unknown_cursor": 410,
    "stale_version": 412,
    "too_large": 413,
    "too_many_jobs": 429,
    "too_many_sign_ins": 429,
    "internal_error": 500,
    "unavailable": 503,
}


def problem(refusal: Refusal) -> dict[str, Any]:
    status = HTTPStatus(STATUSES.get(refusal.code, 422))
    return {
        "type": "about:blank",
        "title": status.phrase,
        "status": status.value,
        "code": refusal.code,
        # A detail may quote what was sent, and that need not be valid Unicode.
        "detail": refusal.detail.encode(errors="replace").decode(),
        **refusal.extra,
    }
