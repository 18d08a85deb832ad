"""What a kind of job is, and how one is asked for."""

from collections.abc import Callable, Sequence
from typing import ClassVar, NamedTuple

import msgspec

from events.store import jobs
from events.store.database import Connection


class Run(NamedTuple):
    """A job's surroundings. It may be run again after a crash, so its effects must bear repeating."""

    db: Connection
    club_id: str | None
    # From 0 to 1. It is seen at once, even from inside a transaction.
    progress: Callable[[float], None]
    job_id: str = ""


class Task(msgspec.Struct, frozen=True):
    """The arguments of a job, which are stored as JSON, and the work itself."""

    kind: ClassVar[str]
    # With `atomic`, what it writes and the news that it is done are one transaction.
    atomic: ClassVar[bool] = False

    def run(self, run: Run) -> object:
        """The result, with ids for names; a `TwoResults`; or a `FanOut`. A `Refusal` fails the job."""
        raise NotImplementedError

    def gather(self, run: Run, parts: list[bytes]) -> object:
        """After a `FanOut`, the job's result from those of its parts."""
        raise NotImplementedError


class TwoResults(NamedTuple):
    result: object
    for_viewers: object


class FanOut(NamedTuple):
    parts: Sequence[Task]


def submit(db: Connection, club: str | None, task: Task) -> str:
    """The job starts once the caller's transaction commits, and sooner if someone then rings the `Bell`."""
    return jobs.submit(db, club, task.kind, msgspec.json.encode(task))


def in_batches(items: Sequence[str], size: int) -> list[tuple[str, ...]]:
    return [tuple(items[start : start + size]) for start in range(0, len(items), size)]
