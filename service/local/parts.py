"""Casekeeper's own parts as children: `casekeeper web` and `casekeeper worker`."""

import os
import signal
import sys
from collections.abc import Sequence
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from service.local.address import Address
from service.local.child import Child
from service.local.watchdog import Watchdog
from service.settings import Settings

# With -P, a folder named `service` in the working directory cannot shadow ours.
CASEKEEPER = (sys.executable, "-P", "-m", "service")


def is_alive(web: Address) -> bool:
    try:
        with closing(HTTPConnection(web.local_host, web.port, timeout=2)) as connection:
            connection.request("GET", "/healthz")
            return connection.getresponse().status == HTTPStatus.OK
    except (OSError, HTTPException):
        return False


class Web(Child):
    name = "The web server"

    def __init__(
        self,
        watchdog: Watchdog,
        settings: Settings,
        address: Address,
        log: Path | None = None,
        options: Sequence[str] = (),
    ) -> None:
        super().__init__(watchdog, log)
        self.settings = settings
        self.address = address
        self._options = options

    @property
    def url(self) -> str:
        return self.address.url

    def answers(self) -> bool:
        return is_alive(self.address)

    def _launch(self) -> None:
        self._spawn(
            [
                *CASEKEEPER,
                "web",
                "--host",
                self.address.host,
                "--port",
                str(self.address.port),
                *self._options,
            ],
            env={**os.environ, **self.settings.environment()},
        )


class Worker(Child):
    name = "The worker"
    # Celery may take half a minute to stop gently, and a job that is cut short is taken up again.
    stop_signal = signal.SIGKILL

    def __init__(self, watchdog: Watchdog, settings: Settings, log: Path | None = None) -> None:
        super().__init__(watchdog, log)
        self.settings = settings

    def answers(self) -> bool:
        """Nobody need wait for a worker: jobs keep until it takes them."""
        return self.running

    def _launch(self) -> None:
        self._spawn([*CASEKEEPER, "worker"], env={**os.environ, **self.settings.environment()})
