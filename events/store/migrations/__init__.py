"""Brings a database up to this release, by the `NNN_name.sql` files in this folder."""

from importlib.resources import files
from importlib.resources.abc import Traversable

import psycopg
from psycopg.conninfo import conninfo_to_dict

from events.refusal import Refusal

PACKAGED = files(__name__)
CONNECT_SECONDS = 5
# Every release must take the same advisory lock.
LOCK = int.from_bytes(b"casekeep")
HISTORY = """
    CREATE TABLE IF NOT EXISTS schema_migrations (
        name text PRIMARY KEY,
        applied_at timestamptz NOT NULL DEFAULT now()
    )
"""


def migrate(database_url: str, folder: Traversable = PACKAGED) -> list[str]:
    """Applies what the database lacks, and returns the names of what it applied.

    One transaction holds the whole upgrade, so a failure leaves a database that the last release can serve.
    """
    scripts = {
        file.name.removesuffix(".sql"): file for file in folder.iterdir() if file.name.endswith(".sql")
    }
    try:
        with connect(database_url) as connection:
            _require_utf8(connection)
            # Whoever waited for the lock must then see what its holder committed.
            connection.isolation_level = psycopg.IsolationLevel.READ_COMMITTED
            connection.execute("SELECT pg_advisory_xact_lock(%s)", [LOCK])
            connection.execute(HISTORY)
            applied = {name for (name,) in connection.execute("SELECT name FROM schema_migrations")}
            if unknown := applied - scripts.keys():
                raise Refusal(
                    "database_too_new",
                    f"A newer release of Casekeeper made this database (it has migration {max(unknown)}). "
                    "Upgrade Casekeeper to use it.",
                )
            pending = sorted(scripts.keys() - applied)
            for name in pending:
                connection.execute(scripts[name].read_bytes())
                connection.execute("INSERT INTO schema_migrations (name) VALUES (%s)", [name])
    except psycopg.Error as error:
        raise Refusal("migration_failed", f"The database could not be migrated: {_cause(error)}") from error
    return pending


def connect(database_url: str) -> psycopg.Connection:
    """A connection, or a refusal of one line that never repeats the URL, which may hold a password."""
    try:
        given = conninfo_to_dict(database_url)
    except psycopg.ProgrammingError:
        raise Refusal(
            "database_unreachable", "DATABASE_URL should look like postgresql://USER:PASSWORD@HOST/DATABASE."
        ) from None
    try:
        timeout = given.get("connect_timeout", CONNECT_SECONDS)
        return psycopg.connect(database_url, connect_timeout=timeout, client_encoding="UTF8")
    except psycopg.Error as error:
        raise Refusal("database_unreachable", f"The database cannot be reached: {_cause(error)}") from None


def _require_utf8(connection: psycopg.Connection) -> None:
    encoding = connection.info.parameter_status("server_encoding")
    if encoding != "UTF8":
        raise Refusal(
            "database_not_utf8",
            f"The database's encoding is {encoding}. Create one with ENCODING 'UTF8' TEMPLATE template0.",
        )


def _cause(error: psycopg.Error) -> str:
    return " ".join(str(error).partition("\n")[0].removeprefix("connection failed:").split())
