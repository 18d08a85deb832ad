"""The faults, and a service manager that starts again whatever they leave dead."""

import signal
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import psutil

from events.refusal import Refusal
from tests.support.servers import children_of, send

PATIENCE = 180


class Fault(NamedTuple):
    # Which of `Live`'s servers it may strike.
    servers: Callable
    strike: Callable
    # It lasts for up to this many seconds, and then the server is thawed or started.
    seconds: float = 0


def _kill_children(server, chance, wanted=lambda child: True):
    """One of them, while its parent lives."""
    children = []
    for child in children_of(server):
        with suppress(psutil.NoSuchProcess):
            children += [child] if wanted(child) else []
    send(chance.sample(children, min(1, len(children))), signal.SIGKILL)
    return bool(children)


def _kill_a_backend(server, chance):
    return _kill_children(server, chance, lambda child: "[local]" in " ".join(child.cmdline()))


def _kill_the_parent(server, _):
    send([psutil.Process(server.pid)], signal.SIGKILL)


def _whole(method):
    return lambda server, _: getattr(server, method)()


WEBS, WORKERS = (lambda live: live.webs), (lambda live: live.workers)
POSTGRES, BROKER = (lambda live: [live.postgres]), (lambda live: [live.broker])

FAULTS = {
    "kill a web server": Fault(WEBS, _whole("kill"), 0.5),
    "kill a web server's process": Fault(WEBS, _kill_children),
    "kill a worker": Fault(WORKERS, _whole("kill"), 0.5),
    "kill a process of a worker's pool": Fault(WORKERS, _kill_children),
    "kill PostgreSQL": Fault(POSTGRES, _whole("kill"), 1.5),
    "kill PostgreSQL's parent process": Fault(POSTGRES, _kill_the_parent, 0.5),
    "kill a backend": Fault(POSTGRES, _kill_a_backend),
    "freeze PostgreSQL": Fault(POSTGRES, _whole("freeze"), 7),
    "stop the broker": Fault(BROKER, _whole("stop"), 3),
    "kill the broker": Fault(BROKER, _whole("kill"), 3),
    "freeze the broker": Fault(BROKER, _whole("freeze"), 7),
    "empty the broker": Fault(BROKER, _whole("empty")),
}


def schedule(count, chance):
    """Dealt like cards, so that every kind comes up before any comes up again."""
    decks = (chance.sample(list(FAULTS), len(FAULTS)) for _ in range(count // len(FAULTS) + 1))
    return [name for deck in decks for name in deck][:count]


class Manager:
    """It waits for no server to come back, so one fault often strikes during another."""

    def __init__(self, live):
        self._live = live
        self._servers = [live.postgres, live.broker, *live.webs, *live.workers]
        self._ends = {}

    def inflict(self, fault, chance):
        server = chance.choice(fault.servers(self._live))
        seconds, victims = chance.uniform(0, fault.seconds), type(chance)(chance.random())
        # A strike that finds no victim says so, and is tried again.
        self.wait_for(lambda: self._is_up(server) and fault.strike(server, victims) is not False, server.name)
        self._ends[server] = time.monotonic() + seconds

    def restore(self):
        self.wait_for(lambda: all(map(self._is_up, self._servers)), "every server")

    def wait_for(self, condition, what):
        give_up = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < give_up, f"gave up waiting for {what}"
            self._tend()
            time.sleep(0.03)

    def _is_up(self, server):
        return server not in self._ends and server.running and server.answers()

    def _tend(self):
        for server in self._servers:
            if self._ends.get(server, 0) > time.monotonic():
                continue
            if self._ends.pop(server, None) and server.running:
                server.thaw()
            # A web server or a worker that starts while the database is away exits, and is started again.
            with suppress(Refusal):
                server.launch()
