import subprocess
from contextlib import closing

import psycopg
import pytest

from events.refusal import Refusal
from service.local.account import Account
from service.local.child import wait_until
from service.local.postgres import Postgres
from service.local.watchdog import Watchdog
from tests.support.servers import ScratchPostgres


@pytest.fixture(scope="module")
def server(watchdog):
    with ScratchPostgres(watchdog) as server:
        with psycopg.connect(server.url()) as connection:
            connection.execute("CREATE TABLE kept AS SELECT 'excuse' AS card")
        yield server


def kept(server):
    with psycopg.connect(server.url()) as connection:
        return connection.execute("SELECT card FROM kept").fetchall()


def test_a_killed_server_recovers_though_another_program_now_has_its_pid(server):
    server.start()
    server.kill()
    pid_file = server.cluster / "postmaster.pid"
    account = Account.for_cluster(server.cluster)
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, **account.process_options) as bystander:
        pid_file.write_text("\n".join([str(bystander.pid), *pid_file.read_text().splitlines()[1:], ""]))
        server.start()
        assert bystander.poll() is None
    assert kept(server) == [("excuse",)]


def test_a_server_left_running_on_the_cluster_is_stopped_and_replaced(server):
    server.start()
    with closing(Watchdog()) as watchdog, Postgres(watchdog, server.cluster, server.log) as successor:
        assert wait_until(lambda: not server.running, 30)
        assert kept(successor) == [("excuse",)]


def test_a_server_that_cannot_start_says_why(server):
    server.stop()
    overrides = server.cluster / "postgresql.auto.conf"
    overrides.write_text("no_such_setting = 1")
    with pytest.raises(Refusal, match=r"PostgreSQL could not start: .*contains errors \(more in .*log\)$"):
        server.start()
    overrides.write_text("")


def test_somebody_elses_folder_is_left_alone(watchdog, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(Refusal, match="does not hold a PostgreSQL database"):
        Postgres(watchdog, tmp_path, tmp_path / "log")
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_nothing_is_kept_in_memory_that_a_logout_would_delete(server):
    server.start()
    with psycopg.connect(server.url()) as connection:
        assert connection.execute("SHOW dynamic_shared_memory_type").fetchall() == [("mmap",)]
