"""Players' names, which a sheet spells in more ways than one."""

from collections.abc import Iterable, Mapping

from events.fields import read_name
from events.refusal import Refusal
from events.wire.names import folded, require_usable
from service.sheets.grid import fault, quoted
from service.sheets.headings import PLAYER_MARK


def player_name(cell: str, line: int) -> str:
    if not cell:
        raise fault(line, "nobody is named.")
    try:
        name = read_name(cell)
        require_usable(name)
    except ValueError as error:
        raise fault(line, f"the name {quoted(cell)} {error}.") from None
    except Refusal as refusal:
        raise fault(line, f"{quoted(cell)} cannot be a player. {refusal.detail}", refusal.code) from None
    return name


class Aliases:
    """Who is meant by a name that is not their own."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = {_key(alias): name for alias, name in names.items()}

    def meant(self, cell: str) -> str:
        name = cell.removesuffix(PLAYER_MARK)
        return self._names.get(_key(name), name) if self._names else name


class Roster:
    """One name for each player, whatever the letter case, spaces and final stop, or the alias.

    It is the tidiest of `spellings`, or else the first that is met.
    """

    def __init__(self, aliases: Aliases, spellings: Iterable[str] = ()) -> None:
        self._aliases = aliases
        self._names: dict[str, str] = {}
        self._spellings: dict[str, str] = {}
        for spelling in sorted(map(aliases.meant, spellings), key=_untidiness):
            self._spellings.setdefault(_key(spelling), spelling)

    def name(self, cell: str, line: int) -> str:
        if cell not in self._names:
            meant = self._aliases.meant(cell)
            self._names[cell] = player_name(self._spellings.setdefault(_key(meant), meant), line)
        return self._names[cell]


def _key(spelling: str) -> str:
    return folded(spelling).removesuffix(".")


def _untidiness(spelling: str) -> tuple[bool, ...]:
    return spelling.isupper() or spelling.islower(), spelling.endswith("."), not spelling.isascii()
