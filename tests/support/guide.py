"""The example game of docs/adding-a-game.md, run exactly as it is printed there."""

import os
import re
import shutil
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from events.games.registry import GAMES, register

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


def block(language):
    (text,) = re.findall(rf"```{language}\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    return text


@contextmanager
def guide_game():
    """Registers the game in this process for the length of the block, and yields it."""
    # A real module, because annotations are resolved through `sys.modules`.
    module = sys.modules["guide_game"] = ModuleType("guide_game")
    try:
        exec(compile(block("python"), str(GUIDE), "exec"), vars(module))
        register(module.HighCard())
        yield GAMES["high_card"]
    finally:
        GAMES.pop("high_card", None)
        del sys.modules["guide_game"]


def install_guide_game(folder):
    """Builds the package and installs it, away from the tests' own environment. Gives a `PYTHONPATH`."""
    source, site = folder / "source", folder / "site"
    source.mkdir()
    (source / "high_card.py").write_text(block("python"), encoding="utf-8")
    (source / "pyproject.toml").write_text(block("toml"), encoding="utf-8")
    uv = os.environ.get("UV") or shutil.which("uv")
    subprocess.run(
        [uv, "pip", "install", "-q", "--python", sys.executable, "--target", site, source], check=True
    )
    return site
