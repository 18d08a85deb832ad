"""No systemd runs here. A script takes its commands, and `systemd-analyze` reads the unit."""

import os
import shlex
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from click.testing import CliRunner

from service.cli import main
from service.local.address import Address
from service.local.systemd import Manager
from tests.support.api import Client

ODD = 'l\'été, 100% "$HOME" \\ tarot'


@pytest.fixture
def told(tmp_path, monkeypatch):
    """What systemd has been told."""
    (programs := tmp_path / "bin").mkdir()
    for name in ("systemctl", "loginctl"):
        (programs / name).write_text(
            f'#!/bin/sh\necho {name} "$@" >> {tmp_path}/told\n[ "$2" != is-active ]\n'
        )
        (programs / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{programs}:{os.environ['PATH']}")
    monkeypatch.setattr(Manager, "ours", lambda: Manager(True, tmp_path))
    return lambda: (tmp_path / "told").read_text().splitlines()


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = tmp_path / "casekeeper.service"
    unit.write_text(Manager(False, tmp_path).unit("0.0.0.0", 8000, tmp_path / ODD))
    checked = subprocess.run(["systemd-analyze", "verify", unit], capture_output=True, text=True)
    assert (checked.returncode, "casekeeper" in checked.stderr) == (0, False), checked.stderr


def test_one_command_installs_a_unit_that_serves_and_another_removes_it(
    told, tmp_path, database_url, broker, monkeypatch
):
    port, unit = Address.free("127.0.0.1", 0).port, Manager.ours().unit_file
    given = {"DATABASE_URL": database_url, "REDIS_URL": broker.url, "CASEKEEPER_ADMIN_TOKEN": 'a"b c'}
    install = Manager.install
    with ExitStack() as stack:

        def install_and_boot(*arguments):
            install(*arguments)
            (command,) = (line for line in unit.read_text().splitlines() if line.startswith("ExecStart=:"))
            words = shlex.split(command.removeprefix("ExecStart=:").replace("%%", "%"))
            settings = dict(
                word.split("=", 1) for word in shlex.split((tmp_path / "casekeeper.env").read_text())
            )
            serve = stack.enter_context(subprocess.Popen(words, env=settings, stdout=subprocess.DEVNULL))
            stack.callback(serve.terminate)

        monkeypatch.setattr(Manager, "install", install_and_boot)
        options = ["--port", str(port), "--data", str(tmp_path / ODD)]
        said = CliRunner().invoke(main, ["autostart", *options], env=given, catch_exceptions=False).stdout
        assert f"http://127.0.0.1:{port}/#token=a%22b%20c" in said
        assert Client(f"http://127.0.0.1:{port}", 'a"b c').get("/me")["admin"]
        assert (tmp_path / ODD / "serve.lock").exists()
        assert "Stop the `casekeeper serve`" in CliRunner().invoke(main, ["autostart", *options]).stderr

    starting = [line for line in told() if "is-active" not in line and "reload" not in line]
    assert starting == [
        "loginctl enable-linger",
        "systemctl --user enable casekeeper.service",
        "systemctl --user restart casekeeper.service",
    ]
    assert (tmp_path / "casekeeper.env").stat().st_mode & 0o777 == 0o600
    assert CliRunner().invoke(main, ["autostart", "--remove"]).exit_code == 0
    assert not unit.exists() and "systemctl --user disable --now casekeeper.service" in told()


def test_a_machine_without_systemd_is_told_so_and_left_alone(told, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    refused = CliRunner().invoke(main, ["autostart", "--port", str(Address.free("127.0.0.1", 0).port)])
    assert refused.exit_code == 1 and "has no systemctl" in refused.stderr
    assert not Manager.ours().unit_file.exists()
