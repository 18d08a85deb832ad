"""How far each player has read the changes to their results: a version for each stream."""

from collections.abc import Mapping

from psycopg.types.json import Json

from events.fields import Player
from events.store.database import Connection


def of_player(db: Connection, player: Player) -> dict[str, int]:
    return dict(db.execute("SELECT stream, version FROM looks WHERE player_id = %s", [player]).fetchall())


def note(db: Connection, club: str, player: Player, seen: Mapping[str, int]) -> None:
    """Never back, which a second phone might ask for, and never past what there is to see."""
    upsert = """
        INSERT INTO looks SELECT %s, club_id, id, least(version, value::int)
        FROM json_each_text(%s::json) JOIN streams ON id = key WHERE club_id = %s ORDER BY id
        ON CONFLICT (player_id, stream) DO UPDATE SET version = greatest(looks.version, excluded.version)
    """
    db.execute(upsert, [player, Json(seen), club])
