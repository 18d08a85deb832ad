"""The data folder: the database's files, its backups, the admin token, and the locks of `serve`."""

import json
import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from events.refusal import Refusal
from service.local.child import wait_until
from service.local.files import open_private, try_lock
from service.local.shelf import Shelf
from service.local.watchdog import GRACE_SECONDS, Watchdog
from service.settings import Settings

# Held by `serve` alone. While it is held, the file says how to reach the servers.
SERVE_LOCK = "serve.lock"
# Held by its watchdog too, and so until the last server has gone.
SERVERS_LOCK = "servers.lock"
TOKEN = "admin-token"
# PostgreSQL adds to its write-ahead log 16 MB at a time.
LEAST_ROOM = 17 * 2**20


@dataclass(frozen=True)
class DataFolder:
    path: Path

    @property
    def cluster(self) -> Path:
        return self.path / "postgres"

    @property
    def is_full(self) -> bool:
        with suppress(OSError):
            return shutil.disk_usage(self.cluster).free < LEAST_ROOM
        return False

    def shelf(self, club_id: str) -> Shelf:
        return Shelf(self.path / "backups" / club_id)

    def log(self, name: str) -> Path:
        return self.path / f"{name}.log"

    @contextmanager
    def claimed(self) -> Iterator[Watchdog]:
        """Keeps the folder for this process, and gives the watchdog under which its servers must run."""
        with ExitStack() as stack:
            with self._usable():
                self.path.mkdir(0o700, parents=True, exist_ok=True)
                serve, servers = (
                    stack.enter_context(open_private(self.path / name)) for name in (SERVE_LOCK, SERVERS_LOCK)
                )
            in_use = Refusal(
                "data_in_use",
                f"The data folder {self.path} is in use by another `casekeeper serve`. "
                "Stop that one, or choose another folder with --data.",
            )
            # A command that is looking for a running `serve` holds the lock for an instant.
            if not wait_until(lambda: try_lock(serve.fileno()), 0.2):
                raise in_use
            serve.truncate(0)
            stack.callback(serve.truncate, 0)
            if not wait_until(lambda: try_lock(servers.fileno()), 2 * GRACE_SECONDS):
                raise in_use
            yield stack.enter_context(closing(Watchdog(holding=[servers.fileno()])))

    def publish(self, settings: Settings) -> None:
        """Lets other commands find the servers, for as long as the folder is claimed."""
        shared = {name: getattr(settings, name) for name in ("database_url", "redis_url", "public_url")}
        with self._usable():
            (self.path / SERVE_LOCK).write_text(json.dumps(shared))

    def serving(self) -> Settings | None:
        """What the `serve` that holds the folder has published, if there is one and it has got so far."""
        lock = self.path / SERVE_LOCK
        with self._usable(), suppress(FileNotFoundError, json.JSONDecodeError), lock.open() as file:
            if not try_lock(file.fileno(), shared=True):
                return Settings(**json.load(file), data=self.path, admin_token=self._kept_token())
        return None

    @property
    def has_token(self) -> bool:
        with self._usable():
            return (self.path / TOKEN).exists()

    def admin_token(self) -> str:
        """Made the first time. Processes that start together all get the same one."""
        with self._usable():
            if not self.has_token:
                self.path.mkdir(0o700, parents=True, exist_ok=True)
                with tempfile.NamedTemporaryFile("w", dir=self.path) as draft, suppress(FileExistsError):
                    print(secrets.token_urlsafe(32), file=draft, flush=True)
                    os.fsync(draft.fileno())
                    os.link(draft.name, self.path / TOKEN)
            if token := self._kept_token():
                return token
        raise Refusal("data_unusable", f"{self.path / TOKEN} is empty. Delete it to get a new token.")

    def _kept_token(self) -> str | None:
        return (self.path / TOKEN).read_text().strip() if self.has_token else None

    @contextmanager
    def _usable(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise Refusal(
                "data_unusable", f"Cannot use the data folder {self.path}: {error.strerror}."
            ) from None
