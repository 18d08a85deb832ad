"""The names in an import: the club's own players, and those whom it brings."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from events.fields import Player, read_name
from events.shapes import Resolver
from events.wire.names import Names, folded, require_usable


class Newcomers:
    """`admit` makes a player of a name that the club lacks. `aliases` lead from one name to another."""

    def __init__(self, known: Names, admit: Callable[[str], Player], aliases: Mapping[str, str]) -> None:
        self.known, self._admit = known, admit
        self._meant = {folded(alias): name for alias, name in aliases.items()}
        self.names: dict[Player, str] = {}
        self._ids: dict[str, Player] = {}

    def find(self, sent: str) -> Player | None:
        return self.known.find(sent) or self._ids.get(folded(sent))

    def resolve(self, sent: str) -> Player:
        sent = self._meant.get(folded(sent), sent)
        if player := self.find(sent):
            return player
        name = read_name(sent)
        require_usable(name)
        player = self._admit(name)
        self._ids[player] = self._ids[folded(name)] = player
        self.names[player] = name
        return player

    def at_a_table(self, everyone: Iterable[Player], columns: Mapping[str, Player]) -> Resolver:
        """A table goes on knowing a merged player by the id under which they sat down: the last given.

        `columns` says who some folded names are here, whoever has them now.
        """
        seated_as = {self.known.current(player): player for player in everyone}

        def resolve(sent: str) -> Player:
            player = (columns and columns.get(folded(sent))) or self.resolve(sent)
            return seated_as.get(player, player)

        return resolve

    def spelled_out(self, value: object) -> Any:
        """With their names for their ids, which mean nothing unless the import is stored."""
        return Names(self.names).render(value)
