"""A private Valkey or Redis, which listens only on a Unix socket in a folder that no one else may enter."""

from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from service.local.binaries import broker_program
from service.local.child import Child
from service.local.watchdog import Watchdog


class Broker(Child):
    """Saves nothing: jobs are rows in PostgreSQL, and the broker only wakes the workers."""

    name = "The broker"

    def __init__(self, watchdog: Watchdog, log: Path) -> None:
        super().__init__(watchdog, log)
        self.program = broker_program()
        self.socket = watchdog.folder() / "broker.sock"
        self.url = f"unix://{self.socket}"

    def client(self) -> redis.Redis:
        return redis.Redis(unix_socket_path=str(self.socket), socket_timeout=2, retry=Retry(NoBackoff(), 0))

    def answers(self) -> bool:
        try:
            with self.client() as client:
                return bool(client.ping())
        except redis.RedisError:
            return False

    def _launch(self) -> None:
        self._spawn(
            [self.program, "--port", "0", "--unixsocket", self.socket, "--save", "", "--appendonly", "no"],
            cwd=self.socket.parent,
            # Valkey will not start in a locale that the machine lacks.
            env={"LC_ALL": "C"},
        )
