"""A disk that can really be filled: a tmpfs that only one process has mounted, and that goes with it."""

import os
import shutil
import subprocess
from pathlib import Path

_HOLD = """
    mount -t tmpfs -o size=4g,mode=711 scratch "$1" && echo 0 &&
    while read -r size; do mount --options-mode ignore -o remount,size="$size" "$1" 2>/dev/null; echo $?; done
"""


class Disk:
    """Where the machine allows no such thing, `path` is the plain folder and `can_fill` is false."""

    def __init__(self, folder):
        unshare = ["unshare", "--mount", *([] if os.geteuid() == 0 else ["--map-root-user"])]
        command = [*unshare, "sh", "-c", _HOLD, "sh", folder] if shutil.which("unshare") else ["false"]
        self._holder = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
        self.can_fill = self._holder.stdout.readline() == "0\n"
        self.path = Path(f"/proc/{self._holder.pid}/root{folder}") if self.can_fill else folder

    def fill(self):
        # It cannot shrink below what it holds, which may have grown meanwhile.
        assert any(self._resize(shutil.disk_usage(self.path).used) for _ in range(1_000))

    def make_room(self):
        assert self._resize("4g")

    def close(self):
        self._holder.communicate()

    def _resize(self, size):
        print(size, file=self._holder.stdin, flush=True)
        return self._holder.stdout.readline() == "0\n"
