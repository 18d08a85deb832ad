"""`casekeeper serve`, run as a user runs it."""

import os
import re
import signal
import socket
import subprocess
from contextlib import closing, suppress
from pathlib import Path

import psycopg
import pytest
import requests

from events.refusal import Refusal
from events.store import clubs
from events.store.database import connect
from service.cli._options import running_settings
from service.local.child import wait_until
from service.local.parts import CASEKEEPER
from tests.support.api import Client, eventually

PATIENCE = 90


def processes():
    """Each live process's parent and command line, by its id."""
    listing = subprocess.check_output(["ps", "-Aww", "-o", "pid=,ppid=,stat=,args="], text=True)
    rows = (line.split(None, 3) for line in listing.splitlines())
    return {int(pid): (int(parent), args) for pid, parent, state, args in rows if not state.startswith("Z")}


class Serve:
    def __init__(self, data, **environment):
        self.data = data
        self.process = subprocess.Popen(
            [*CASEKEEPER, "serve", "--port", "0", "--data", data],
            stdout=subprocess.PIPE,
            text=True,
            env={**os.environ, **environment},
        )
        self.welcome = "".join(self.process.stdout.readline() for _ in range(5))
        self.url, self.token = re.search(r"(http://\S+)/#token=(\S+)", self.welcome).groups()

    def children(self):
        return {pid: args for pid, (parent, args) in processes().items() if parent == self.process.pid}

    def child(self, pattern):
        return next((pid for pid, args in self.children().items() if re.search(pattern, args)), None)

    def descendants(self):
        parents = {pid: parent for pid, (parent, _) in processes().items()}
        family = {self.process.pid}
        while born := {pid for pid, parent in parents.items() if parent in family} - family:
            family |= born
        return family

    def ready(self):
        with suppress(requests.ConnectionError):
            return requests.get(f"{self.url}/readyz").ok

    def sql(self, statement):
        with psycopg.connect(running_settings(self.data).database_url) as connection:
            cursor = connection.execute(statement)
            return cursor.description and cursor.fetchall()

    def close(self, stop_signal=signal.SIGTERM):
        self.process.send_signal(stop_signal)
        self.process.stdout.close()
        return self.process.wait(PATIENCE)


def complaint_of(*arguments, **environment):
    """The one line with which a command must fail."""
    command = [*CASEKEEPER, *map(str, arguments)]
    run = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, timeout=PATIENCE
    )
    assert (run.returncode, run.stdout) == (1, "")
    [line] = run.stderr.splitlines()
    return line


@pytest.fixture(scope="module")
def serving(tmp_path_factory):
    """In a hard place: too deep for a socket, oddly named, below a private folder, in a foreign locale."""
    private = tmp_path_factory.mktemp("home")
    private.chmod(0o700)
    data = private / ("long" * 30) / 'l\'été, 100% "tarot"'
    with closing(Serve(data, LC_ALL="xx_XX.ISO-8859-1", PYTHONUTF8="1", PGPORT="1")) as serve:
        yield serve
    assert private.stat().st_mode & 0o777 == 0o700


def test_the_server_answers_once_its_address_is_printed(serving):
    assert serving.url.startswith("http://127.0.0.1:")
    assert requests.get(f"{serving.url}/healthz").status_code == 200


def test_the_printed_token_signs_in_and_is_kept_private(serving):
    clubs = f"{serving.url}/api/v1/clubs"
    assert requests.get(clubs, headers={"Authorization": f"Bearer {serving.token}"}).status_code == 200
    assert requests.get(clubs).status_code == 401
    assert (serving.data / "admin-token").read_text().strip() == serving.token
    assert [path for path in (serving.data, *serving.data.iterdir()) if path.stat().st_mode & 0o077] == []


def test_the_database_is_utf8_durable_and_off_the_network(serving):
    expected = {"server_encoding": "UTF8", "fsync": "on", "synchronous_commit": "on", "listen_addresses": ""}
    assert {name: serving.sql(f"SHOW {name}")[0][0] for name in expected} == expected


def test_another_command_finds_the_running_database(serving):
    said = subprocess.check_output([*CASEKEEPER, "migrate", "--data", serving.data], text=True)
    assert said == "The database is up to date.\n"


def test_a_command_given_another_database_does_not_borrow_the_broker(serving, database_url, monkeypatch):
    assert running_settings(serving.data).redis_url
    monkeypatch.setenv("DATABASE_URL", database_url)
    settings = running_settings(serving.data)
    assert (settings.database_url, settings.redis_url) == (database_url, "")


