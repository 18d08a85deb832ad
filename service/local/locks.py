"""File locks. The kernel releases one when its last holder ends, so none is ever stale."""

import fcntl


def try_lock(descriptor: int, *, shared: bool = False) -> bool:
    """A child that inherits the descriptor holds the lock too."""
    try:
        fcntl.flock(descriptor, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
