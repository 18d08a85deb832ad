"""Bringing a database up to this release: its migrations, and then the projections that they outdate."""

import logging

from events.projections.rebuilding import rebuild
from events.store.codec import Damaged
from events.store.database import connect
from events.store.migrations import migrate

log = logging.getLogger(__name__)


def upgrade(database_url: str) -> list[str]:
    """Returns the migrations that it applied. If it is interrupted, the next one carries on."""
    applied = migrate(database_url)
    with connect(database_url) as db:
        for (table,) in db.execute("SELECT table_id FROM outdated").fetchall():
            try:
                rebuild(db, table)
            except Damaged as damage:
                log.warning("Table %s keeps its old projections. %s", table, damage)
    return applied
