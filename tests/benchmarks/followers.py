"""How soon followers of a club's feed see an action, and what they cost while nothing happens."""

import re
import resource
import selectors
import time
from random import Random
from statistics import quantiles

import psutil

from events.store import tokens
from tests.benchmarks.bench import Line
from tests.benchmarks.load import Connection, request
from tests.benchmarks.workload import Club, script
from tests.support.servers import children_of

FOLLOWERS, RECORDERS, ROUNDS = 1_000, 25, 5
# Each recorder sends an action a second, so this is also their number in a round.
SECONDS = 12
IDLE_SECONDS = 20


def followers(bench, scale):
    site = bench.site()
    web, seconds = site.web(), max(2, round(SECONDS * scale))
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * FOLLOWERS, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    for clubs, where in ((1, "one club"), (RECORDERS, f"{RECORDERS} clubs")):
        room = Room(site, web.address.port, clubs)
        _, *delays = (room.p95(seconds) for _ in range(ROUNDS + 1))
        measure = f"The p95 of an action's way to {FOLLOWERS:,} followers in {where}, against what is allowed"
        yield Line(measure, delays, [0.2] * ROUNDS, "s", at_most=1)
        if clubs > 1:
            idle = _share_of_a_core((web, bench.postgres), max(2, IDLE_SECONDS * scale))
            measure = "The processor time of the same followers while idle, against one core"
            yield Line(measure, [idle], [1], "s a second", at_most=0.05)
        room.close()


class Room:
    """Recorders at a table each, and followers with a viewer's token each, spread evenly over the clubs."""

    def __init__(self, site, port, count):
        clubs = [Club(site.db) for _ in range(count)]
        self._port, self._chance, self._tables = port, Random(1), []
        for number in range(RECORDERS):
            club = clubs[number % count]
            table = club.table()
            sent = (request("POST", f"/tables/{table}/actions", club.token, body) for body in script(number))
            self._tables.append((table, iter(list(sent))))
        self._versions = {table: 1 for table, *_ in self._tables}
        self._selector, self._followers = selectors.DefaultSelector(), []
        with site.db.transaction():
            secrets = [
                tokens.issue(site.db, clubs[n % count].id, "viewer", None)[1] for n in range(FOLLOWERS)
            ]
        for number, secret in enumerate(secrets):
            self._follow(clubs[number % count], secret)
        self._due_each = FOLLOWERS // count
        self._recorders = {table: Connection(port) for table, _ in self._tables}

    def _follow(self, club, secret):
        line = Connection(self._port).socket
        line.sendall(
            request("GET", f"/clubs/{club.id}/events?cursor=latest", secret, Accept="text/event-stream")
        )
        assert line.recv(1 << 16).startswith(b"HTTP/1.1 200")
        self._followers.append(line)
        self._selector.register(line, selectors.EVENT_READ)

    def p95(self, seconds):
        """From just before an action is sent until a follower has it, over every action and follower."""
        start = time.perf_counter()
        plan = [(start + n + self._chance.random(), *table) for table in self._tables for n in range(seconds)]
        sent, heard = self._play(sorted(plan, key=lambda step: step[0], reverse=True))
        # Only now, so that the followers take little of the cores that they share with the server.
        delays, unread = [], dict.fromkeys(self._followers, b"")
        for at, line, piece in heard:
            whole, _, unread[line] = (unread[line] + piece).rpartition(b"\n\n")
            for version, table in re.findall(rb'data: \{"version":(\d+).*"stream":"(\w+)"', whole):
                delays.append(at - sent[table.decode(), int(version)])
        assert len(delays) == len(sent) * self._due_each, "a follower missed an action, or had one twice"
        return quantiles(delays, n=20)[-1]

    def _play(self, plan):
        sent, heard, due, unanswered = {}, [], len(plan) * self._due_each, set()
        while plan or due > 0:
            while plan and plan[-1][0] <= time.perf_counter():
                _, table, requests = plan.pop()
                recorder = self._recorders[table]
                self._versions[table] += 1
                sent[table, self._versions[table]] = time.perf_counter()
                while recorder in unanswered and not recorder.receive():
                    pass
                recorder.socket.sendall(next(requests))
                unanswered.add(recorder)
            ready = self._selector.select(plan[-1][0] - time.perf_counter() if plan else 5)
            assert ready or plan, "the server is silent"
            for key, _ in ready:
                piece = key.fileobj.recv(1 << 16)
                assert piece, "a stream has ended"
                heard.append((time.perf_counter(), key.fileobj, piece))
                due -= piece.count(b'"}\n\n')
        for recorder in unanswered:
            while not recorder.receive():
                pass
        return sent, heard

    def close(self):
        for line in (*self._followers, *(recorder.socket for recorder in self._recorders.values())):
            line.close()


def _share_of_a_core(servers, seconds):
    processes = [one for server in servers for one in (psutil.Process(server.pid), *children_of(server))]

    def spent():
        return {one: sum(one.cpu_times()[:2]) for one in processes if one.is_running()}

    before = spent()
    time.sleep(seconds)
    return sum(total - before[one] for one, total in spent().items()) / seconds
