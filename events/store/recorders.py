"""Who is behind the token that entered an event."""

from collections.abc import Iterable

from msgspec import Struct

from events.fields import Player
from events.store import tokens
from events.store.database import Connection
from events.store.tokens import Role


class Recorder(Struct):
    token_id: str
    role: Role
    player: Player | None


def by_token(db: Connection, ids: Iterable[str]) -> dict[str, Recorder]:
    """The admin token and the commands count as an owner."""
    unknown = {id_: Recorder(id_, "owner", None) for id_ in ids}
    return unknown | {
        id_: Recorder(id_, one.role, one.player) for id_, one in tokens.by_id(db, unknown).items()
    }
