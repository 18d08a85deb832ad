"""`python -m service.front.side` answers heavy requests, one at a time, until its input ends.

Python runs one thread of a process at a time, so long work beside short work has to be a process apart.
"""

import gc
import logging
import os
import pickle
import signal
import struct
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from typing import BinaryIO

from werkzeug.wsgi import ClosingIterator

from events.languages import speaking
from events.store.pool import Pool
from service.app import unobserved_app
from service.front import wsgi
from service.http.languages import language_of
from service.observability import logs
from workers.priority import give_way

LENGTH = struct.Struct("!Q")

log = logging.getLogger(__name__)


def framed(message: object) -> bytes:
    pickled = pickle.dumps(message)
    return LENGTH.pack(len(pickled)) + pickled


def _answer(requests: BinaryIO, replies: BinaryIO) -> None:
    settings, log_options = pickle.load(requests)
    logs.configure(*log_options)
    app = unobserved_app(settings, Pool(settings.database_url, 1))
    give_way()
    # Long work makes many objects and few cycles, so collecting often only costs time.
    gc.freeze()
    gc.set_threshold(50_000)
    while True:
        request_id, environ, content = pickle.load(requests)
        logs.request_id.set(request_id)
        with speaking(language_of(environ)):
            for message in _messages(*wsgi.begun(app, environ, content)):
                replies.write(framed(message))
                replies.flush()


def _messages(body: Iterable[bytes], status: int, headers: list[tuple[str, str]]) -> Iterator[object]:
    """A reply, and whether it is whole. If not, its pieces follow, and then None."""
    with closing(ClosingIterator(body)) as pieces:
        if status != 200 or "Content-Length" in dict(headers):
            yield wsgi.Reply(b"".join(pieces), status, headers), True
            return
        yield wsgi.Reply(b"", status, headers), False
        try:
            yield from pieces
        except Exception:
            log.exception("A download failed midway")
            sys.exit(1)
    yield None


if __name__ == "__main__":
    # Ctrl-C reaches every process at a terminal, and this one is to finish what it has.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # uvloop passes on the listening socket, which would keep the port from a new server.
    os.closerange(3, os.sysconf("SC_OPEN_MAX"))
    output = os.dup(sys.stdout.fileno())
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    with suppress(EOFError, pickle.UnpicklingError, BrokenPipeError), os.fdopen(output, "wb") as replies:
        _answer(sys.stdin.buffer, replies)
