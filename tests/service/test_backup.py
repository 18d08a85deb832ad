import gzip
import hashlib
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from events.store import log, receipts
from events.store.database import connect
from service.cli import main
from tests.support.api import Client
from tests.support.records import correct, scores
from tests.support.servers import Live

# Written by the first release. Every later one must restore it.
FORMAT_1 = Path(__file__).with_name("backups") / "format-1.jsonl"
SHEET = b"Date,Ann,Zed\n2024-03-14,3,-3\nTotal,3,-3\n"


def run(database_url, *arguments, **options):
    arguments = list(map(str, arguments))
    return CliRunner().invoke(
        main, arguments, env={"DATABASE_URL": database_url}, catch_exceptions=False, **options
    )


def import_the_sheet(club, client):
    return client.job(client.post(f"{club.path}/imports?paid=true&rate=1", data=SHEET)["id"])["result"]


def with_some_of_everything(club):
    """Returns the paths of a closed table and of one with an open hand."""
    owner = club.owner
    closed = club.table(
        "tally", "Ann Ben Cy", scores(Ann=5, Ben=-5), correct(1, scores(Ann=6, Ben=-6)), rate="0.5"
    )
    owner.post(f"{closed}/actions", {"type": "close"})
    owner.post(f"{closed}/actions", {"type": "adjust", "amounts": {"Ben": 1, "Cy": -1}, "reason": "“late”"})
    still_open = club.table("speculation", "Ann Dee Cy", {"type": "deal", "turn_up": "9H"})
    for amount in (100, 7):
        body = {"from": "Ben", "to": "Ann", "amount": amount, "table": closed.split("/")[-1]}
        payment = owner.post(f"{club.path}/payments", body)
    owner.post(f"{club.path}/payments/{payment['id']}/reversal")
    owner.post(f"{club.path}/postings", {"kind": "dues", "player": "Dee", "amount": 500})
    owner.post(f"{club.path}/presets", {"name": "Ours", "game": "tally", "rules": {"name": "Gin"}})
    owner.post(f"{club.path}/games", owner.get(f"{club.path}/games/hearts/copy"))
    owner.post(f"{club.path}/expenses", {"paid_by": "Ann", "amount": 900, "among": ["Ann", "Dee"]})
    owner.post(f"{club.path}/seasons", {"name": "Autumn", "from": "2024-09-01", "until": "2024-11-30"})
    owner.patch(f"/players/{club.players['Ann']}/payee", {"link": "https://paypal.me/ann"})
    owner.patch(club.path, {"time_zone": "America/New_York"})
    import_the_sheet(club, owner)
    owner.post(f"{club.path}/lock", {"through": "2024-12-31"})
    owner.patch(f"/players/{club.players['Ann']}", {"name": "Anaïs", "aliases": ["Ann"]})
    owner.post(f"/players/{club.players['Ben']}/merge", {"into": "Eve"})
    owner.post(f"{club.path}/tokens", {"role": "viewer", "player": "Cy"})
    owner.post(f"/players/{club.players['Cy']}/anonymise")
    return closed, still_open


def test_a_club_moves_to_an_empty_instance(club, live, watchdog, postgres, tmp_path):
    closed, still_open = with_some_of_everything(club)
    file = tmp_path / "thursday.jsonl"
    assert run(live.database_url, "backup", file, "--club", club.id).exit_code == 0
    assert file.stat().st_mode & 0o777 == 0o600 and club.owner.token not in file.read_text()

    lists = ("", "/players", "/tokens", "/presets", "/tables", "/payments", "/postings", "/balances")
    paths = [club.path + name for name in (*lists, "/games/hearts_2", "/expenses", "/seasons", "/settlement")]
    for table in (closed, still_open):
        paths += [table + name for name in ("", "/report", "/ledger", "/log", "/settlement")]
    with Live(watchdog, postgres) as elsewhere:
        assert "3 tables" in run(elsewhere.database_url, "restore", file).stdout
        moved = Client(elsewhere.url, club.owner.token)
        assert [moved.get(path) for path in paths] == [club.owner.get(path) for path in paths]
        assert run(elsewhere.database_url, "backup", "-").stdout_bytes == file.read_bytes()

        receipt = club.owner.get(f"{closed}/receipt")["receipt"]
        exported = json.dumps(moved.get(f"{closed}/log"))
        assert "matches the receipt" in run("", "verify", "-", "--receipt", receipt, input=exported).stdout
        assert import_the_sheet(club, moved)["tables"][0]["status"] == "known"
        moved.post(f"{still_open}/actions", {"type": "throw_in", "reason": "time to go"})
        moved.post(f"{club.path}/payments", {"from": "Ben", "to": "Ann", "amount": 1})
        audit = moved.result(f"{club.path}/audits")
        assert audit["chain_ok"] and audit["ledger_ok"] and audit["scores_ok"]


