import os

import pytest

from events.refusal import Refusal
from service.local import binaries
from service.local.account import Account

OURS = Account(os.geteuid(), os.getegid())


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """A machine with nothing installed, and an empty cache."""
    monkeypatch.setattr(binaries, "POSTGRES_FOLDERS", [f"{tmp_path.relative_to('/')}/installed/*"])
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("CASEKEEPER_CACHE", str(tmp_path / "cache"))
    return tmp_path


def install(folder, version, programs=("postgres", "initdb")):
    folder.mkdir(parents=True)
    for name in programs:
        (folder / name).write_text(f"#!/bin/sh\necho '{name} (PostgreSQL) {version}'\n")
        (folder / name).chmod(0o755)
    return folder


def test_new_data_gets_the_newest_whole_supported_postgres(machine):
    install(machine / "bin", "15.4")
    wanted = install(machine / "installed/16", "16.1")
    install(machine / "installed/17", "17.0", programs=["psql"])
    install(machine / "installed/99", "99.0")
    assert binaries.postgres_folder(OURS) == wanted


def test_old_data_gets_the_version_that_made_it(machine):
    wanted = install(machine / "bin", "15.4")
    install(machine / "installed/16", "16.1")
    assert binaries.postgres_folder(OURS, 15) == wanted


def test_a_version_that_is_not_installed_comes_from_the_cache(machine):
    install(machine / "installed/16", "16.1")
    cached = install(machine / "cache/postgresql-17/bin", "17.2")
    (cached.parent / binaries.FETCHED).touch()
    assert binaries.postgres_folder(OURS, 17) == cached


def test_an_installed_broker_is_used(machine):
    folder = install(machine / "bin", "7", programs=["redis-server"])
    assert binaries.broker_program() == folder / "redis-server"


def test_a_failed_fetch_says_what_to_do_instead(machine):
    (machine / "cache").write_text("a file where the folder should be")
    with pytest.raises(
        Refusal, match=r"^Could not fetch valkey; install it, or set REDIS_URL\..*File exists"
    ):
        binaries.broker_program()


def test_a_cache_whose_programs_cannot_be_run_says_what_to_do_instead(machine):
    cached = install(machine / "cache/postgresql-17/bin", "17.2")
    (cached.parent / binaries.FETCHED).touch()
    (cached / "postgres").chmod(0o600)
    with pytest.raises(Refusal, match="Set CASEKEEPER_CACHE"):
        binaries.postgres_folder(OURS, 17)


def test_a_32_bit_system_on_a_64_bit_kernel_is_told_before_any_fetch(machine, monkeypatch):
    monkeypatch.setattr("platform.machine", lambda: "aarch64")
    monkeypatch.setattr("sys.maxsize", 2**31 - 1)
    with pytest.raises(Refusal, match="does not support 32-bit systems"):
        binaries.broker_program()
