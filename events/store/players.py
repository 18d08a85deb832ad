"""A club's players: their names and aliases, merging and anonymising. None of it touches the log."""

from collections.abc import Iterable, Sequence
from itertools import count
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached

from events.fields import Player
from events.languages import message
from events.refusal import Refusal
from events.store import jobs
from events.store.clubs import Club
from events.store.database import Connection, new_id
from events.wire.names import Names, folded, require_usable

MOST_PLAYERS = 5_000
MOST_ALIASES = 50
_ROWS = """
    SELECT id, serial, club_id, name, anonymised,
        array(SELECT spelling FROM spellings WHERE player_id = p.id AND spelling <> p.name ORDER BY folded)
    FROM players p
"""


class Member(NamedTuple):
    id: Player
    serial: int
    club_id: str
    name: str
    anonymised: bool
    aliases: list[str]


def read_names(db: Connection, club: str) -> Names:
    rows = db.execute("SELECT id, name, merged_into FROM players WHERE club_id = %s", [club]).fetchall()
    spellings = db.execute("SELECT spelling, player_id FROM spellings WHERE club_id = %s", [club])
    return Names(
        {player: name for player, name, merged_into in rows if not merged_into},
        dict(spellings.fetchall()),
        {player: merged_into for player, _, merged_into in rows if merged_into},
    )


@cached(LRUCache(256), key=lambda _, club: (club.id, club.names_version), lock=Lock())
def names(db: Connection, club: Club) -> Names:
    """Cached. A transaction that has itself changed a name calls `read_names`, as it may yet roll back."""
    return read_names(db, club.id)


def club_of(db: Connection, player: str) -> str | None:
    row = db.execute("SELECT club_id FROM players WHERE id = %s", [player]).fetchone()
    return row[0] if row else None


def member(db: Connection, player: Player) -> Member:
    """Of a player who was merged away, the one who remains."""
    query = _ROWS + "WHERE id = (SELECT coalesce(merged_into, id) FROM players WHERE id = %s)"
    return Member(*next(db.execute(query, [player])))


def members(db: Connection, club: str, after: int = 0, limit: int = MOST_PLAYERS) -> list[Member]:
    query = _ROWS + "WHERE club_id = %s AND merged_into IS NULL AND serial > %s ORDER BY serial LIMIT %s"
    return [Member(*row) for row in db.execute(query, [club, after, limit])]


def add(db: Connection, club: str, name: str, aliases: Sequence[str] = ()) -> Member:
    _start_changing(db, club)
    (players,) = next(db.execute("SELECT count(*) FROM players WHERE club_id = %s", [club]))
    if players >= MOST_PLAYERS:
        raise Refusal("too_many_players", message("store.most_players", most=MOST_PLAYERS))
    player = new_id("pl")
    db.execute("INSERT INTO players (id, club_id, name) VALUES (%s, %s, %s)", [player, club, name])
    return _spell(db, club, player, name, aliases)


def rename(
    db: Connection,
    club: str,
    player: Player,
    name: str | None,
    aliases: Sequence[str] | None,
    *,
    by_owner: bool = True,
) -> Member:
    """None leaves the name, or the aliases, as they are."""
    _start_changing(db, club)
    was = member(db, player)
    if was.anonymised and not by_owner:
        raise Refusal("forbidden", message("owner_only.naming"))
    db.execute("UPDATE players SET anonymised = anonymised AND %s WHERE id = %s", [not name, was.id])
    return _spell(db, club, was.id, name or was.name, was.aliases if aliases is None else aliases)


def merge(db: Connection, club: str, player: Player, into: Player) -> tuple[Member, list[list[Player]]]:
    """The one who goes leaves their name as an alias of the one who remains. Also gives each one's ids.

    Whether they can be one person is for `projections.merging` to say.
    """
    _start_changing(db, club)
    goes, remains = member(db, player), member(db, into)
    if goes.id == remains.id:
        raise Refusal("invalid_request", message("merging.with_themselves"))
    # Waits for any table that is seating one of them; see `require_distinct`.
    same = "SELECT id FROM players WHERE club_id = %s AND coalesce(merged_into, id) = %s FOR NO KEY UPDATE"
    ids = [[id_ for (id_,) in db.execute(same, [club, one.id])] for one in (goes, remains)]
    db.execute("UPDATE players SET name = NULL, merged_into = %s WHERE id = ANY(%s)", [remains.id, ids[0]])
    db.execute("DELETE FROM spellings WHERE player_id = %s", [goes.id])
    return _spell(db, club, remains.id, remains.name, [*remains.aliases, goes.name, *goes.aliases]), ids


def anonymise(db: Connection, club: str, player: Player) -> Member:
    """Erases the name and aliases, and revokes the player's tokens. Their results stay."""
    _start_changing(db, club)
    was, known = member(db, player), read_names(db, club)
    stand_ins = (str(message("names.stand_in", number=number)) for number in count(1))
    stand_in = next(name for name in stand_ins if known.find(name) in (None, was.id))
    db.execute("UPDATE players SET anonymised = true WHERE id = %s", [was.id])
    revoke = """
        UPDATE tokens SET revoked_at = coalesce(revoked_at, now()), name = NULL FROM players p
        WHERE p.id = player_id AND coalesce(p.merged_into, p.id) = %s
    """
    db.execute(revoke, [was.id])
    jobs.forget_what_failures_quote(db, club)
    return _spell(db, club, was.id, stand_in, ())


def require_distinct(db: Connection, groups: Iterable[Sequence[Player]]) -> None:
    """Refuses one person twice in a group, and holds off a merge until this transaction ends."""
    groups = set(map(tuple, groups))
    query = "SELECT id, coalesce(merged_into, id) FROM players WHERE id = ANY(%s) ORDER BY id FOR SHARE"
    person = dict[Player, Player](
        db.execute(query, [list({player for group in groups for player in group})]).fetchall()
    )
    for group in groups:
        people = [person.get(player, player) for player in group]
        if twice := [one for one in people if people.count(one) > 1]:
            raise Refusal("shared_a_table", message("merging.two_seats", player=twice[0]))


def _start_changing(db: Connection, club: str) -> None:
    """Also a lock: one club's names change one transaction at a time."""
    db.execute("UPDATE clubs SET names_version = names_version + 1 WHERE id = %s", [club])


def _spell(db: Connection, club: str, player: Player, name: str, aliases: Sequence[str]) -> Member:
    spellings = {folded(spelling): spelling for spelling in (*aliases, name)}
    if len(spellings) > MOST_ALIASES + 1:
        raise Refusal("invalid_request", message("store.most_aliases", most=MOST_ALIASES))
    db.execute("DELETE FROM spellings WHERE player_id = %s", [player])
    for key, spelling in spellings.items():
        require_usable(spelling)
        insert = "INSERT INTO spellings VALUES (%s, %s, %s, %s) ON CONFLICT DO NOTHING"
        if not db.execute(insert, [club, key, spelling, player]).rowcount:
            raise Refusal("name_taken", message("names.taken", name=spelling))
    db.execute("UPDATE players SET name = %s WHERE id = %s", [name, player])
    return member(db, player)
