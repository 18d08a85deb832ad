"""The side processes, and how clubs share them. The first starts ahead of need, and others when needed."""

import asyncio
import logging
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary
from wsgiref.types import WSGIEnvironment

from events.languages import message
from events.refusal import Refusal
from service.front.bodies import Body
from service.front.side import LENGTH
from service.front.spool import Spool
from service.front.wsgi import Reply
from service.settings import Settings

PROCESSES = 3
# So that there is always one for another club.
A_CLUBS_SHARE = PROCESSES - 1
LONGEST_WAIT_SECONDS = 120
# The first is left until the rest of a start is over.
FIRST_SECONDS = 15
# All but one then end, and give their memory back.
IDLE_SECONDS = 600

log = logging.getLogger(__name__)


@dataclass
class Streams(Exception):
    """A reply's status and headers. Its body comes through the spool, which whoever catches this closes."""

    head: Reply
    spool: Spool


class Sides:
    def __init__(self, settings: Settings, log_options: tuple[str | None, str | None]) -> None:
        self._briefing = pickle.dumps((settings, log_options))
        self._places = asyncio.Semaphore(PROCESSES)
        self._shares: WeakValueDictionary[str | None, asyncio.Semaphore] = WeakValueDictionary()
        self._idle: list[Process] = []
        self._fillings: set[asyncio.Task[None]] = set()
        self._retiring: asyncio.TimerHandle | None = None

    async def start_the_first(self) -> None:
        await asyncio.sleep(FIRST_SECONDS)
        with suppress(OSError):
            async with self._places:
                self._rest(await self._process())

    async def answer(self, club: str | None, request_id: str, environ: WSGIEnvironment, body: Body) -> Reply:
        """Raises `Streams` if the reply is still being made."""
        async with AsyncExitStack() as place:
            hung_up = await place.enter_async_context(self._place_for(club, body))
            try:
                process = await self._process()
                reply, is_whole = await _ask(process, (request_id, environ, body.content()))
            except (OSError, EOFError) as error:
                log.warning("A side process was lost: %s", error)
                raise Refusal("unavailable", message("request.interrupted"), cause="interrupted") from None
            if is_whole:
                self._rest(process)
                return reply
            spool = Spool()
            filling = asyncio.create_task(self._fill(spool, process, place.pop_all(), hung_up))
            self._fillings.add(filling)
            filling.add_done_callback(self._fillings.discard)
            raise Streams(reply, spool)

    async def _fill(
        self, spool: Spool, process: Process, place: AsyncExitStack, hung_up: asyncio.Task[None]
    ) -> None:
        has_failed = True
        try:
            while (piece := await _message(process)) is not None and not (hung_up.done() or spool.is_closed):
                spool.add(piece)
            has_failed = False
        except (OSError, EOFError) as error:
            log.warning("A download was lost: %s", error)
        finally:
            spool.end(failed=has_failed)
            if not has_failed and piece is None:
                self._rest(process)
            else:
                with suppress(ProcessLookupError):
                    process.terminate()
            await place.aclose()

    @asynccontextmanager
    async def _place_for(self, club: str | None, body: Body) -> AsyncIterator[asyncio.Task[None]]:
        """Gives a task that ends when the client leaves."""
        async with AsyncExitStack() as stack:
            hung_up = asyncio.create_task(body.hung_up())
            stack.callback(hung_up.cancel)
            try:
                async with asyncio.timeout(LONGEST_WAIT_SECONDS):
                    share = self._shares.setdefault(club, asyncio.Semaphore(A_CLUBS_SHARE))
                    await stack.enter_async_context(share)
                    await stack.enter_async_context(self._places)
            except TimeoutError:
                raise Refusal("unavailable", message("request.too_much_work"), cause="busy") from None
            if hung_up.done():
                # A page that gave up has asked again, and doing both would only lengthen the queue.
                raise Refusal("request_timeout", message("request.abandoned"))
            yield hung_up

    async def _process(self) -> Process:
        while self._idle:
            if (process := self._idle.pop()).returncode is None:
                return process
        # With -P, a folder named `service` in the working directory cannot shadow ours.
        command = sys.executable, "-P", "-m", "service.front.side"
        process = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        assert process.stdin
        process.stdin.write(self._briefing)
        return process

    def _rest(self, process: Process) -> None:
        self._idle.append(process)
        if self._retiring:
            self._retiring.cancel()
        self._retiring = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._retire)

    def _retire(self) -> None:
        while len(self._idle) > 1:
            with suppress(ProcessLookupError):
                self._idle.pop().terminate()


async def _ask(process: Process, request: object) -> tuple[Reply, bool]:
    assert process.stdin
    process.stdin.write(pickle.dumps(request))
    await process.stdin.drain()
    reply, is_whole = await _message(process)
    return reply, is_whole


async def _message(process: Process) -> Any:
    assert process.stdout
    (length,) = LENGTH.unpack(await process.stdout.readexactly(LENGTH.size))
    return pickle.loads(await process.stdout.readexactly(length))
