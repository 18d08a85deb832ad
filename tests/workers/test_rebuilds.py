import json
import os
import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime
from random import Random

import pytest

from events.games.registry import GAMES
from events.projections import snapshots
from events.projections.integrity import inspect
from events.projections.rebuilding import rebuild
from events.recording.tables import Recording
from events.refusal import Refusal
from events.store import clubs, log
from events.store.codec import Damaged, folded
from events.store.database import connect
from events.store.log import Stamp
from events.table.actions import Undo
from events.table.timeline import Timeline
from events.wire.records import read_action
from tests.support.mistakes import correction, evening
from tests.support.random_play import random_opening
from tests.support.records import scores, timeline
from tests.support.tarot import act

PROJECTIONS = {
    "tables": "SELECT to_jsonb(t) FROM tables t ORDER BY id",
    "hands": "SELECT * FROM hands ORDER BY table_id, number",
    "ledger": "SELECT to_jsonb(t) FROM ledger t ORDER BY table_id, number",
}


def stamp():
    return Stamp("admin", datetime.now(UTC))


def rows(db):
    return {name: [_readable(row) for row in db.execute(query)] for name, query in PROJECTIONS.items()}


def _readable(row):
    return [json.loads(value) if isinstance(value, bytes) else value for value in row]


def a_messy_table(db, club, game, chance):
    """Recorded in batches of any size, by processes that keep forgetting what they had cached."""
    opening = random_opening(game, chance)
    model, waiting = Timeline.opening(opening), []
    stream = Recording.new_table(db, club, opening, stamp()).save()

    def record(action):
        model.record(action)
        waiting.append(action)

    evening(model, chance, record, hands=3)
    for _ in range(20):
        with suppress(Refusal):
            record(correction(model, chance))
    while waiting:
        if chance.random() < 0.3:
            snapshots.forget_all()
        size = chance.choice([1, 1, 2, 7])
        with db.transaction():
            recording = Recording.at(db, log.find(db, stream.id, lock=True), stamp())
            for action in waiting[:size]:
                recording.record(action)
            stream = recording.save()
        del waiting[:size]
    assert snapshots.present_of(db, stream).table.balances == model.table.balances
    return stream


@pytest.mark.parametrize("game", GAMES)
def test_a_rebuild_from_nothing_gives_the_same_rows(database_url, game):
    with connect(database_url) as db:
        club = clubs.create(db, "Thursday", "EUR").id
        streams = [a_messy_table(db, club, GAMES[game], Random(seed)) for seed in range(2)]
        for stream in streams:
            assert snapshots.stored_present(db, stream) == folded(log.read(db, stream.id)).present
            assert inspect(db, stream).discrepancies == []
        live = rows(db)
        assert all(live.values())
        db.execute(f"TRUNCATE snapshots, {', '.join(PROJECTIONS)} CASCADE")
        for stream in streams:
            rebuild(db, stream.id)
        assert rows(db) == live


def test_a_state_cached_by_a_transaction_that_rolled_back_is_never_used(database_url):
    with connect(database_url) as db:
        stream = a_messy_table(db, clubs.create(db, "Thursday", "EUR").id, GAMES["tally"], Random(1))
        before = snapshots.present_of(db, stream)
        with db.transaction(force_rollback=True):
            recording = Recording.at(db, stream, stamp())
            recording.record(Undo())
            recording.save()
        assert snapshots.present_of(db, log.find(db, stream.id)) == before


@pytest.mark.parametrize("projection", ["hands", "snapshots"])
def test_an_altered_projection_never_reaches_the_log(database_url, projection):
    chips = [act("buy_in", "Ann", amount=100), scores(Ann=777, Ben=-777)]
    model, names = timeline("tally", "Ann Ben", chips, {"unit": "chips"})
    later = [act("cash_out", "Ann", amount=877, final=True), act("undo", action=2), act("undo", action=4)]
    later += [act("ruling", hand=1, decision="void", reason="")]
    alter = f"UPDATE {projection} SET body = replace(encode(body, 'escape'), ':777', ':9000')::bytea"
    with connect(database_url) as db:
        recording = Recording.new_table(
            db, clubs.create(db, "Thursday", "EUR").id, model.table.opening, stamp()
        )
        for slot in model.slots.since(1):
            recording.record(slot.event.action)
        stream = recording.save()
        for action in (read_action(model.table.game, sent, names.resolve) for sent in later):
            db.execute(alter)
            snapshots.forget_all()
            recording = Recording.at(db, stream, stamp())
            assert recording.record(action) == model.record(action)
            stream = recording.save()


def test_a_rebuild_stops_at_a_broken_chain_and_keeps_the_old_rows(database_url):
    with connect(database_url) as db:
        stream = a_messy_table(db, clubs.create(db, "Thursday", "EUR").id, GAMES["tally"], Random(1))
        before = rows(db)
        db.execute("SET session_replication_role = replica")
        db.execute("UPDATE events SET recorder = 'somebody' WHERE version = 3")
        with pytest.raises(Damaged, match="Event 3"):
            rebuild(db, stream.id)
        assert rows(db) == before


def test_the_command_rebuilds_on_the_workers_while_recording_goes_on(live, live_db, club):
    won = scores(Ann=1, Ben=-1)
    table = club.table("tally", "Ann Ben", *[won] * 200)
    live_db.execute("DELETE FROM ledger WHERE table_id = %s", [table.removeprefix("/tables/")])
    environment = os.environ | live.settings.environment()
    command = [sys.executable, "-m", "service", "rebuild"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as rebuilding:
        while rebuilding.poll() is None:
            total = club.recorder.post(f"{table}/actions", won)["balances"]["Ann"]
        assert (rebuilding.returncode, rebuilding.stdout.read()[:7]) == (0, "Rebuilt")
    assert len(club.viewer.items(f"{table}/ledger")) == total > 200
    assert club.viewer.result(f"{table}/audits", {"hand": 1})["discrepancies"] == []
