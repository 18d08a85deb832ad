"""Naming a club on the command line."""

import click
from psycopg.errors import UndefinedTable

from events.refusal import Refusal
from events.store import clubs
from events.store.clubs import Club
from events.store.database import Connection
from events.store.log import LAST
from events.wire.names import folded
from events.wording import listed

MOST_SHOWN = 10

club_option = click.option("--club", metavar="CLUB", help="Its id or name.  [default: the only club]")


def club_named(db: Connection, sent: str | None) -> Club:
    try:
        every = clubs.listed(db, None, 0, LAST)
    except UndefinedTable:
        every = []
    found = [club for club in every if sent is None or folded(sent) in (club.id, folded(club.name))]
    if len(found) == 1:
        return found[0]
    if not every:
        raise Refusal("not_found", "There is no club yet.")
    choices = listed((f"{club.id} ({club.name})" for club in (found or every)[:MOST_SHOWN]), "or")
    trouble = "There are several clubs" if found else "There is no such club"
    raise Refusal("not_found", f"{trouble}. Give --club one of {choices}.")
