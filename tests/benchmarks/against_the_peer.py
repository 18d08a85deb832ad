"""Recording over HTTP, and folding events into state, against the `eventsourcing` library."""

import json
import time
from itertools import count

from events.store import codec, log
from tests.benchmarks.bench import Line, interleaved
from tests.benchmarks.load import request, throughput
from tests.benchmarks.rivals import Table, peer_application
from tests.benchmarks.workload import NAMES, Club, script


def recording(bench, scale):
    site, keys, seeds = bench.site(), count(), range(max(8, int(32 * scale)))
    club, peer = Club(site.db), peer_application(site.settings.database_url)
    ports = {name: site.web(name).address.port for name in (None, "peer", "bare")}

    def peers_table():
        peer.save(table := Table(list(NAMES)))
        return table.id

    def evening(port, new_table, guarded=False):
        tables = []
        for seed in seeds:
            path = f"/tables/{new_table()}/actions"
            guards = ({"Idempotency_Key": next(keys), "If_Match": v} if guarded else {} for v in count(1))
            tables.append([request("POST", path, club.token, body, **next(guards)) for body in script(seed)])
        return throughput(port, tables)

    rates = interleaved(
        5,
        ours=lambda: evening(ports[None], club.table),
        guarded=lambda: evening(ports[None], club.table, guarded=True),
        peer=lambda: evening(ports["peer"], peers_table),
        bare=lambda: evening(ports["bare"], lambda: "any"),
    )
    peer.close()
    measure = "Actions as the app sends them, with `Idempotency-Key` and `If-Match`, against the peer"
    yield Line(measure, rates["guarded"], rates["peer"], "a second", at_least=2)
    yield Line("The same, against a bare insert", rates["guarded"], rates["bare"], "a second")
    yield Line("Actions with neither header, against the peer", rates["ours"], rates["peer"], "a second")


def folding(bench, scale):
    site, seeds = bench.site(), [number % 32 for number in range(int(200 * scale))]
    club, peer = Club(site.db), peer_application(site.settings.database_url, cache=False)
    ours, theirs = [club.table(100, seed) for seed in seeds], []
    for seed in seeds:
        table = Table(list(NAMES))
        for body in script(seed):
            table.record(json.loads(body))
        peer.save(table)
        theirs.append(table.id)

    def rate(fold, tables):
        started = time.perf_counter()
        return sum(fold(table).version for table in tables) / (time.perf_counter() - started)

    rates = interleaved(
        9,
        ours=lambda: rate(lambda table: codec.folded(log.read(site.db, table)), ours),
        peer=lambda: rate(peer.repository.get, theirs),
    )
    peer.close()
    yield Line(
        "Events read and folded, against the peer", rates["ours"], rates["peer"], "a second", at_least=5
    )
