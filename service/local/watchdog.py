"""Stops a process's children and removes its temporary folders, however that process ends.

The watchdog is this file run as a script. It reads a pipe that only its owner holds open, so even
`kill -9` of the owner shows as the end of its input. It imports only the standard library.
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

FOLDER_PREFIX = "casekeeper-"
GRACE_SECONDS = 5
# A socket's whole path must fit in 104 bytes on macOS, and 108 on Linux.
LONGEST_TEMPORARY_ROOT = 50


class Watchdog:
    def __init__(self, holding: Iterable[int] = ()) -> None:
        """`holding` are file descriptors, of locks, that stay open until everything is cleared away."""
        self._process = subprocess.Popen(
            [sys.executable, "-I", "-S", __file__],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            bufsize=0,
            pass_fds=tuple(holding),
            start_new_session=True,
        )

    def watch(self, group: int, stop_signal: signal.Signals) -> None:
        self._tell("watch", group, stop_signal)

    def forget(self, group: int) -> None:
        self._tell("forget", group)

    def folder(self) -> Path:
        """A new private folder that any account can be given, with a path short enough for a socket."""
        root = Path(tempfile.gettempdir()).resolve()
        open_to_all = all(folder.stat().st_mode & 0o001 for folder in (root, *root.parents))
        usable = open_to_all and len(bytes(root)) <= LONGEST_TEMPORARY_ROOT
        folder = tempfile.mkdtemp(prefix=FOLDER_PREFIX, dir=root if usable else "/tmp")
        self._tell("remove", folder)
        return Path(folder)

    def close(self) -> None:
        self._process.communicate()

    def _tell(self, *order: object) -> None:
        assert self._process.stdin
        # Losing the watchdog is no reason to stop serving.
        with suppress(BrokenPipeError):
            self._process.stdin.write(json.dumps(order).encode() + b"\n")


def signal_group(group: int, number: int) -> bool:
    """Whether the process group had anybody left to signal."""
    try:
        os.killpg(group, number)
    except (ProcessLookupError, PermissionError):
        return False
    return True


def ask_to_stop(leader: int, stop_signal: int) -> None:
    """Only the leader is asked, since it knows how to stop its own children. A frozen one is woken."""
    with suppress(ProcessLookupError):
        os.kill(leader, stop_signal)
    signal_group(leader, signal.SIGCONT)


def _keep_watch() -> None:
    # A service manager signals every process at once, and this one must be the last to go.
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    groups: dict[int, int] = {}
    folders: list[str] = []
    for line in sys.stdin:
        match json.loads(line):
            case ["watch", group, stop_signal]:
                groups[group] = stop_signal
            case ["forget", group]:
                del groups[group]
            case ["remove", folder]:
                folders.append(folder)

    for group, stop_signal in reversed(groups.items()):
        ask_to_stop(group, stop_signal)
    deadline = time.monotonic() + GRACE_SECONDS
    while groups and time.monotonic() < deadline:
        time.sleep(0.05)
        groups = {group: stop_signal for group, stop_signal in groups.items() if signal_group(group, 0)}
    for group in groups:
        signal_group(group, signal.SIGKILL)
    for folder in folders:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    _keep_watch()
