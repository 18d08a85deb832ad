"""Private files, and locks on them."""

import fcntl
from pathlib import Path
from typing import BinaryIO


def open_private(path: Path) -> BinaryIO:
    """Opens a file to append to. If it is new, no other account may read it."""
    path.touch(0o600)
    return path.open("ab")


def try_lock(descriptor: int, *, shared: bool = False) -> bool:
    """A child that inherits the descriptor holds the lock too. It ends with its last holder, never stale."""
    try:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
