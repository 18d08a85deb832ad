"""A server that runs as a child of this process."""

import signal
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, Self

from events.refusal import Refusal
from service.local.files import open_private
from service.local.watchdog import Watchdog, ask_to_stop, signal_group

START_SECONDS = 120
STOP_SECONDS = 10


def wait_until(condition: Callable[[], object], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


def complaint(output: str) -> str:
    """The line of a failed program's output that best says why."""
    lines = [line.strip() for line in output.splitlines() if line.strip()] or ["it gave no reason"]
    grave = [line for line in lines if any(word in line for word in ("FATAL", "PANIC", "error:"))]
    return (grave or lines)[-1]


class Child(ABC):
    """Leads a process group of its own, so Ctrl-C reaches only its parent, which stops things in order.

    It can be started again after it has stopped or died, at the same address.
    """

    name: str
    stop_signal = signal.SIGTERM

    def __init__(self, watchdog: Watchdog, log: Path | None = None) -> None:
        """Without a `log`, the child writes where this process does."""
        self.log = log
        self._watchdog = watchdog
        self._process: subprocess.Popen[bytes] | None = None
        self._log_start = 0

    @abstractmethod
    def _launch(self) -> None:
        """Prepares whatever the server needs, and calls `_spawn`."""

    @abstractmethod
    def answers(self) -> bool: ...

    def is_stuck(self) -> bool:
        """Whether, though it runs, only starting it again will make it of use."""
        return False

    @property
    def pid(self) -> int:
        """Also the id of its process group."""
        assert self._process, f"{self.name} is not started"
        return self._process.pid

    @property
    def running(self) -> bool:
        return self._process is not None and self._process.poll() is None

    def launch(self) -> None:
        """Starts it, unless it is running, and does not wait for it to answer."""
        if not self.running:
            self.kill()
            self._launch()

    def start(self) -> None:
        """Returns once it answers."""
        self.launch()
        if not wait_until(lambda: not self.running or self.answers(), START_SECONDS):
            self.kill()
            raise Refusal("start_failed", f"{self.name} did not answer within {START_SECONDS} seconds.")
        if not self.running:
            self.kill()
            raise Refusal("start_failed", f"{self.name} could not start{self._reason()}")

    def stop(self) -> None:
        if self._process and self.running:
            ask_to_stop(self.pid, self.stop_signal)
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(STOP_SECONDS)
        self.kill()

    def kill(self) -> None:
        """SIGKILL for the whole group, which also clears away what a dead leader left."""
        if self._process:
            signal_group(self.pid, signal.SIGKILL)
            self._process.wait()
            self._watchdog.forget(self.pid)
            self._process = None

    def freeze(self) -> None:
        signal_group(self.pid, signal.SIGSTOP)

    def thaw(self) -> None:
        signal_group(self.pid, signal.SIGCONT)

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.stop()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _spawn(self, command: Sequence[str | Path], **options: Any) -> None:
        with ExitStack() as stack:
            log = stack.enter_context(open_private(self.log)) if self.log else None
            self._log_start = log.tell() if log else 0
            self._process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True, **options
            )
        self._watchdog.watch(self.pid, self.stop_signal)

    def _reason(self) -> str:
        if not self.log:
            return "."
        output = self.log.read_bytes()[self._log_start :].decode(errors="replace")
        return f": {complaint(output)} (more in {self.log})"
