"""Long work takes the processor time that recording leaves."""

import os
from contextlib import suppress
from pathlib import Path

NICENESS = 5


def give_way() -> None:
    os.nice(NICENESS)


def give_way_to_other_sessions() -> None:
    """Linux may share time between sessions first, and heed a process's priority only within its own."""
    if os.getsid(0) == os.getpid():
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(NICENESS))
