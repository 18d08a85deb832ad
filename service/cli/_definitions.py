"""Reading a game's definition from a file."""

from pathlib import Path

from events.games.defined.examples import check_examples
from events.games.defined.game import DefinedGame
from events.games.defined.library import defined
from events.refusal import Refusal
from service.cli._files import read_file
from service.sheets.text import decode

_LARGEST = 2**20


def defined_in(file: Path) -> DefinedGame:
    """Its worked examples are checked, as when it is saved."""
    content = read_file(file, _LARGEST)
    try:
        check_examples(game := defined(decode(content, None, [])))
    except Refusal as refusal:
        raise Refusal(refusal.code, f"{file}: {refusal.detail}", **refusal.extra) from None
    return game
