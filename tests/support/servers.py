"""Real servers for tests. Each has folders, sockets and a port of its own, so runs never collide.

Every server is a `service.local.child.Child`: it has `pid`, `running`, `log`, `start()`, `stop()`, `kill()`,
`freeze()` and `thaw()`, and keeps its address when it is started again.
"""

import itertools
import secrets
from contextlib import ExitStack, contextmanager

import psycopg

from events.store.migrations import migrate
from service.local.address import Address
from service.local.broker import Broker
from service.local.parts import Web, Worker
from service.local.postgres import Postgres
from service.settings import Settings


class ScratchPostgres(Postgres):
    """A new cluster, which goes when its watchdog does."""

    def __init__(self, watchdog):
        folder = watchdog.folder()
        super().__init__(watchdog, folder / "postgres", folder / "postgres.log")
        self._numbers = itertools.count(1)
        self._template = None

    @contextmanager
    def database(self, migrated=True):
        """The URL of a new database, which is dropped afterwards."""
        if migrated and not self._template:
            migrate(self.ensure_database("migrated"))
            self._template = "migrated"
        name = f"test_{next(self._numbers)}"
        yield self.ensure_database(name, self._template if migrated else "template0")
        if self.running:
            with psycopg.connect(self.url(), autocommit=True) as connection:
                connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


class ScratchBroker(Broker):
    def __init__(self, watchdog):
        super().__init__(watchdog, watchdog.folder() / "broker.log")

    def empty(self):
        with self.client() as client:
            client.flushall()


class Live:
    """`casekeeper web` and `casekeeper worker`, as many of each as asked, on a new database and broker.

    The broker is not shared, or one instance's workers would take the calls meant for another's.
    """

    def __init__(self, watchdog, postgres, webs=1, workers=1):
        self.postgres = postgres
        self.broker = ScratchBroker(watchdog)
        self.redis_url = self.broker.url
        self.admin_token = secrets.token_urlsafe(32)
        self._watchdog = watchdog
        self._counts = webs, workers

    def __enter__(self):
        webs, workers = self._counts
        data = self._watchdog.folder()
        with ExitStack() as stack:
            self.database_url = stack.enter_context(self.postgres.database())
            self.settings = Settings(self.database_url, self.redis_url, data, self.admin_token)
            stack.enter_context(self.broker)
            self.workers = [
                stack.enter_context(Worker(self._watchdog, self.settings, data / f"worker-{number}.log"))
                for number in range(workers)
            ]
            self.webs = [
                stack.enter_context(
                    Web(
                        self._watchdog,
                        self.settings,
                        Address.free("127.0.0.1", 0),
                        data / f"web-{number}.log",
                    )
                )
                for number in range(webs)
            ]
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @property
    def url(self):
        return self.webs[0].url

    def logs(self):
        return {part.log.name: part.log.read_text(errors="replace") for part in (*self.webs, *self.workers)}
