"""`python -m service.local.fetch SPEC MARKER` installs a conda-forge package in the marker's folder.

This is a process of its own because py-rattler sometimes crashes as Python exits. So the marker, written
last, is the sign of success, and the exit status means nothing.
"""

import asyncio
import fcntl
import os
import shutil
import sys
from pathlib import Path

from rattler import Gateway, VirtualPackage, install, solve


async def _install(spec: str, prefix: Path) -> None:
    downloads = prefix / ".downloads"
    records = await solve(
        ["conda-forge"],
        [spec],
        gateway=Gateway(cache_dir=downloads),
        virtual_packages=VirtualPackage.detect(),
    )
    await install(records, prefix, cache_dir=downloads, show_progress=False)
    shutil.rmtree(downloads, ignore_errors=True)


def _fetch(spec: str, marker: Path) -> None:
    prefix = marker.parent
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with prefix.with_name(f"{prefix.name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not marker.exists():
            # An interrupted fetch may have left half a package.
            shutil.rmtree(prefix, ignore_errors=True)
            asyncio.run(_install(spec, prefix))
            marker.touch()


if __name__ == "__main__":
    try:
        _fetch(sys.argv[1], Path(sys.argv[2]))
    except Exception as error:
        print(*str(error).split(), file=sys.stderr, flush=True)
    os._exit(0)
