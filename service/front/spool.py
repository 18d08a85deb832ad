"""A streamed reply on its way from a side process, which so never waits for the client to read."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress
from os import SEEK_END
from tempfile import SpooledTemporaryFile

_IN_MEMORY = 2**18
_PIECE = 2**16


class BrokenOff(Exception):
    """Raised to the server, which drops the connection, so that the client knows that more was due."""


class Spool:
    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_IN_MEMORY)  # noqa: SIM115
        self._changed = asyncio.Event()
        self._has_ended = self._has_failed = False

    @property
    def is_closed(self) -> bool:
        return self._file.closed

    def add(self, piece: bytes) -> None:
        self._file.seek(0, SEEK_END)
        self._file.write(piece)
        self._changed.set()

    def end(self, *, failed: bool) -> None:
        self._has_ended, self._has_failed = True, failed
        self._changed.set()

    async def pieces(self) -> AsyncIterator[bytes]:
        # The server keeps the headers back until there is a body.
        yield b""
        sent = 0
        while not self._has_failed:
            self._file.seek(sent)
            if piece := self._file.read(_PIECE):
                sent += len(piece)
                yield piece
            elif self._has_ended:
                return
            else:
                self._changed.clear()
                await self._changed.wait()
        raise BrokenOff(f"A download was broken off after {sent:,} bytes.")

    def close(self) -> None:
        with suppress(OSError):
            self._file.close()
