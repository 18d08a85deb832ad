"""Players' names, which a sheet spells in more ways than one."""

from collections.abc import Iterable

from events.fields import read_name
from events.refusal import Refusal
from events.wire.names import folded, require_usable
from service.sheets.grid import fault, quoted


def player_name(cell: str, line: int) -> str:
    try:
        name = read_name(cell)
        require_usable(name)
    except ValueError as error:
        raise fault(line, f"the name {quoted(cell)} {error}.") from None
    except Refusal as refusal:
        raise fault(line, f"{quoted(cell)} cannot be a player. {refusal.detail}", refusal.code) from None
    return name


class Roster:
    """One name for each player, whatever the letter case, spaces and final stop.

    It is the tidiest of `spellings`, or else the first that is met.
    """

    def __init__(self, spellings: Iterable[str] = ()) -> None:
        self._names: dict[str, str] = {}
        self._spellings: dict[str, str] = {}
        for spelling in sorted(spellings, key=_untidiness):
            self._spellings.setdefault(_key(spelling), spelling)

    def name(self, cell: str, line: int) -> str:
        if cell not in self._names:
            self._names[cell] = player_name(self._spellings.setdefault(_key(cell), cell), line)
        return self._names[cell]


def _key(spelling: str) -> str:
    return folded(spelling).removesuffix(".")


def _untidiness(spelling: str) -> tuple[bool, ...]:
    return spelling.isupper() or spelling.islower(), spelling.endswith("."), not spelling.isascii()
