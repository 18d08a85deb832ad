"""The ASGI app. Whatever waits, for a client, a lock or a side process, waits here and holds no thread."""

import asyncio
import random
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from flask import Response

from events.languages import speaking
from events.refusal import Refusal
from events.store.database import LOCK_SECONDS
from service.front import wsgi
from service.front.bodies import Body, Receive
from service.front.followers import Followers
from service.front.sides import Sides, Streams
from service.front.stopping import asked_to_stop
from service.front.threads import Threads
from service.http.languages import language_of
from service.http.problems import problem_response
from service.http.routes import EVENT_STREAM, MEGABYTE, too_large
from service.http.turns import TURN, Blocked, Follows, Heavy, Turn
from service.observability.requests import ARRIVAL, Arrival

Send = Callable[[dict[str, Any]], Awaitable[None]]

# A larger body is long work, and is not taken in until its sender is known.
LIGHT_BODY = 2**14
MOST_DISCARDED = 16 * MEGABYTE
# How long a thread waits for a lock, and the longest pause before the request's next turn.
TURN_SECONDS = 0.05
LONGEST_PAUSE_SECONDS = 0.5
# No proxy is to keep any of a stream back. Caddy 2.6 would, to compress it, unless it has an encoding.
_AT_ONCE = {"Cache-Control": "private, no-store", "Content-Encoding": "identity", "X-Accel-Buffering": "no"}


@dataclass(frozen=True)
class _Request:
    environ: WSGIEnvironment
    body: Body
    arrival: Arrival


class Front:
    def __init__(
        self, app: WSGIApplication, sides: Sides, followers: Followers, threads: int, patience: float
    ) -> None:
        self._app, self._sides, self._followers, self._patience = app, sides, followers, patience
        self._threads = Threads(threads)
        self._second_tries = asyncio.Semaphore(max(1, threads // 4))
        self._warming: asyncio.Task[None] | None = None
        self._stopping: asyncio.Future[None] | None = None

    async def __call__(self, scope: dict[str, Any], receive: Receive, send: Send) -> None:
        self._warming = self._warming or asyncio.create_task(self._sides.start_the_first())
        environ = wsgi.environ_of(scope)
        with closing(Body(environ, receive, self._patience)) as body:
            request = _Request(environ, body, Arrival.of(environ))
            try:
                content, status, headers = await self._answer(request)
            except Follows as follows:
                await self._stay_open(request, follows, send)
                return
            except Streams as streams:
                await self._pass_on(request, streams, send)
                return
            if not body.is_whole:
                await body.discard(MOST_DISCARDED)
                headers.append(("Connection", "close"))
        await _start(send, status, headers)
        await send({"type": "http.response.body", "body": content})

    async def _stay_open(self, request: _Request, follows: Follows, send: Send) -> None:
        self._stopping = self._stopping or asked_to_stop()
        with self._followers.stream(follows) as pieces:
            # An iterator, so that no length is declared.
            reply = Response(iter(()), headers=_AT_ONCE, mimetype=EVENT_STREAM)
            _, status, headers = await self._turn(request, Turn(reply=reply))
            await _start(send, status, headers)
            both = asyncio.create_task(_pour(pieces, send)), asyncio.create_task(request.body.hung_up())
            await asyncio.wait([*both, self._stopping], return_when=asyncio.FIRST_COMPLETED)
            for task in both:
                task.cancel()
        await send({"type": "http.response.body", "body": b""})

    async def _pass_on(self, request: _Request, streams: Streams, send: Send) -> None:
        with closing(streams.spool) as spool:
            reply = Response(iter(()), streams.head.status, streams.head.headers)
            _, status, headers = await self._turn(request, Turn(reply=reply))
            await _start(send, status, headers)
            if request.environ["REQUEST_METHOD"] != "HEAD":
                await _pour(spool.pieces(), send)
        await send({"type": "http.response.body", "body": b""})

    async def _answer(self, request: _Request) -> wsgi.Reply:
        try:
            try:
                return await self._light(request)
            except Heavy as heavy:
                reply = Response(*await self._heavy(request, heavy))
            except Follows as follows:
                self._followers.require_room(follows.club_id)
                raise
        except Refusal as refusal:
            with speaking(language_of(request.environ)):
                reply = problem_response(refusal)
        return await self._turn(request, Turn(reply=reply))

    async def _light(self, request: _Request) -> wsgi.Reply:
        turn = Turn(has_body=await request.body.receive(LIGHT_BODY))
        content = request.body.content() if turn.has_body else b""
        try:
            return await self._turn(request, turn, content)
        except Blocked:
            return await self._once_unblocked(request, turn, content)

    async def _once_unblocked(self, request: _Request, turn: Turn, content: bytes) -> wsgi.Reply:
        gives_up, pause = time.monotonic() + LOCK_SECONDS, TURN_SECONDS
        while True:
            await asyncio.sleep(random.uniform(0, pause))
            try:
                async with self._second_tries:
                    turn.may_wait = time.monotonic() < gives_up
                    return await self._turn(request, turn, content)
            except Blocked:
                pause = min(2 * pause, LONGEST_PAUSE_SECONDS)

    async def _heavy(self, request: _Request, heavy: Heavy) -> wsgi.Reply:
        environ = request.environ
        if not await request.body.receive(heavy.largest_body):
            raise too_large(heavy.largest_body)
        if environ["REQUEST_METHOD"] == "HEAD":
            # The last turn leaves the body out, having measured it.
            environ = environ | {"REQUEST_METHOD": "GET"}
        return await self._sides.answer(heavy.club_id, request.arrival.id, environ, request.body)

    def _turn(self, request: _Request, turn: Turn, content: bytes = b"") -> Awaitable[wsgi.Reply]:
        environ = request.environ | {TURN: turn, ARRIVAL: request.arrival}
        return self._threads.run(partial(wsgi.run, self._app, environ, content))


def _start(send: Send, status: int, headers: list[tuple[str, str]]) -> Awaitable[None]:
    encoded = [(name.encode(), value.encode("latin-1")) for name, value in headers]
    return send({"type": "http.response.start", "status": status, "headers": encoded})


async def _pour(pieces: AsyncIterator[bytes], send: Send) -> None:
    """Sending waits for a slow reader, so nothing piles up here."""
    async for piece in pieces:
        await send({"type": "http.response.body", "body": piece, "more_body": True})
