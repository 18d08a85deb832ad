"""The faults, and a service manager that starts again whatever they leave dead."""

import signal
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import psutil

from events.refusal import Refusal
from service.local.child import wait_until
from tests.support.servers import children_of, send
from tests.support.stalling import begun, connected

PATIENCE = 180
FULL_DISK = "fill PostgreSQL's disk"


class Fault(NamedTuple):
    # Which of `Live`'s servers it may strike.
    servers: Callable
    strike: Callable
    # It lasts for up to this many seconds, and then the server is thawed or started.
    seconds: float = 0
    # Given the server, and what the strike gave.
    mend: Callable = lambda server, _: None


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


def _stall_clients(web, _):
    """Far more than it has threads, in the head of a request, in a small body and in a large one."""
    cut_off = [
        b"POST /api",
        *(begun("/clubs", web.settings.admin_token, b" " * n, 10**6) for n in (9, 10**5)),
    ]
    stalled = []
    with suppress(ConnectionError):
        stalled.extend(connected(web, sent) for sent in cut_off * 20)
    # Sooner than they would be dropped. An earlier fault may have been slow to kill it.
    assert wait_until(lambda: web.answers() or not web.running, 20), "stalled clients hold it up"
    return stalled


def _hang_up(_, stalled):
    for line in stalled:
        line.close()


def _whole(method):
    return lambda server, _: getattr(server, method)()


WEBS, WORKERS = (lambda live: live.webs), (lambda live: live.workers)
POSTGRES, BROKER = (lambda live: [live.postgres]), (lambda live: [live.broker])

FAULTS = {
    "kill a web server": Fault(WEBS, _whole("kill"), 0.5),
    "kill a web server's process": Fault(WEBS, _kill_children),
    "stall a web server's clients": Fault(WEBS, _stall_clients, 3, _hang_up),
    "kill a worker": Fault(WORKERS, _whole("kill"), 0.5),
    "kill a process of a worker's pool": Fault(WORKERS, _kill_children),
    "kill PostgreSQL": Fault(POSTGRES, _whole("kill"), 1.5),
    "kill PostgreSQL's parent process": Fault(POSTGRES, _kill_the_parent, 0.5),
    "kill a backend": Fault(POSTGRES, _kill_a_backend),
    "freeze PostgreSQL": Fault(POSTGRES, _whole("freeze"), 7),
    FULL_DISK: Fault(
        POSTGRES, lambda server, _: server.disk.fill(), 3, lambda server, _: server.disk.make_room()
    ),
    "stop the broker": Fault(BROKER, _whole("stop"), 3),
    "kill the broker": Fault(BROKER, _whole("kill"), 3),
    "freeze the broker": Fault(BROKER, _whole("freeze"), 7),
    "empty the broker": Fault(BROKER, _whole("empty")),
}


def schedule(live, count, chance):
    """Dealt like cards, so that every kind comes up before any comes up again."""
    kinds = [name for name in FAULTS if name != FULL_DISK or live.postgres.disk.can_fill]
    decks = (chance.sample(kinds, len(kinds)) for _ in range(count // len(kinds) + 1))
    return [name for deck in decks for name in deck][:count]


class Manager:
    """It waits for no server to come back, so one fault often strikes during another."""

    def __init__(self, live):
        self._live = live
        self._servers = [live.postgres, live.broker, *live.webs, *live.workers]
        self._ends, self._mends = {}, {}

    def inflict(self, fault, chance):
        server = chance.choice(fault.servers(self._live))
        seconds, victims = chance.uniform(0, fault.seconds), type(chance)(chance.random())

        def strike():
            """One that finds no victim says so, and is tried again."""
            struck = fault.strike(server, victims)
            self._mends[server] = partial(fault.mend, server, struck)
            return struck is not False

        self.wait_for(lambda: self._is_up(server) and strike(), server.name)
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
            if self._ends.pop(server, None):
                self._mends.pop(server)()
                if server.running:
                    server.thaw()
            # A web server or a worker that starts while the database is away exits, and is started again.
            with suppress(Refusal):
                server.launch()
