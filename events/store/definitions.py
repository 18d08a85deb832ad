"""The games that a club has defined for itself."""

from typing import NamedTuple

from events.games.defined.library import defined
from events.games.game import AnyGame
from events.games.registry import game_named
from events.languages import message
from events.refusal import Refusal
from events.store import clubs
from events.store.database import Connection
from events.table.log import Opening
from events.wire.records import NewTable, opening_of

MOST_DEFINITIONS = 50


class Saved(NamedTuple):
    name: str
    text: str
    version: int


def of_club(db: Connection, club: str) -> list[Saved]:
    query = "SELECT name, text, version FROM definitions WHERE club_id = %s ORDER BY serial"
    return [Saved(*row) for row in db.execute(query, [club])]


def find(db: Connection, club: str, name: str) -> Saved | None:
    query = "SELECT name, text, version FROM definitions WHERE club_id = %s AND name = %s"
    return next((Saved(*row) for row in db.execute(query, [club, name])), None)


def game_in(db: Connection, club: str, name: str) -> AnyGame:
    """The club's own comes first, so that no later release takes its name from it."""
    saved = find(db, club, name)
    return defined(saved.text) if saved else game_named(name)


def opening_in(db: Connection, club: str, new: NewTable) -> Opening:
    """With the club's own game and preset, if it names them."""
    game = None if new.definition else game_in(db, club, new.game)
    return opening_of(new, clubs.preset_rules(db, club, new.game, new.preset), game)


def add(db: Connection, club: str, name: str, text: str) -> Saved | None:
    """None if the name is taken."""
    insert = """
        INSERT INTO definitions (club_id, name, text, version) VALUES (%s, %s, %s, 1) ON CONFLICT DO NOTHING
    """
    if not db.execute(insert, [club, name, text]).rowcount:
        return None
    if len(of_club(db, club)) > MOST_DEFINITIONS:
        most = MOST_DEFINITIONS
        raise Refusal("too_many_games", message("store.most_games", most=most), most=most)
    return Saved(name, text, 1)


def change(db: Connection, club: str, name: str, text: str, version: int | None) -> Saved | None:
    """None if it is no longer at that version."""
    update = """
        UPDATE definitions SET text = %s, version = version + 1
        WHERE club_id = %s AND name = %s AND version = coalesce(%s, version) RETURNING name, text, version
    """
    return next((Saved(*row) for row in db.execute(update, [text, club, name, version])), None)


def remove(db: Connection, club: str, name: str) -> None:
    db.execute("DELETE FROM definitions WHERE club_id = %s AND name = %s", [club, name])
    db.execute("DELETE FROM presets WHERE club_id = %s AND game = %s", [club, name])
