"""Players' names, which a sheet spells in more ways than one."""

from collections.abc import Iterable, Mapping

from events.fields import read_name
from events.languages import message
from events.limits import NAME
from events.refusal import Refusal
from events.wire.names import folded, require_usable
from service.sheets.grid import fault, quoted
from service.sheets.headings import unmarked


def player_name(cell: str, line: int) -> str:
    if not cell:
        raise fault(line, message("sheet.nobody_named"))
    try:
        name = read_name(cell)
        require_usable(name)
    except ValueError:
        raise fault(line, message("sheet.bad_name", name=quoted(cell), longest=NAME)) from None
    except Refusal as refusal:
        detail = message("sheet.not_a_player", name=quoted(cell), why=refusal.said)
        raise fault(line, detail, refusal.code) from None
    return name


class Aliases:
    """Who is meant by a name that is not their own."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self._names = {_key(alias): name for alias, name in names.items()}

    def meant(self, cell: str) -> str:
        name = unmarked(cell)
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
