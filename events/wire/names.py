"""Players' names. Events know only ids: names are resolved on the way in and put in on the way out."""

import unicodedata
from collections.abc import Iterable, Mapping
from decimal import Decimal
from itertools import count
from typing import Any

import msgspec

from events import limits
from events.fields import PLAYER_ID, Player, read_name
from events.languages import message
from events.ledger.transfers import ACCOUNTS
from events.refusal import Refusal
from events.shapes import Resolver
from events.wire.documents import encoded

# Keeps a decimal's digits as they were written.
_decoded = msgspec.json.Decoder(float_hook=Decimal).decode


def folded(name: str) -> str:
    """What two spellings of one name have in common."""
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()


def require_usable(name: str) -> None:
    if folded(name) in ACCOUNTS:
        raise Refusal("reserved_name", message("names.of_an_account", name=name))
    if PLAYER_ID.search(folded(name)):
        raise Refusal("reserved_name", message("names.like_an_id"))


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
        self._ids = {folded(alias): player for alias, player in (aliases or {}).items()}
        for player, name in names.items():
            self._enter(player, name)
        for gone, remains in self.merged.items():
            self._ids[gone] = remains

    def _enter(self, player: Player, name: str) -> None:
        self._names[player] = name
        self._ids[player] = self._ids[folded(name)] = player

    def current(self, player: Player) -> Player:
        """Who this id is today, after any merges. An account such as `house` stays itself."""
        return self.merged.get(player, player)

    def ids_of(self, player: Player) -> list[Player]:
        """Every id under which the logs may know one person."""
        person = self.current(player)
        return [person, *(gone for gone, remains in self.merged.items() if remains == person)]

    def name(self, player: Player) -> str:
        return self._names.get(self.current(player), player)

    def find(self, sent: str) -> Player | None:
        return self._ids.get(sent) or self._ids.get(folded(sent))

    def resolve(self, sent: str) -> Player:
        if player := self.find(sent):
            return player
        raise Refusal("unknown_player", message("names.unknown", name=sent.strip()))

    def at_a_table(self, everyone: Iterable[Player]) -> Resolver:
        """A table goes on knowing a merged player by the id under which they sat down."""
        if not self.merged:
            return self.resolve
        seated_as = {self.current(player): player for player in everyone}
        return lambda sent: seated_as.get(player := self.resolve(sent), player)

    def kept_apart(self, *players: Iterable[Player]) -> "Names":
        """Any of these who is now the same person as an earlier one gets a name apart."""
        if not self.merged:
            return self
        names: dict[Player, str] = {}
        for player in dict.fromkeys(player for some in players for player in some):
            name = self.name(player)
            others = (f"{name[: limits.NAME - 6]} ({n})" for n in count(2))
            free = (other for other in others if not self.find(other) and other not in names.values())
            names[player] = next(free) if name in names.values() else name
        return Names({player: self.name(player) for player in (*self._names, *self.merged)} | names)

    def put_in(self, document: bytes) -> bytes:
        return encoded(self._named(_decoded(document))) if b"pl_" in document else document

    def render(self, value: object) -> Any:
        """Any value as plain JSON data, with names."""
        return self._named(msgspec.json.decode(encoded(value)))

    def _named(self, value: Any) -> Any:
        kind = type(value)
        if kind is str:
            return PLAYER_ID.sub(lambda id_: self.name(id_[0]), value) if "pl_" in value else value
        if kind is list:
            return [self._named(item) for item in value]
        return self._named_members(value) if kind is dict else value

    def _named_members(self, members: dict[str, Any]) -> dict[str, Any]:
        """No key comes twice. A field called `id` or `…_id` keeps its id."""
        named: dict[str, Any] = {}
        for key, value in members.items():
            if "pl_" not in key:
                named[key] = value if key == "id" or key.endswith("_id") else self._named(value)
                continue
            name, value = self._named(key), self._named(value)
            if name in members and name != key:
                # A player called "discard" must not be mixed up with the pile, which makes way.
                aside = next(f"{name} ({n})" for n in count(2) if not self.find(f"{name} ({n})"))
                return self._named_members({aside if k == name else k: v for k, v in members.items()})
            named[name] = _added(named[name], value) if name in named else value
        return named


def _added(one: Any, other: Any) -> Any:
    """What two who have been merged have together."""
    if isinstance(one, dict) and isinstance(other, dict):
        return other | {
            key: _added(value, other[key]) if key in other else value for key, value in one.items()
        }
    return one + other if type(one) is type(other) and type(one) in (int, list) else one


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
