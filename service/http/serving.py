"""Serving one declared route: token, role, shape, one transaction, and names put into the reply."""

from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, cast
from urllib.parse import quote

from flask import Response, request
from psycopg.errors import DeadlockDetected, LockNotAvailable
from psycopg_pool import ConnectionPool
from werkzeug.http import generate_etag

from events.days import reading_in
from events.refusal import Refusal
from events.shapes import read
from events.store.database import Connection, one_snapshot
from events.store.writes import Draft, NotFromMemory
from events.wire.documents import encoded, parsed
from service.http import access, idempotency
from service.http.call import Call, Download
from service.http.gate import Gate
from service.http.headers import of_the_language
from service.http.metering import metered
from service.http.problems import CUT_SHORT, problem_response
from service.http.queries import read_query
from service.http.routes import Route, too_large
from service.http.turns import TURN, Blocked, Heavy, Turn
from service.settings import Settings
from workers.broker import Bell

Admit = Callable[[], dict[str, Any]]


@dataclass(frozen=True)
class Server:
    settings: Settings
    pool: ConnectionPool[Connection]
    gate: Gate
    bell: Bell

    def serve(self, route: Route, **path: Any) -> Response:
        turn: Turn | None = request.environ.get(TURN)
        if turn and turn.reply:
            return turn.reply
        has_body = turn is None or turn.has_body
        is_for_a_side = turn is not None and (route.is_heavy or not has_body)
        # Before taking a connection, which a slow phone would otherwise hold.
        content = _content(route, has_body)
        try:
            if route.writes and "table" in path and not is_for_a_side:
                # What is remembered may be out of date, so only a transaction can refuse.
                with suppress(NotFromMemory, Refusal):
                    return self._from_memory(route, path, content)
            return self._in_a_transaction(route, path, content, is_for_a_side)
        except (LockNotAvailable, DeadlockDetected):
            if turn and turn.may_wait:
                raise Blocked from None
            raise

    def _from_memory(self, route: Route, path: dict[str, Any], content: bytes) -> Response:
        draft = Draft()
        call = Call(cast(Connection, draft), self.settings)
        arguments = access.admitted(call, self.gate, path, route.needs, writing=True)
        body = _written(route, call, arguments, content, idempotency.key_of(request, call.caller, content))
        with self.pool.connection() as db:
            draft.store(db)
        return _response(call, route.status, body)

    def _in_a_transaction(
        self, route: Route, path: dict[str, Any], content: bytes, is_for_a_side: bool
    ) -> Response:
        with self.pool.connection() as db:
            call = Call(db, self.settings)
            is_writing = route.writes and not is_for_a_side
            admit = partial(access.admitted, call, self.gate, path, route.needs, writing=is_writing)
            serve = _hand_over if is_for_a_side else _write if is_writing else _read
            try:
                response = serve(route, call, admit, content)
            except Refusal as refusal:
                return problem_response(refusal, call.names)
        if call.has_work:
            self.bell.ring()
        return response


def _content(route: Route, has_body: bool) -> bytes:
    if route.method == "GET":
        return b""
    declared = request.content_length
    if (declared or 0) > route.largest_body:
        raise too_large(route.largest_body)
    if not has_body:
        return b""
    # A chunked body has no declared length, and the server ends the stream itself.
    content: bytes = request.environ["wsgi.input"].read(
        route.largest_body + 1 if declared is None else declared
    )
    if len(content) > route.largest_body:
        raise too_large(route.largest_body)
    if len(content) < (declared or 0):
        raise Refusal("bad_request", CUT_SHORT)
    return content


def _hand_over(route: Route, call: Call, admit: Admit, _: bytes) -> Response:
    """Only a caller who may ask, and who does not have the answer already, joins the queue."""
    with one_snapshot(call.db):
        if _is_unchanged(route, call, admit()):
            return _response(call, 304, b"")
    raise _heavy(route, call)


def _heavy(route: Route, call: Call) -> Heavy:
    return Heavy(call.club_id or call.caller.club_id, route.largest_body)


def _read(route: Route, call: Call, admit: Admit, content: bytes) -> Response:
    with nullcontext() if route.follows else one_snapshot(call.db):
        arguments = admit()
        if _is_unchanged(route, call, arguments):
            return _response(call, 304, b"")
        reply = _reply(route, call, arguments, content)
    if isinstance(reply, Download):
        return _download(reply)
    response = _response(call, route.status, encoded(reply))
    if route.hashed:
        call.etag = generate_etag(response.get_data())
        if request.if_none_match.contains_weak(call.etag):
            return _response(call, 304, b"")
        response.set_etag(call.etag)
    return response


def _is_unchanged(route: Route, call: Call, arguments: dict[str, Any]) -> bool:
    if not route.etag:
        return False
    call.etag = arguments["table"].etag(arguments["table"].stream.version)
    return request.if_none_match.contains_weak(call.etag)


def _write(route: Route, call: Call, admit: Admit, content: bytes) -> Response:
    """The key is looked up only if the request fails or collides, which spares a first attempt the query.

    To the caller it comes first all the same: a repeat gets its first reply whatever it would meet now.
    """
    key = None
    try:
        with call.db.transaction():
            arguments = admit()
            key = idempotency.key_of(request, call.caller, content)
            body = _written(route, call, arguments, content, key)
    except (Refusal, idempotency.Repeated):
        first = key.first_reply(call.db) if key else None
        if first is None:
            raise
        body, call.etag = first.body, first.etag
    return _response(call, route.status, body)


def _written(
    route: Route, call: Call, arguments: dict[str, Any], content: bytes, key: idempotency.Key | None
) -> bytes:
    reply = _reply(route, call, arguments, content)
    body = b"" if reply is None else encoded(reply)
    if key:
        harmless = encoded(reply.without_secrets()) if hasattr(reply, "without_secrets") else body
        key.remember(call.db, harmless, call.etag)
    return body


def _reply(route: Route, call: Call, arguments: dict[str, Any], content: bytes) -> Any:
    may_read_long = TURN in request.environ and not isinstance(call.db, Draft)
    meter = metered(call.db, _heavy(route, call)) if may_read_long else nullcontext()
    with reading_in(call.zone), meter:
        return route.view(call, **arguments, **_sent(route, call, content))


def _sent(route: Route, call: Call, content: bytes) -> dict[str, Any]:
    sent = {}
    if kind := route.types.get("query"):
        sent["query"] = read_query(kind, request.args, call.names.resolve)
    kind = route.types.get("body")
    if kind is bytes:
        sent["body"] = content
    elif kind:
        document = parsed(content if content.strip() else b"{}")
        sent["body"] = read(kind, document, code="invalid_request", resolve=call.names.resolve)
    return sent


def _response(call: Call, status: int, body: bytes) -> Response:
    headers = [("Cache-Control", "private, no-cache"), *of_the_language()]
    if call.etag:
        headers.append(("ETag", f'"{call.etag}"'))
    response = Response(call.names.put_in(body), status, headers, content_type="application/json")
    if not body:
        del response.headers["Content-Type"]
    return response


def _download(file: Download) -> Response:
    # Percent-encoded, since a file's name may hold a player's.
    disposition = f"attachment; filename*=UTF-8''{quote(file.filename, safe='')}"
    headers = [
        ("Content-Disposition", disposition),
        ("Cache-Control", "private, no-store"),
        *of_the_language(),
    ]
    return Response(file.content, headers=headers, content_type=file.media_type)
