import os
import select
import socket

import psycopg
import pytest

from events.store import prepared
from events.store.database import connect


def test_a_statement_that_cannot_be_sent_is_a_lost_connection(database_url):
    with connect(database_url) as db, connect(database_url) as other:
        prepared.run(db, "SELECT %s", [1])
        # Like a dying server's warning, this is read before the end of the line, so libpq sees no break.
        db.execute("LISTEN news")
        other.execute("NOTIFY news")
        select.select([db.fileno()], [], [], 10)
        with socket.socket(fileno=os.dup(db.fileno())) as line:
            line.shutdown(socket.SHUT_WR)
        with pytest.raises(psycopg.OperationalError):
            prepared.run(db, "SELECT %s", [1])


def test_the_servers_own_errors_keep_their_kind(database_url):
    with connect(database_url) as db, pytest.raises(psycopg.errors.DivisionByZero):
        prepared.run(db, "SELECT 1 / %s", [0])
