"""Why the database cannot do its work just now, and a check that finds out before a request does."""

from contextlib import suppress
from typing import Literal

import psycopg
from psycopg import errors

from events.languages import Message, message, one_after_another
from events.refusal import Refusal
from events.store.database import Connection

Cause = Literal["unreachable", "disk_full", "read_only", "locked", "slow", "busy"]

# No fault of the request or the job that meets them, which may succeed later.
TROUBLES = (psycopg.OperationalError, errors.ReadOnlySqlTransaction, errors.IdleInTransactionSessionTimeout)

# Rows that do not fit in memory make the server write a file of a megabyte, and stores nothing.
_TRIAL = """
    SET LOCAL lock_timeout = '1s'; SET LOCAL work_mem = '64kB';
    LOCK TABLE streams, events IN ROW EXCLUSIVE MODE;
    DELETE FROM streams WHERE false;
    SELECT count(*) FROM unnest(array_fill(repeat('x', 1000), ARRAY[1000]))
"""


def cause_of(error: BaseException) -> Cause:
    # A refusal to connect has only its words.
    said = str(error)
    if isinstance(error, errors.DiskFull) or "No space left" in said or "quota exceeded" in said:
        return "disk_full"
    if isinstance(error, errors.ReadOnlySqlTransaction) or "Read-only file system" in said:
        return "read_only"
    if isinstance(error, errors.LockNotAvailable | errors.DeadlockDetected):
        return "locked"
    if isinstance(error, errors.QueryCanceled):
        return "slow"
    if isinstance(error, errors.OutOfMemory) or "too many c" in said or "connection slots" in said:
        return "busy"
    return "unreachable"


def explained(cause: Cause) -> Message:
    return message(f"database.{cause}")


def unavailable(cause: Cause, *advice: Message) -> Refusal:
    return Refusal("unavailable", one_after_another((explained(cause), *advice)), cause=cause)


def try_writing(db: Connection) -> None:
    """Raises what a write would."""
    # A server may forbid temporary files, which says nothing about its disk.
    with suppress(errors.ConfigurationLimitExceeded), db.transaction():
        db.execute(_TRIAL)
