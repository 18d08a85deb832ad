"""Remaking projections from the log, a few streams to a part."""

import msgspec
from msgspec import Struct

from events.languages import message, one_after_another
from events.projections.rebuilding import rebuild
from events.refusal import Refusal
from events.store import log
from events.store.codec import Damaged
from workers.jobs import FanOut, Run, Task, in_batches


class Rebuilt(Struct):
    streams: int
    events: int
    damaged: list[str]


class RebuildStreams(Task, frozen=True):
    kind = "rebuild_streams"
    streams: tuple[str, ...]

    def run(self, run: Run) -> Rebuilt:
        done = Rebuilt(0, 0, [])
        for stream in self.streams:
            try:
                done.events += rebuild(run.db, stream)
                done.streams += 1
            except Damaged as damage:
                done.damaged.append(str(message("log.damage_in", stream=stream, damage=damage.said)))
        return done


class Rebuild(Task, frozen=True):
    """Of the job's club, or of every club."""

    kind = "rebuild"

    def run(self, run: Run) -> FanOut:
        return FanOut([RebuildStreams(batch) for batch in in_batches(log.of_club(run.db, run.club_id), 25)])

    def gather(self, run: Run, parts: list[bytes]) -> Rebuilt:
        done = [msgspec.json.decode(part, type=Rebuilt) for part in parts]
        if damaged := [damage for part in done for damage in part.damaged]:
            left = message("log.not_rebuilt", count=len(damaged))
            raise Refusal("damaged_log", one_after_another([left, *damaged[:20]]))
        return Rebuilt(sum(part.streams for part in done), sum(part.events for part in done), [])
