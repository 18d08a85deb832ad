"""When each token was last used, written beside the requests so that none waits for it."""

import logging
import time
from threading import Lock, Timer

import psycopg
from psycopg_pool import ConnectionPool

from events.store import tokens
from events.store.database import Connection

NOTED_EVERY_SECONDS = 60
GATHERING_SECONDS = 0.1

log = logging.getLogger(__name__)


class Uses:
    def __init__(self, pool: ConnectionPool[Connection]) -> None:
        self._pool = pool
        self._due_at: dict[str, float] = {}
        self._unwritten: list[str] = []
        self._lock = Lock()

    def note(self, token_id: str) -> None:
        now = time.monotonic()
        if now < self._due_at.get(token_id, now):
            return
        self._due_at[token_id] = now + NOTED_EVERY_SECONDS
        with self._lock:
            if not self._unwritten:
                timer = Timer(GATHERING_SECONDS, self._write)
                timer.daemon = True
                timer.start()
            self._unwritten.append(token_id)

    def _write(self) -> None:
        with self._lock:
            used, self._unwritten = self._unwritten, []
        try:
            with self._pool.connection() as db:
                tokens.mark_used(db, used)
        except psycopg.Error as error:
            # The requests report a database in trouble, and a token in use is soon noted again.
            log.debug("The use of %d tokens was not noted: %s", len(used), error)
