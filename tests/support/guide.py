"""The example game of docs/adding-a-game.md, run exactly as it is printed there."""

import re
import sys
from contextlib import contextmanager
from pathlib import Path
from types import ModuleType

from events.games.registry import GAMES

GUIDE = Path(__file__).parents[2] / "docs" / "adding-a-game.md"


@contextmanager
def guide_game():
    """Registers the game in this process for the length of the block, and yields it."""
    (source,) = re.findall(r"```python\n(.*?)```", GUIDE.read_text(encoding="utf-8"), re.DOTALL)
    known = set(GAMES)
    # A real module, because annotations are resolved through `sys.modules`.
    module = sys.modules["guide_game"] = ModuleType("guide_game")
    try:
        exec(compile(source, str(GUIDE), "exec"), vars(module))
        (name,) = set(GAMES) - known
        yield GAMES[name]
    finally:
        for name in set(GAMES) - known:
            del GAMES[name]
        del sys.modules["guide_game"]