def test_the_first_format_is_still_read_with_any_line_ends(postgres):
    with postgres.database(migrated=False) as url:
        assert run(url, "restore", "-", input=FORMAT_1.read_bytes().replace(b"\n", b"\r\n")).exit_code == 0
        with connect(url) as db:
            table, receipt = "tb_03ac9ee2b37247b7", "4-QPXX-6KXP-YPBO-GMH7-EOOL-EZ7Q"
            assert receipts.verify(table, log.read(db, table), receipt) == 4


def test_a_club_that_is_already_there_is_refused(database_url):
    assert run(database_url, "restore", FORMAT_1).exit_code == 0
    again = run(database_url, "restore", FORMAT_1)
    assert again.exit_code == 1 and "already here" in again.stderr


def with_a_new_checksum(content):
    lines = b"".join(content.splitlines(keepends=True)[:-1])
    return lines + json.dumps({"type": "end", "sha256": hashlib.sha256(lines).hexdigest()}).encode()


def without(content, mark):
    return b"".join(line for line in content.splitlines(keepends=True) if mark not in line)


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        (lambda good: b"", "not a file that"),
        (lambda good: good.replace(b'backup":1', b'backup":2'), "Upgrade Casekeeper"),
        (lambda good: good[: len(good) // 2], "cannot be read"),
        (lambda good: without(good, b'"type":"end"'), "cut short"),
        (lambda good: gzip.compress(good)[:-30], "cut short"),
        (lambda good: b"\x1f" + good, "cannot be unpacked"),
        (lambda good: good + good, "something follows"),
        (lambda good: good.replace(b'"name":"Dee"', b'"name":"Dan"'), "checksum"),
        (lambda good: good.replace(b'"name":"Dee"', b'"name":"\\u0000"'), "the database refuses"),
        (lambda good: without(good, b'"name":"Dee"'), "the database refuses"),
        (lambda good: with_a_new_checksum(good.replace(b'amount\\":100', b'amount\\":900')), "is altered"),
        (lambda good: with_a_new_checksum(good.replace(b"late", b"rude")), "event 5 is altered"),
        (lambda good: with_a_new_checksum(without(good, b'"stream","id":"cl_')), "lacks the club's own log"),
    ],
)
def test_a_damaged_backup_is_refused_in_one_line_and_leaves_nothing(database_url, damage, told):
    refused = run(database_url, "restore", "-", input=damage(FORMAT_1.read_bytes()))
    assert refused.exit_code == 1 and told in refused.stderr and refused.stderr.count("\n") == 1
    with connect(database_url) as db:
        assert db.execute("SELECT FROM clubs UNION ALL SELECT FROM events").rowcount == 0


def test_a_backup_that_fails_leaves_the_last_one(database_url, tmp_path):
    file = tmp_path / "thursday.jsonl"
    assert "no club yet" in run(database_url, "backup", file).stderr
    run(database_url, "restore", FORMAT_1)
    assert "Cannot write" in run(database_url, "backup", tmp_path / "nowhere" / "file").stderr
    run(database_url, "backup", file, "--club", "thursday")
    last = file.read_bytes()
    with connect(database_url) as db:
        db.execute("UPDATE streams SET head = 'x' WHERE id LIKE 'tb%'")
    assert "the end of the log is missing" in run(database_url, "backup", file).stderr
    assert list(tmp_path.iterdir()) == [file] and file.read_bytes() == last
