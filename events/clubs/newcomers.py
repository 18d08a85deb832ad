"""The names in an import: the club's own players, and those whom it brings."""

from collections.abc import Callable, Iterable
from typing import Any

from events.fields import Player, read_name
from events.shapes import Resolver
from events.wire.names import Names, folded, require_usable


class Newcomers:
    """`admit` makes a player of a name that the club lacks."""

    def __init__(self, known: Names, admit: Callable[[str], Player]) -> None:
        self.known, self._admit = known, admit
        self.names: dict[Player, str] = {}
        self._ids: dict[str, Player] = {}

    def resolve(self, sent: str) -> Player:
        if player := self.known.find(sent) or self._ids.get(folded(sent)):
            return player
        name = read_name(sent)
        require_usable(name)
        player = self._admit(name)
        self._ids[player] = self._ids[folded(name)] = player
        self.names[player] = name
        return player

    def at_a_table(self, everyone: Iterable[Player]) -> Resolver:
        """A table goes on knowing a merged player by the id under which they sat down."""
        seated_as = {self.known.current(player): player for player in everyone}
        return lambda sent: seated_as.get(player := self.resolve(sent), player)

    def spelled_out(self, value: object) -> Any:
        """With their names for their ids, which mean nothing unless the import is stored."""
        return Names(self.names).render(value)
