"""`casekeeper serve` as a service of systemd, under the account that asks for it."""

import os
import re
import subprocess
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from platformdirs import user_config_path

from events.refusal import Refusal
from service.local.child import complaint
from service.local.files import replace_whole
from service.local.parts import CASEKEEPER

UNIT = "casekeeper.service"
# Apart from the unit, which anybody may read, since they may hold passwords.
SETTINGS = "casekeeper.env"
_CARRIED = re.compile(r"CASEKEEPER_\w+|DATABASE_URL|REDIS_URL|PATH|XDG_CACHE_HOME")

_TEMPLATE = """\
# Written by `casekeeper autostart`, which replaces it each time.
[Unit]
Description=Casekeeper
Wants=network-online.target
After=network-online.target
RequiresMountsFor={data}
StartLimitIntervalSec=0

[Service]
ExecStart={command}
# Only trouble, and not a line for each request, is then written to a memory card.
Environment=CASEKEEPER_LOG_FORMAT=text
EnvironmentFile=-%E/{settings}
Restart=always
RestartSec=5
# Only `serve` is asked to stop, and it stops its servers in order.
KillMode=mixed

[Install]
WantedBy={target}
"""


@dataclass(frozen=True)
class Manager:
    """The machine's for root, and otherwise the account's own."""

    is_users: bool
    configuration: Path

    @classmethod
    def ours(cls) -> Self:
        return cls(False, Path("/etc")) if os.geteuid() == 0 else cls(True, user_config_path())

    @property
    def unit_file(self) -> Path:
        return self.configuration / "systemd" / ("user" if self.is_users else "system") / UNIT

    @property
    def log_command(self) -> str:
        return f"journalctl {'--user-unit' if self.is_users else '--unit'} casekeeper"

    @property
    def is_running(self) -> bool:
        with suppress(Refusal):
            self._systemctl("is-active", UNIT)
            return True
        return False

    def unit(self, host: str, port: int, data: Path) -> str:
        words = *CASEKEEPER, "serve", "--host", host, "--port", str(port), "--data", str(data)
        return _TEMPLATE.format(
            # The colon keeps a `$` from being taken for a variable.
            command=":" + " ".join(map(_word, words)),
            data=_word(str(data)),
            settings=SETTINGS,
            target="default.target" if self.is_users else "multi-user.target",
        )

    def install(self, unit: str, environment: Mapping[str, str]) -> None:
        """Starts it too, or starts it again with these settings."""
        self._systemctl("daemon-reload")
        if self.is_users:
            # Or it would start only at a login, and stop at the logout.
            _run(
                "loginctl", "enable-linger", advice="Run `sudo loginctl enable-linger $USER`, and then this."
            )
        carried = (
            f"{name}={_value(environment[name])}\n" for name in environment if _CARRIED.fullmatch(name)
        )
        try:
            self.unit_file.parent.mkdir(parents=True, exist_ok=True)
            replace_whole(self.configuration / SETTINGS, map(os.fsencode, carried))
            replace_whole(self.unit_file, [os.fsencode(unit)])
            self.unit_file.chmod(0o644)
        except OSError as error:
            raise Refusal("unwritable_file", f"Cannot write {self.unit_file}: {error.strerror}.") from None
        self._systemctl("enable", UNIT)
        self._systemctl("restart", UNIT)

    def remove(self) -> None:
        if self.unit_file.exists():
            self._systemctl("disable", "--now", UNIT)
            for file in (self.unit_file, self.configuration / SETTINGS):
                file.unlink(missing_ok=True)
            self._systemctl("daemon-reload")

    def _systemctl(self, *arguments: str) -> None:
        advice = "Without systemd, have the machine run `casekeeper serve` at boot in its own way."
        _run("systemctl", *["--user"] * self.is_users, *arguments, advice=advice)


def _run(*command: str, advice: str) -> None:
    try:
        done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        raise Refusal("no_systemd", f"This machine has no {command[0]}. {advice}") from None
    if done.returncode:
        cause = complaint(done.stderr).removesuffix(".")
        raise Refusal("no_systemd", f"`{' '.join(command)}` failed: {cause}. {advice}")


def _word(text: str) -> str:
    if not text.isprintable():
        raise Refusal("data_unusable", f"A service cannot be given {text!r}.")
    return '"' + re.sub(r'(["\\])', r"\\\1", text).replace("%", "%%") + '"'


def _value(text: str) -> str:
    return '"' + re.sub(r'(["\\`$])', r"\\\1", text) + '"'
