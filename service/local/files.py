"""Private files, and locks on them."""

import fcntl
import os
from collections.abc import Iterable
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import BinaryIO


def open_private(path: Path) -> BinaryIO:
    """Opens a file to append to. If it is new, no other account may read it."""
    path.touch(0o600)
    return path.open("ab")


def replace_whole(file: Path, pieces: Iterable[bytes]) -> None:
    """An earlier file of that name stays until the new one is whole, and on the disk."""
    draft = NamedTemporaryFile(dir=file.parent, prefix=f".{file.name}.", delete=False)  # noqa: SIM115
    try:
        with draft:
            draft.writelines(pieces)
            draft.flush()
            os.fsync(draft.fileno())
        Path(draft.name).replace(file)
    finally:
        Path(draft.name).unlink(missing_ok=True)


def try_lock(descriptor: int, *, shared: bool = False) -> bool:
    """A child that inherits the descriptor holds the lock too. It ends with its last holder, never stale."""
    try:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
