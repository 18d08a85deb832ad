"""The account that PostgreSQL runs as, since it refuses to run as root."""

import os
import pwd
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from events.refusal import Refusal

# `nobody` comes last because other programs may share it.
UNPRIVILEGED = ("casekeeper", "postgres", "nobody")


@dataclass(frozen=True)
class Account:
    uid: int
    gid: int

    @classmethod
    def for_cluster(cls, cluster: Path) -> "Account":
        """Our own, unless we are root. Root leaves a cluster with the account that already has it."""
        if os.geteuid() != 0:
            return cls(os.geteuid(), os.getegid())
        if cluster.exists() and (owner := cluster.stat()).st_uid != 0:
            return cls(owner.st_uid, owner.st_gid)
        for name in UNPRIVILEGED:
            with suppress(KeyError):
                entry = pwd.getpwnam(name)
                return cls(entry.pw_uid, entry.pw_gid)
        raise Refusal("no_account", "PostgreSQL cannot run as root. Add an account named casekeeper for it.")

    @property
    def is_ours(self) -> bool:
        return self.uid == os.geteuid()

    @property
    def process_options(self) -> dict[str, Any]:
        """What makes `subprocess` run a program as this account, from a folder that it may enter."""
        switch = {} if self.is_ours else {"user": self.uid, "group": self.gid, "extra_groups": []}
        return {"cwd": "/", **switch}

    def give(self, folder: Path) -> None:
        """Makes a folder of ours private to this account."""
        if not self.is_ours and folder.stat().st_uid != self.uid:
            # The folder itself goes last, so that an interrupted handover is done again.
            for path in folder.rglob("*"):
                os.chown(path, self.uid, self.gid, follow_symlinks=False)
            os.chown(folder, self.uid, self.gid)
        folder.chmod(0o700)

    def path_to(self, folder: Path, descriptor: int) -> Path:
        """The path by which a process of this account, having inherited `descriptor`, reaches the folder.

        A folder above may be closed to it, as root's home is. Linux follows /proc/self/fd/N straight to the
        open folder, so the account gets that one folder and nobody's permissions change.
        """
        if self.is_ours:
            return folder
        descriptors = Path("/proc/self/fd")
        if descriptors.is_dir():
            return descriptors / str(descriptor)
        for parent in folder.resolve().parents:
            if not parent.stat().st_mode & 0o001:
                raise Refusal(
                    "data_unusable",
                    f"PostgreSQL cannot run as root, and {parent} is closed to others. "
                    "Run Casekeeper as an ordinary user.",
                )
        return folder
