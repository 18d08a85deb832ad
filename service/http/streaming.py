"""A file that is sent while it is being made, so that its size costs no memory."""

from collections.abc import Callable, Iterable, Iterator

from flask import current_app

from events.store.database import Connection, one_snapshot
from events.store.pool import Pool

PIECE = 2**16


def streamed(write: Callable[[Connection], Iterable[bytes]]) -> Iterator[bytes]:
    """For a `Download`. `write` runs after the view, in a snapshot of its own, and too late to refuse."""
    pool: Pool = current_app.extensions["pool"]

    def pieces() -> Iterator[bytes]:
        with pool.connection() as db, one_snapshot(db):
            piece = bytearray()
            for more in write(db):
                piece += more
                if len(piece) >= PIECE:
                    yield bytes(piece)
                    piece.clear()
        yield bytes(piece)

    return pieces()
