"""Finds the servers' programs: those installed on this machine, or else conda-forge's, fetched once."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import click
from platformdirs import site_cache_path, user_cache_path

from events.refusal import Refusal
from service.local.account import Account
from service.local.child import complaint
from service.local.machine import unsupported

POSTGRES_MAJORS = range(15, 19)
# Where packages put PostgreSQL without adding it to PATH: Debian, Red Hat, Homebrew and Postgres.app.
POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
    "Applications/Postgres.app/Contents/Versions/*/bin",
)
BROKERS = ("valkey-server", "redis-server")
FETCHED = ".fetched"


def postgres_folder(account: Account, major: int | None = None) -> Path:
    """The folder of `postgres` and `initdb`. Existing data needs the `major` version that made it."""
    installed = {_major(folder, account): folder for folder in _postgres_candidates()}
    for wanted in [major] if major else reversed(POSTGRES_MAJORS):
        if wanted in installed:
            return installed[wanted]
    major = major or POSTGRES_MAJORS[-1]
    fetched = _fetched(f"postgresql-{major}", f"postgresql {major}.*", "DATABASE_URL")
    if _major(fetched, account) != major:
        raise Refusal(
            "start_failed",
            f"PostgreSQL's account cannot run the programs in {fetched}. "
            "Set CASEKEEPER_CACHE to a folder that every account may enter.",
        )
    return fetched


def broker_program() -> Path:
    for name in BROKERS:
        if found := shutil.which(name):
            return Path(found).absolute()
    return _fetched("valkey", "valkey-server >=8", "REDIS_URL") / "valkey-server"


def cache() -> Path:
    if chosen := os.environ.get("CASEKEEPER_CACHE"):
        return Path(chosen).expanduser().absolute()
    # Root's own cache is closed to the account that runs PostgreSQL.
    return site_cache_path("casekeeper") if os.geteuid() == 0 else user_cache_path("casekeeper")


def _postgres_candidates() -> Iterator[Path]:
    for pattern in POSTGRES_FOLDERS:
        yield from Path("/").glob(pattern)
    if on_path := shutil.which("postgres"):
        yield Path(on_path).resolve().parent


def _major(folder: Path, account: Account) -> int | None:
    """None unless the folder holds a whole server, and the account can run it."""
    if not (folder / "initdb").exists():
        return None
    try:
        said = subprocess.check_output([folder / "postgres", "--version"], **account.process_options)
    except (OSError, subprocess.CalledProcessError):
        return None
    version = re.search(rb"\d+", said)
    return int(version[0]) if version else None


def _fetched(name: str, spec: str, setting: str) -> Path:
    prefix = cache() / name
    marker = prefix / FETCHED
    if not marker.exists():
        if reason := unsupported():
            raise Refusal("fetch_failed", f"Could not fetch {name}. {reason}")
        click.echo(f"Fetching {name} from conda-forge into {prefix} (only this once)...", err=True)
        fetch = subprocess.run(
            [sys.executable, "-P", "-m", "service.local.fetch", spec, marker],
            capture_output=True,
            text=True,
            errors="replace",
            umask=0o022,
        )
        if not marker.exists():
            raise Refusal(
                "fetch_failed",
                f"Could not fetch {name}; install it, or set {setting}. The cause: {complaint(fetch.stderr)}",
            )
    return prefix / "bin"
