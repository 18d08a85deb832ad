"""What must hold after the faults. Each check yields what it finds wrong."""

from collections import Counter

from events.refusal import Refusal
from events.stats.hands import NO_HAND
from events.store import codec, jobs, receipts
from events.store.database import connect
from events.table.winnings import results_by_count
from events.wire.reports import report
from service.local.child import wait_until
from tests.faults.clients import named
from tests.support.feed import stored_versions, versions

STALLED_SECONDS = 90
ALL = {"limit": 1_000}


def jobs_finish(live, book):
    """It comes first, since asking for another job would wake the workers for any that were forgotten."""
    with connect(live.database_url) as db:
        while any((left := jobs.backlog(db))[:2]):
            if not wait_until(lambda left=left: jobs.backlog(db)[:2] != left[:2], STALLED_SECONDS):
                yield f"{left.queued} queued and {left.running} running jobs have stalled"
                return
    for job in (book.club.owner.job(job) for job in dict.fromkeys(book.jobs)):
        if job["status"] != "done" or not all(job["result"].get(check, True) for check in _SOUNDNESS):
            yield f"job {job['id']} ended {str(job)[:500]}"


_SOUNDNESS = ("chain_ok", "ledger_ok", "scores_ok")


def stored_exactly_once(live, book):
    api = book.club.owner
    stored = [f"/tables/{table['id']}" for table in api.items(f"{book.club.path}/tables", **ALL)]
    yield from _differences("the tables", sorted(stored), sorted([book.common_table, *book.tables]))
    for path, table in book.tables.items():
        events = [event["data"] for event in api.items(f"{path}/events", after=1, **ALL)]
        yield from _differences(f"the events of {path}", events, named(table.events, codec.encode))

    events = [event["data"] for event in api.items(f"{book.common_table}/events", after=1, **ALL)]
    stored = [(event["slot"], event["action"]["reason"]) for event in events]
    due = sorted((number, action["reason"]) for number, action in book.adjustments)
    yield from _differences("the common table's events", stored, due)

    payments = api.items(f"{book.club.path}/payments", **ALL)
    stored = sorted((paid["id"], paid["from"], paid["to"], paid["amount"]) for paid in payments)
    yield from _differences("the payments", stored, sorted(book.payments))


def feeds_give_each_event_once(live, book):
    with connect(live.database_url) as db:
        stored = stored_versions(db, book.club.id)
    count = sum(map(len, stored.values()))
    for reader in book.readers:
        wait_until(lambda reader=reader: reader.refusals or len(reader.had) >= count, STALLED_SECONDS)
        yield from reader.refusals
        had = versions({"stream": stream, "version": version} for stream, version in reader.had)
        yield from _differences(
            f"the feed {type(reader).__name__}", sorted(had.items()), sorted(stored.items())
        )
    yield from _differences("the order of two readers", *(reader.had for reader in book.readers))


def chains_verify(live, book):
    for path in (book.common_table, *book.tables):
        log = receipts.read_log(book.club.owner.get(f"{path}/log"))
        try:
            receipts.verify(log.table_id, list(log.links()), getattr(book.tables.get(path), "receipt", None))
        except Refusal as refusal:
            yield f"{path}: {refusal.detail}"


def ledgers_equal_the_replay(live, book):
    api = book.club.owner
    for path, table in book.tables.items():
        lines = api.items(f"{path}/ledger", **ALL)
        stored = [[line[key] for key in ("number", "from", "to", "amount", "reverses")] for line in lines]
        entries = [(entry, entry.transfer) for event in table.events for entry in event.ledger()]
        due = named([(e.number, t.source, t.target, t.amount, e.reverses) for e, t in entries])
        yield from _differences(f"the ledger of {path}", stored, due)

    due, stored = Counter(), Counter()
    for _, action in book.adjustments:
        due.update(action["amounts"])
    for line in api.items(f"{book.common_table}/ledger", **ALL):
        stored.update({line["to"]: line["amount"], line["from"]: -line["amount"]})
    if stored != due:
        yield f"the common table's ledger gives {dict(stored)}, not {dict(due)}"


def reports_equal_the_replay(live, book):
    for path, table in book.tables.items():
        served = book.club.owner.get(f"{path}/report")
        due = named(report(table.model.table, table.model.hands()))
        yield from _differences(f"the report of {path}", _timeless(served), _timeless(due))


def statistics_count_each_hand_once(live, book):
    def stats():
        return book.club.owner.get(f"{book.club.path}/stats")

    if not wait_until(lambda: not stats()["freshness"]["tables_behind"], STALLED_SECONDS):
        yield "the statistics never caught up"
    due = {path: _hands_to_count(table.model) for path, table in book.tables.items()}
    counted, in_all = sum(board["hands"] for board in stats()["boards"]), sum(map(len, due.values()))
    if counted != in_all:
        yield f"{counted} hands are counted, not {in_all}"
    with connect(live.database_url) as db:
        for path, numbers in due.items():
            query = "SELECT number FROM stats_hands WHERE table_id = %s ORDER BY number"
            stored = [number for (number,) in db.execute(query, [path.removeprefix("/tables/")])]
            yield from _differences(f"the counted hands of {path}", stored, numbers)


def _hands_to_count(model):
    if results_by_count(model.table):
        return [NO_HAND]
    return sorted(hand.number for hand in model.hands() if hand.status == "scored")


def nothing_is_logged_as_our_fault(live, book):
    """A library may well call a killed process an error. Our own code calls only a bug one."""
    for name, log in live.logs().items():
        for line in log.splitlines():
            if '"level":"error"' in line and any(f'"logger":"{ours}.' in line for ours in _OURS):
                yield f"{name}: {line}"


_OURS = ("service", "workers", "events")

CHECKS = (
    jobs_finish,
    stored_exactly_once,
    feeds_give_each_event_once,
    chains_verify,
    ledgers_equal_the_replay,
    reports_equal_the_replay,
    statistics_count_each_hand_once,
    nothing_is_logged_as_our_fault,
)


def _timeless(document):
    """The model has no clock."""
    return [
        document["balances"],
        document["accounts"],
        *(hand | {"played_at": None} for hand in document["hands"]),
    ]


def _differences(what, stored, due):
    if stored != due:
        first = next((pair for pair in zip(stored, due, strict=False) if pair[0] != pair[1]), None)
        differ = f"; the first to differ is {first[0]}, not {first[1]}" if first else ""
        yield f"{what}: {len(stored)} stored and {len(due)} due{differ}"
