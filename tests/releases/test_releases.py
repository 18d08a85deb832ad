"""What users stored with any release opens, whole, in this one."""

import gzip
import io
import json
import re
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

from events.projections.integrity import inspect
from events.projections.rebuilding import rebuild
from events.projections.restoring import restore
from events.projections.upgrading import upgrade
from events.store import log
from events.store.database import connect
from service.app import create_app
from service.cli import main
from service.settings import Settings
from tests.support.feed import stored_versions, versions
from tests.support.records import only

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


def unpacked(release, name):
    return gzip.decompress((release / name).read_bytes())


def expected_of(release):
    return json.loads((release / "expected.json").read_text())


@contextmanager
def api(database_url, broker, token):
    app = create_app(Settings(database_url, broker.url))

    def call(path, body=None):
        method = "GET" if body is None else "POST"
        headers = {"Authorization": f"Bearer {token}"}
        response = app.test_client().open(f"/api/v1{path}", method=method, json=body, headers=headers)
        assert response.status_code < 300, response.text
        return response.json

    with app.extensions["pool"]:
        yield call


def check(database_url, broker, expected):
    with api(database_url, broker, expected["token"]) as call, connect(database_url) as db:
        options = {game["name"]: set(game["options"]) for game in call(f"{expected['club']}/games")["items"]}
        for table, balances in expected["tables"].items():
            state = call(table)
            assert set(state["rules"]) == options[state["game"]]
            assert only(balances, call(f"{table}/report")["balances"]) == balances
            assert all(line["reason"] for line in call(f"{table}/ledger")["items"])
            assert inspect(db, log.find(db, table.removeprefix("/tables/"))).discrepancies == []
        for table, receipt in expected["receipts"].items():
            assert call(f"{table}/receipt")["receipt"] == receipt
        for tournament, totals in expected.get("tournaments", {}).items():
            assert {row["player"]: row["total"] for row in call(tournament)["standings"]} == totals
        assert only(expected["money"], call(f"{expected['club']}/balances")["balances"]) == expected["money"]
        assert call(expected["club"])["locked_through"] == "2020-12-31"
        assert call(f"{expected['club']}/presets")["items"][0]["rules"]["split"] == "half"
        assert call(f"{expected['club']}/stats")["freshness"]["failures"] == []
        check_the_feed(call, db, expected["club"])


def check_the_feed(call, db, club):
    items, cursor = [], ""
    while (page := call(f"{club}/events?cursor={cursor}"))["items"]:
        items, cursor = items + page["items"], page["cursor"]
    assert items and versions(items) == stored_versions(db, club.removeprefix("/clubs/"))


def play_on(database_url, broker, expected):
    """Back into the past and out again."""
    with api(database_url, broker, expected["token"]) as call:
        for table in expected["tables"]:
            call(f"{table}/actions", {"type": "undo"})
            call(f"{table}/actions", {"type": "undo", "action": call(table)["version"] - 1})
            assert only(expected["tables"][table], call(table)["balances"]) == expected["tables"][table]


def test_there_is_a_release_to_open():
    assert RELEASES


def test_its_database_is_migrated_read_and_rebuilt(release, postgres, broker):
    # Lines that start with a backslash are for psql.
    dump = re.sub(rb"(?m)^\\\w+ .*$", b"", unpacked(release, "database.sql.gz"))
    with postgres.database(migrated=False) as url:
        with connect(url) as db:
            db.execute(dump)
        upgrade(url)
        check(url, broker, expected_of(release))
        with connect(url) as db:
            assert sum(rebuild(db, stream) for stream in log.of_club(db, None))
        check(url, broker, expected_of(release))
        play_on(url, broker, expected_of(release))


def test_its_backup_is_restored(release, database_url, broker):
    with connect(database_url) as db:
        restore(db, io.BytesIO(unpacked(release, "backup.jsonl.gz")))
    check(database_url, broker, expected_of(release))


def test_its_exported_logs_verify_and_give_their_balances(release):
    expected, logs = expected_of(release), json.loads(unpacked(release, "logs.json.gz"))
    assert len(logs) == len(expected["tables"])
    for exported in logs:
        table = f"/tables/{exported['table_id']}"
        receipt = ["--receipt", expected["receipts"][table]] if table in expected["receipts"] else []
        run = CliRunner().invoke(main, ["verify", "-", *receipt], input=json.dumps(exported))
        assert run.exit_code == 0, run.output
        printed = {
            name: int(total.replace(",", ""))
            for total, name in re.findall(r"(\S+)  pl_\w+  (.*)", run.output)
        }
        assert only(expected["tables"][table], printed) == expected["tables"][table]


def test_the_manuals_verifier_accepts_its_receipts_and_no_altered_log(release):
    page = (Path(__file__).parents[2] / "docs" / "log-format.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], verifier := {})
    logs = {f"/tables/{one['table_id']}": one for one in json.loads(unpacked(release, "logs.json.gz"))}
    for table, receipt in expected_of(release)["receipts"].items():
        assert verifier["verify"](logs[table], receipt)
        logs[table]["events"][1]["body"] += " "
        assert not verifier["verify"](logs[table], receipt)
