"""Watching the database for news of the clubs that are followed. It looks only while somebody is waiting.

NOTIFY would spare the looking, but makes the commits that use it take turns.
"""

import asyncio
import time
from functools import partial

from events.store import revisions
from events.store.pool import Pool
from events.store.revisions import Revision
from service.front.threads import Threads

LOOK_SECONDS = 0.05
# However much there is to look through, it rests this many times as long as it looks.
_REST = 3


class Lookout:
    def __init__(self, pool: Pool, threads: Threads) -> None:
        self._pool, self._threads = pool, threads
        self._waiting: dict[asyncio.Future[Revision], tuple[str, Revision]] = {}
        self._watch: asyncio.Task[None] | None = None
        self._server, self._clubs = "", dict[str, Revision]()

    async def news(self, club: str, seen: Revision) -> Revision:
        """The club's revision, once it has more events than that, or another directory."""
        future: asyncio.Future[Revision] = asyncio.get_running_loop().create_future()
        self._waiting[future] = club, seen
        if not self._watch or self._watch.done():
            self._watch = asyncio.create_task(self._keep_watch())
        try:
            return await future
        finally:
            del self._waiting[future]

    async def _keep_watch(self) -> None:
        rest = LOOK_SECONDS
        while await asyncio.sleep(rest, True) and self._waiting:
            try:
                clubs = {club for club, _ in self._waiting.values()}
                rest = max(LOOK_SECONDS, _REST * await self._threads.run(partial(self._look, clubs)))
            except Exception as error:
                for future in self._unanswered():
                    future.set_exception(error)
            for future in self._unanswered():
                club, seen = self._waiting[future]
                now = self._clubs.get(club, seen)
                if now.events > seen.events or now.directory != seen.directory:
                    future.set_result(now)

    def _unanswered(self) -> list[asyncio.Future[Revision]]:
        return [future for future in self._waiting if not future.done()]

    def _look(self, clubs: set[str]) -> float:
        """Gives the seconds that it took."""
        with self._pool.connection() as db:
            started, server = time.monotonic(), revisions.of_server(db)
            if server != self._server or not clubs <= self._clubs.keys():
                self._server, self._clubs = server, revisions.of_clubs(db, clubs)
            return time.monotonic() - started
