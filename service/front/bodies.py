"""Receiving a request's body, which costs no thread however slowly it comes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import Any
from wsgiref.types import WSGIEnvironment

from events.languages import message
from events.refusal import Refusal
from service.http.problems import CUT_SHORT

Receive = Callable[[], Awaitable[dict[str, Any]]]

SLOWEST_BYTES_A_SECOND = 2_048
_IN_MEMORY = 2**18
_SECONDS_TO_DISCARD = 1


class Body:
    def __init__(self, environ: WSGIEnvironment, receive: Receive, patience: float) -> None:
        self._size = 0
        self._declared = (
            None if "HTTP_TRANSFER_ENCODING" in environ else int(environ.get("CONTENT_LENGTH", 0))
        )
        self.is_whole = self._declared == 0
        self._receive, self._patience = receive, patience
        self._is_lost = False
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115

    async def receive(self, at_most: int) -> bool:
        """Whether it is no larger than that, and so has come whole."""
        await self._take(at_most, self._keep, self._patience)
        return self._fits(at_most)

    async def discard(self, at_most: int) -> None:
        """A client that is cut off while it sends may never read why it was refused."""
        with suppress(Refusal):
            await self._take(at_most, len, _SECONDS_TO_DISCARD)

    async def hung_up(self) -> None:
        """Once the body is whole, this returns when the client has gone."""
        while (await self._receive())["type"] == "http.request":
            pass

    def content(self) -> bytes:
        self._file.seek(0)
        return self._file.read()

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()

    def _fits(self, at_most: int) -> bool:
        return (self._declared or self._size) <= at_most

    def _keep(self, piece: bytes) -> None:
        try:
            self._file.write(piece)
            self._file.flush()
        except OSError as error:
            detail = message("request.no_room", why=error.strerror)
            raise Refusal("unavailable", detail, cause="disk_full") from None

    async def _take(self, at_most: int, keep: Callable[[bytes], object], patience: float) -> None:
        """Each piece earns the client more time, but it can never have more in hand than the patience."""
        clock = asyncio.get_running_loop().time
        deadline = clock() + patience
        while self._fits(at_most) and not (self.is_whole or self._is_lost):
            piece = await self._next(deadline)
            keep(piece)
            deadline = min(deadline + len(piece) / SLOWEST_BYTES_A_SECOND, clock() + patience)

    async def _next(self, deadline: float) -> bytes:
        try:
            async with asyncio.timeout_at(deadline):
                received = await self._receive()
        except TimeoutError:
            self._is_lost = True
            raise Refusal("request_timeout", message("request.stalled")) from None
        if received["type"] != "http.request":
            self._is_lost = True
            raise Refusal("bad_request", CUT_SHORT)
        piece: bytes = received["body"]
        self._size += len(piece)
        self.is_whole = self._size == self._declared or not received["more_body"]
        return piece
