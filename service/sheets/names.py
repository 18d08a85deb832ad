"""Players' names, which a sheet spells in more ways than one."""

from events.fields import read_name
from events.ledger.transfers import ACCOUNTS
from service.sheets.grid import fault, quoted


def player_name(cell: str, line: int) -> str:
    try:
        name = read_name(cell)
    except ValueError as error:
        raise fault(line, f"the name {quoted(cell)} {error}.") from None
    if name.casefold() in ACCOUNTS:
        raise fault(line, f"{quoted(name)} is the name of an account, which no player can have.")
    return name


class Roster:
    """Gives each player the first spelling that it met, whatever the letter case, spaces and final stop."""

    def __init__(self) -> None:
        self._by_cell: dict[str, str] = {}
        self._by_key: dict[str, str] = {}

    def name(self, cell: str, line: int) -> str:
        if cell not in self._by_cell:
            name = player_name(cell, line)
            self._by_cell[cell] = self._by_key.setdefault(name.casefold().removesuffix("."), name)
        return self._by_cell[cell]
