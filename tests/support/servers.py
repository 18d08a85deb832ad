"""Real servers for tests. Each has folders, sockets and a port of its own, so runs never collide.

Every server is a `service.local.child.Child`: it has `pid`, `running`, `log`, `start()`, `stop()`, `kill()`,
`freeze()` and `thaw()`, and keeps its address when it is started again.
"""

import itertools
import json
import secrets
import signal
from contextlib import ExitStack, contextmanager, suppress

import psutil
import psycopg

from events.store.migrations import migrate
from service.local.address import Address
from service.local.broker import Broker
from service.local.parts import Web, Worker
from service.local.postgres import Postgres
from service.settings import Settings


def children_of(server):
    """A web server's processes, a worker's pool, or PostgreSQL's backends and helpers."""
    return psutil.Process(server.pid).children(recursive=True)


def send(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


class ScratchPostgres(Postgres):
    """A new cluster, which goes when its watchdog does.

    Each of PostgreSQL's children leads a process group of its own, so they are signalled one by one.
    """

    def __init__(self, watchdog, disk=None):
        folder, self.disk = watchdog.folder(), disk
        super().__init__(watchdog, (disk.path if disk else folder) / "postgres", folder / "postgres.log")
        self._numbers = itertools.count(1)
        self._template = None
        self._frozen = []

    def freeze(self):
        # The parent goes first, so that no child is born unseen.
        super().freeze()
        self._frozen = children_of(self)
        for child in self._frozen:
            self._watchdog.watch(child.pid, signal.SIGQUIT)
        send(self._frozen, signal.SIGSTOP)

    def thaw(self):
        self._release(signal.SIGCONT)
        super().thaw()

    def stop(self):
        self._release(signal.SIGCONT)
        super().stop()

    def kill(self):
        if self.running and not self._frozen:
            self.freeze()
        self._release(signal.SIGKILL)
        super().kill()

    def _release(self, number):
        send(self._frozen, number)
        while self._frozen:
            self._watchdog.forget(self._frozen.pop().pid)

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

    def __init__(self, watchdog, postgres, webs=1, workers=1, **settings):
        self.postgres = postgres
        self.broker = ScratchBroker(watchdog)
        self.redis_url = self.broker.url
        self.admin_token = secrets.token_urlsafe(32)
        self._watchdog = watchdog
        self._counts = webs, workers
        self._settings = settings

    def __enter__(self):
        webs, workers = self._counts
        data = self._watchdog.folder()
        (data / "postgres").symlink_to(self.postgres.cluster)
        with ExitStack() as stack:
            self.database_url = stack.enter_context(self.postgres.database())
            self.settings = Settings(
                self.database_url, self.redis_url, data, self.admin_token, **self._settings
            )
            stack.enter_context(self.broker)
            self.workers = [
                Worker(self._watchdog, self.settings, data / f"worker-{number}.log")
                for number in range(workers)
            ]
            self.webs = [
                Web(self._watchdog, self.settings, Address.free("127.0.0.1", 0), data / f"web-{number}.log")
                for number in range(webs)
            ]
            for part in (*self.workers, *self.webs):
                stack.callback(part.stop)
                part.launch()
            for web in self.webs:
                web.start()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    @property
    def url(self):
        return self.webs[0].url

    def logs(self):
        return {part.log.name: part.log.read_text(errors="replace") for part in (*self.webs, *self.workers)}

    def troubles(self):
        """Each log's warnings and errors, for a person to read."""
        return {
            name: "\n".join(_readable(line) for line in log.splitlines() if '"level":"info"' not in line)
            for name, log in self.logs().items()
        }


def _readable(line):
    with suppress(ValueError, AttributeError):
        return " ".join(map(str, json.loads(line).values()))
    return line
