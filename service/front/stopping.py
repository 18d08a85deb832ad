"""Granian waits for open replies before it stops, and does not tell the app that it is waiting."""

import asyncio
import signal
from types import FrameType


def asked_to_stop() -> asyncio.Future[None]:
    """Call it on the event loop, after granian has set its own handlers, which still run."""
    loop = asyncio.get_running_loop()
    asked: asyncio.Future[None] = loop.create_future()

    def handle(number: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(lambda: None if asked.done() else asked.set_result(None))
        if callable(granians := earlier[number]):
            granians(number, frame)

    earlier = {int(number): signal.signal(number, handle) for number in (signal.SIGINT, signal.SIGTERM)}
    return asked