def test_a_data_folder_in_use_gets_one_line(serving):
    assert "in use by another" in complaint_of("serve", "--port", 0, "--data", serving.data)
    assert serving.sql("SELECT 1") == [(1,)]


def test_web_does_not_share_the_port_of_another_web(serving):
    port = serving.url.rpartition(":")[2]
    line = complaint_of("web", "--port", port, **running_settings(serving.data).environment())
    assert f"Port {port} is in use" in line


def test_children_that_die_are_started_again(serving):
    patterns = ["postgres -D", "(valkey|redis)-server", "service worker", "service web"]
    victims = {pattern: serving.child(pattern) for pattern in patterns}
    family = serving.descendants() - {serving.process.pid, serving.child("watchdog.py")}
    for pid in victims.values():
        os.kill(pid, signal.SIGKILL)
    assert wait_until(lambda: not family & processes().keys(), PATIENCE)
    assert wait_until(lambda: all(map(serving.child, patterns)) and serving.ready(), PATIENCE)


def test_a_database_that_has_lost_its_shared_memory_is_started_again(serving):
    for segment in (serving.data / "postgres/pg_dynshmem").iterdir():
        segment.unlink()
    with pytest.raises(Refusal, match="shared memory"):
        serving.sql("SELECT 1")

    def takes_connections():
        with suppress(Refusal):
            return serving.sql("SELECT 1")

    assert wait_until(takes_connections, PATIENCE)


def test_data_and_token_survive_every_way_of_stopping_and_nothing_is_left(tmp_path):
    tokens = set()
    for earlier_starts, stop_signal in enumerate([signal.SIGKILL, signal.SIGINT, signal.SIGTERM]):
        with closing(Serve(tmp_path)) as serve:
            tokens.add(serve.token)
            serve.sql("CREATE TABLE IF NOT EXISTS starts (); INSERT INTO starts DEFAULT VALUES")
            assert serve.sql("SELECT count(*) FROM starts") == [(earlier_starts + 1,)]
            [(sockets,)] = serve.sql("SHOW unix_socket_directories")
            family = serve.descendants()
            assert serve.close(stop_signal) == (-9 if stop_signal == signal.SIGKILL else 0)
        assert wait_until(lambda family=family: not family & processes().keys(), PATIENCE)
        assert not Path(sockets.strip('"')).exists()
        with pytest.raises(Refusal, match="not running"):
            running_settings(tmp_path)
    assert len(tokens) == 1


def test_servers_and_a_token_in_the_environment_are_used(tmp_path, postgres, broker):
    with postgres.database(migrated=False) as url:
        given = {"DATABASE_URL": url, "REDIS_URL": broker.url, "CASEKEEPER_ADMIN_TOKEN": "a&b"}
        with closing(Serve(tmp_path, **given)) as serve:
            assert serve.token == "a%26b"
            assert serve.ready()
            assert not serve.child("postgres -D|(valkey|redis)-server")
            assert running_settings(tmp_path).database_url == url
    assert not (tmp_path / "admin-token").exists()


def test_a_backup_that_was_missed_is_made_at_the_start(tmp_path, database_url, broker):
    with connect(database_url) as db:
        club = clubs.create(db, "Thursday", "EUR")
    with closing(Serve(tmp_path, DATABASE_URL=database_url, REDIS_URL=broker.url)) as serve:
        admin, path = Client(serve.url, serve.token), f"/clubs/{club.id}/backups"
        assert eventually(lambda: admin.get(path)["kept"]) and admin.get(path)["nightly"]


def test_a_port_in_use_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in complaint_of("serve", "--port", port, "--data", tmp_path)


@pytest.mark.parametrize("command", ["serve --port 0", "web --port 0", "worker", "migrate"])
def test_an_unreachable_database_gets_one_line(command, tmp_path):
    urls = {"DATABASE_URL": f"postgresql:///club?host={tmp_path}", "REDIS_URL": f"unix://{tmp_path}/none"}
    assert "The database cannot be reached" in complaint_of(*command.split(), **urls)


def test_missing_or_malformed_settings_get_one_line():
    assert "Set DATABASE_URL and REDIS_URL" in complaint_of("worker")
    assert "REDIS_URL should start with" in complaint_of("serve", "--port", 0, REDIS_URL="nonsense")


def test_a_data_folder_that_cannot_be_made_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot use the data folder" in complaint_of(
        "serve", "--port", 0, "--data", tmp_path / "file/data"
    )
