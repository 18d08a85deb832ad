"""A private PostgreSQL, which listens only on a Unix socket in a folder that no one else may enter."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

import psycopg
from psycopg import sql
from psycopg.pq import PGconn, Ping

from events.refusal import Refusal
from service.local.account import Account
from service.local.binaries import postgres_folder
from service.local.child import STOP_SECONDS, Child, complaint, wait_until
from service.local.files import try_lock
from service.local.watchdog import FOLDER_PREFIX, Watchdog, ask_to_stop

ROLE = "casekeeper"
# It only names the socket. It is spelled out so that PGPORT cannot change it.
PORT = 5432
CONFIGURATION = {
    "listen_addresses": "",
    "port": PORT,
    "timezone": "UTC",
    "log_checkpoints": "off",
    # Not in /dev/shm, where systemd deletes an account's files when it logs out.
    "dynamic_shared_memory_type": "mmap",
}


class Postgres(Child):
    name = "PostgreSQL"
    # The "fast" shutdown: SIGTERM would wait for every client to leave.
    stop_signal = signal.SIGINT

    def __init__(self, watchdog: Watchdog, cluster: Path, log: Path) -> None:
        super().__init__(watchdog, log)
        self.cluster = cluster
        self._account = Account.for_cluster(cluster)
        self.programs = postgres_folder(self._account, self._major())
        self._sockets = watchdog.folder()
        self._account.give(self._sockets)
        # None of the user's PG* variables or locale may reach the server.
        self._options = {"env": {"PATH": os.defpath, "LC_ALL": "C"}, **self._account.process_options}

    def url(self, database: str = "postgres") -> str:
        return _url(str(self._sockets), database)

    def answers(self) -> bool:
        return _ping(self.url()) == Ping.OK

    def is_stuck(self) -> bool:
        """One that has lost its shared memory answers, and refuses every connection."""
        try:
            psycopg.connect(self.url(), connect_timeout=2).close()
        except psycopg.OperationalError as error:
            return "shared memory segment" in str(error)
        return False

    def _launch(self) -> None:
        if not self.cluster.exists():
            self._initialise()
        with self._opened(self.cluster) as (descriptor, path):
            self._take_over(descriptor)
            configuration = {**CONFIGURATION, "unix_socket_directories": f'"{self._sockets}"'}
            flags = [f"--{name}={value}" for name, value in configuration.items()]
            self._spawn(
                [self.programs / "postgres", "-D", path, *flags], pass_fds=[descriptor], **self._options
            )

    def ensure_database(self, name: str, template: str = "template0") -> str:
        """Creates the database unless it is there, and returns its URL."""
        with psycopg.connect(self.url(), autocommit=True) as connection:
            if not connection.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchall():
                create = sql.SQL("CREATE DATABASE {} TEMPLATE {}")
                connection.execute(create.format(sql.Identifier(name), sql.Identifier(template)))
        return self.url(name)

    def _major(self) -> int | None:
        if not self.cluster.exists():
            return None
        try:
            return int((self.cluster / "PG_VERSION").read_text())
        except PermissionError:
            raise Refusal("data_unusable", f"{self.cluster} belongs to another account.") from None
        except (OSError, ValueError):
            raise Refusal("data_unusable", f"{self.cluster} does not hold a PostgreSQL database.") from None

    def _initialise(self) -> None:
        """Works under another name, so that an interrupted first start leaves no half-made cluster."""
        prefix = f"{self.cluster.name}.draft-"
        for abandoned in self.cluster.parent.glob(f"{prefix}*"):
            shutil.rmtree(abandoned, ignore_errors=True)
        draft = Path(tempfile.mkdtemp(prefix=prefix, dir=self.cluster.parent))
        flags = [f"--username={ROLE}", "--auth=trust", "--encoding=UTF8", "--locale=C", "--data-checksums"]
        with self._opened(draft) as (descriptor, path):
            initdb = subprocess.run(
                [self.programs / "initdb", "-D", path, *flags],
                pass_fds=[descriptor],
                capture_output=True,
                text=True,
                errors="replace",
                **self._options,
            )
        if initdb.returncode:
            raise Refusal(
                "start_failed", f"PostgreSQL could not set up {self.cluster}: {complaint(initdb.stderr)}"
            )
        draft.rename(self.cluster)

    @contextmanager
    def _opened(self, folder: Path) -> Iterator[tuple[int, Path]]:
        """A descriptor for PostgreSQL to inherit, and the path by which it then finds the folder."""
        self._account.give(folder)
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            yield descriptor, self._account.path_to(folder, descriptor)
        finally:
            os.close(descriptor)

    def _take_over(self, descriptor: int) -> None:
        """Clears away what is left of an earlier server.

        Every process of a server that we start inherits a lock on the cluster. So holding it proves that
        they are all gone, which the pid in postmaster.pid cannot: after a reboot another program may have it.
        """
        pid_file = self.cluster / "postmaster.pid"
        lines = pid_file.read_text(errors="replace").splitlines() if pid_file.exists() else []
        pid, sockets = (lines[0], lines[4]) if len(lines) > 4 else ("", "")
        ours = Path(sockets).name.startswith(FOLDER_PREFIX)
        if ours and not try_lock(descriptor) and _ping(_url(sockets, "postgres")) != Ping.NO_RESPONSE:
            # It outlived both its parent and the watchdog.
            ask_to_stop(int(pid), self.stop_signal)
        if not wait_until(lambda: try_lock(descriptor), STOP_SECONDS):
            raise Refusal("data_in_use", f"An earlier PostgreSQL is still using {self.cluster}.")
        # A server that somebody started by hand holds no such lock, and PostgreSQL must judge its file.
        if ours or not lines:
            pid_file.unlink(missing_ok=True)
        (self._sockets / f".s.PGSQL.{PORT}.lock").unlink(missing_ok=True)


def _url(sockets: str, database: str) -> str:
    return f"postgresql://{ROLE}@/{database}?host={quote(sockets)}&port={PORT}"


def _ping(url: str) -> int:
    return PGconn.ping(f"{url}&connect_timeout=2".encode())
