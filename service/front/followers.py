"""Open streams of a club's events. Followers who stand at one place in a feed share each reading of it."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from psycopg.errors import LockNotAvailable

from events.languages import message
from events.refusal import Refusal
from events.store import feed, tokens
from events.store.database import one_snapshot
from events.store.feed import Cursor
from events.store.pool import Pool
from events.store.revisions import Revision
from events.store.troubles import TROUBLES
from service.api.feed import messages, read
from service.front.lookout import Lookout
from service.front.threads import Threads
from service.http.call import NOBODY, Call
from service.http.turns import Follows
from service.settings import Settings

# The rest of a process's connections are left for requests, and a third of these for other clubs.
MOST_FOLLOWERS = 3_000
MOST_OF_A_CLUB = 2_000
# Proxies drop a silent stream, and its reader could not tell it from a dead one.
PULSE_SECONDS = 10
EVENTS_AT_A_TIME = 200
# Each has a connection to the database.
THREADS = 2

log = logging.getLogger(__name__)


class _Place(NamedTuple):
    """All that decides what a follower is sent next."""

    club_id: str
    is_viewer: bool
    cursor: Cursor
    directory: str


class _Delivery(NamedTuple):
    content: bytes
    then: _Place
    revoked: frozenset[str] = frozenset()


class Followers:
    def __init__(self, pool: Pool, settings: Settings) -> None:
        self._pool, self._settings = pool, settings
        # Those who are far behind do not hold up those who are not.
        self._near, self._far = Threads(1), Threads(1)
        self._lookout = Lookout(pool, self._near)
        self._deliveries: dict[_Place, asyncio.Task[_Delivery | None]] = {}
        self._counts: Counter[str] = Counter()

    def require_room(self, club: str) -> None:
        if self._counts[club] >= MOST_OF_A_CLUB or self._counts.total() >= MOST_FOLLOWERS:
            raise Refusal("unavailable", message("request.too_many_streams"), cause="busy")

    @contextmanager
    def stream(self, follows: Follows) -> Iterator[AsyncIterator[bytes]]:
        """It ends at any trouble, of which the reader is told on coming back."""
        self._counts[follows.club_id] += 1
        try:
            yield self._pieces(follows)
        finally:
            self._counts[follows.club_id] -= 1

    async def _pieces(self, follows: Follows) -> AsyncIterator[bytes]:
        if follows.opening:
            yield follows.opening
        # With no directory, so that the first look is news, and covers whatever came since the admission.
        place = _Place(follows.club_id, follows.caller.role == "viewer", follows.cursor, "")
        while delivery := await asyncio.shield(self._shared(place)):
            if follows.caller.token_id in delivery.revoked:
                return
            place = delivery.then
            yield delivery.content

    def _shared(self, place: _Place) -> asyncio.Task[_Delivery | None]:
        if place not in self._deliveries:
            self._deliveries[place] = asyncio.create_task(self._next(place))
        return self._deliveries[place]

    async def _next(self, place: _Place) -> _Delivery | None:
        try:
            async with asyncio.timeout(PULSE_SECONDS):
                now = await self._lookout.news(
                    place.club_id, Revision(place.cursor.position, place.directory)
                )
            threads = self._far if now.events - place.cursor.position > EVENTS_AT_A_TIME else self._near
            return await threads.run(partial(self._read, place, now))
        except (TimeoutError, LockNotAvailable):
            return _Delivery(b":\n\n", place)
        except (Refusal, *TROUBLES) as trouble:
            log.warning("Streams of %s have ended: %s", place.club_id, trouble)
        except Exception:
            log.exception("Streams of %s have failed", place.club_id)
        finally:
            del self._deliveries[place]
        return None

    def _read(self, place: _Place, now: Revision) -> _Delivery:
        """No further than `now`, so that all who were told the same news come to stand at one place."""
        count = max(0, min(now.events - place.cursor.position, EVENTS_AT_A_TIME))
        with self._pool.connection() as db:
            feed.extend(db, place.club_id)
            call = Call(db, self._settings, NOBODY._replace(role="viewer" if place.is_viewer else "recorder"))
            with one_snapshot(db):
                items = read(call, place.club_id, place.cursor, count)
                revoked = tokens.revoked(db, place.club_id)
        notice = b": directory\n\n" if now.directory != place.directory else b""
        then = place._replace(cursor=max(items, default=place.cursor), directory=now.directory)
        return _Delivery(messages(items, call.names) + notice, then, revoked)
