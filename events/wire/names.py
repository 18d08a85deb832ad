"""Players' names. Events know only ids: names are resolved on the way in and put in on the way out."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import Any

import msgspec

from events.fields import PLAYER_ID, Player, read_name
from events.ledger.transfers import ACCOUNTS
from events.refusal import Refusal
from events.shapes import Resolver
from events.wire.documents import encoded

# Any id in a JSON text, except as the value of a field called `id` or `…_id`.
_MENTION = re.compile(rb'(?<!["_]id":")' + PLAYER_ID.pattern.encode())


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def require_usable(name: str) -> None:
    if folded(name) in ACCOUNTS:
        raise Refusal("reserved_name", f"{name!r} is the name of an account, so no player can have it.")
    if PLAYER_ID.search(folded(name)):
        raise Refusal("reserved_name", "A name cannot look like a player's id.")


class Names:
    """A club's directory. `merged` leads from a player who was merged away to the one who remains."""

    def __init__(
        self,
        names: Mapping[Player, str],
        aliases: Mapping[str, Player] | None = None,
        merged: Mapping[Player, Player] | None = None,
    ) -> None:
        self.merged = dict(merged or {})
        self._names: dict[Player, str] = {}
        self._in_json: dict[bytes, bytes] = {}
        self._ids = {folded(alias): player for alias, player in (aliases or {}).items()}
        for player, name in names.items():
            self._enter(player, name)
        for gone, remains in self.merged.items():
            self._ids[gone] = remains
            self._in_json[gone.encode()] = self._in_json[remains.encode()]

    def _enter(self, player: Player, name: str) -> None:
        self._names[player] = name
        self._in_json[player.encode()] = encoded(name)[1:-1]
        self._ids[player] = self._ids[folded(name)] = player

    def current(self, player: Player) -> Player:
        """Who this id is today, after any merges. An account such as `house` stays itself."""
        return self.merged.get(player, player)

    def name(self, player: Player) -> str:
        return self._names.get(self.current(player), player)

    def find(self, sent: str) -> Player | None:
        return self._ids.get(sent) or self._ids.get(folded(sent))

    def resolve(self, sent: str) -> Player:
        if player := self.find(sent):
            return player
        raise Refusal("unknown_player", f"The club has no player called {sent.strip()!r}.")

    def at_a_table(self, everyone: Iterable[Player]) -> Resolver:
        """A table goes on knowing a merged player by the id under which they sat down."""
        if not self.merged:
            return self.resolve
        seated_as = {self.current(player): player for player in everyone}
        return lambda sent: seated_as.get(player := self.resolve(sent), player)

    def put_in(self, document: bytes) -> bytes:
        return _MENTION.sub(lambda id_: self._in_json.get(id_[0], id_[0]), document)

    def render(self, value: object) -> Any:
        """Any value as plain JSON data, with names."""
        return msgspec.json.decode(self.put_in(encoded(value)))


class Guests(Names):
    """The names in a record that is read with no club: each becomes a player when first met."""

    def __init__(self) -> None:
        super().__init__({})

    def resolve(self, sent: str) -> Player:
        if player := self.find(sent):
            return player
        name = read_name(sent)
        require_usable(name)
        player = f"pl_{len(self._names) + 1:016x}"
        self._enter(player, name)
        return player

    def everyone(self) -> list[str]:
        return list(self._names.values())
