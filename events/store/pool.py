"""The web server's connections, which never keep a request waiting on a database that is away.

A deadline on queries would do, but could not tell a slow query from a frozen server. So when an answer is
late, the pool asks the server something trivial on a new connection, and gives up only if that is late too.
"""

import os
import select
import socket
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from threading import Event, Thread

import psycopg
from psycopg.errors import ConnectionTimeout, ReadOnlySqlTransaction, TooManyConnections
from psycopg.pq import TransactionStatus
from psycopg_pool import ConnectionPool, PoolTimeout

from events.store.database import LOCK_SECONDS, OPTIONS, WAIT_SECONDS, Connection, configure

GLANCE_SECONDS = 0.1
LATE_SECONDS = 1
# A web process that is frozen in the middle of a request must not keep its table locked for ever.
LONGEST_PAUSE_SECONDS = 60


class Pool(ConnectionPool[Connection]):
    """Open it after any fork."""

    def __init__(self, url: str, size: int, lock_seconds: float = LOCK_SECONDS) -> None:
        super().__init__(
            url,
            kwargs=OPTIONS,
            configure=partial(_configure, lock_seconds),
            min_size=1,
            max_size=size,
            # Giving up soon, and trying again on demand, keeps the pool's back-off from delaying recovery.
            reconnect_timeout=1,
            open=True,
        )
        self._url = url
        self._lent_at: dict[Connection, float] = {}
        self._not_frozen = Event()
        self._not_frozen.set()
        Thread(target=self._keep_watch, name="pool-watch", daemon=True).start()
        Thread(target=self._show_life, name="pool-pulse", daemon=True).start()

    @contextmanager
    def connection(self, timeout: float | None = None) -> Iterator[Connection]:
        try:
            with super().connection(timeout) as db:
                yield db
        except ReadOnlySqlTransaction:
            # These connections would stay read-only after a new one had ceased to be.
            self.drain()
            raise

    def getconn(self, timeout: float | None = None) -> Connection:
        if not (self._not_frozen.is_set() or self._not_frozen.wait(GLANCE_SECONDS)):
            raise ConnectionTimeout("it has stopped answering")
        # A server that hung up has left something to read, and finding that out takes no round trip.
        while _has_input(db := self._next(timeout or WAIT_SECONDS), 0):
            db.close()
            super().putconn(db)
        self._lent_at[db] = time.monotonic()
        return db

    def putconn(self, conn: Connection) -> None:
        self._lent_at.pop(conn, None)
        super().putconn(conn)

    def _next(self, seconds: float) -> Connection:
        with suppress(PoolTimeout):
            return super().getconn(GLANCE_SECONDS)
        if not self._lent_at:
            # Nobody is about to give one back, so waiting is of use only if the server is there.
            self._probe()
        try:
            return super().getconn(seconds)
        except PoolTimeout:
            self._probe()
            raise TooManyConnections("too many connections are in use") from None

    def _probe(self) -> None:
        """Raises unless the server answers. One that refuses, perhaps for being full, is not frozen."""
        try:
            with closing(psycopg.connect(self._url, **OPTIONS)) as db:
                # A pooler in between would accept the connection whatever had become of the server.
                db.pgconn.send_query(b"SELECT")
                if not _has_input(db, WAIT_SECONDS):
                    raise ConnectionTimeout("it has stopped answering")
        except ConnectionTimeout:
            self._not_frozen.clear()
            raise
        except psycopg.OperationalError:
            self._not_frozen.set()
            raise
        self._not_frozen.set()

    def _keep_watch(self) -> None:
        while not self.closed:
            due = time.monotonic() - LATE_SECONDS
            if not self._not_frozen.is_set() or min(self._lent_at.copy().values(), default=due) < due:
                with suppress(psycopg.OperationalError):
                    self._probe()
            if self._not_frozen.is_set():
                time.sleep(LATE_SECONDS / 2)
            else:
                for db in self._lent_at.copy():
                    _hang_up(db)
                self.drain()

    def _show_life(self) -> None:
        """So that the limit on a pause counts the time that we are frozen, and not that which we compute."""
        while not self.closed:
            time.sleep(LONGEST_PAUSE_SECONDS / 4)
            for db in self._lent_at.copy():
                _nudge(db)


def _configure(lock_seconds: float, db: Connection) -> None:
    configure(db)
    db.execute(f"SET lock_timeout = '{lock_seconds}s'")
    db.execute(f"SET idle_in_transaction_session_timeout = '{LONGEST_PAUSE_SECONDS}s'")


def _has_input(db: Connection, seconds: float) -> bool:
    poll = select.poll()
    poll.register(db.fileno(), select.POLLIN)
    return bool(poll.poll(1_000 * seconds))


def _nudge(db: Connection) -> None:
    """While we hold its lock, its borrower can neither use it nor end the transaction and give it back."""
    if db.lock.acquire(blocking=False):
        try:
            with suppress(psycopg.OperationalError):
                if db.pgconn.transaction_status == TransactionStatus.INTRANS:
                    db.pgconn.exec_(b"")
        finally:
            db.lock.release()


def _hang_up(db: Connection) -> None:
    """Fails the query that another thread is waiting for. Closing would free what that thread is using."""
    with suppress(psycopg.OperationalError, OSError), socket.socket(fileno=os.dup(db.fileno())) as line:
        line.shutdown(socket.SHUT_RDWR)
