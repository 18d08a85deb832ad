"""The threads that run Flask. `run_in_executor` would make a second future for each request."""

import asyncio
from collections.abc import Callable
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

T = TypeVar("T")


class Threads:
    def __init__(self, count: int) -> None:
        self._waiting: SimpleQueue[tuple[asyncio.Future[Any], Callable[[], object]]] = SimpleQueue()
        for _ in range(count):
            Thread(target=self._keep_working, name="request", daemon=True).start()

    def run(self, work: Callable[[], T]) -> asyncio.Future[T]:
        future = asyncio.get_running_loop().create_future()
        self._waiting.put((future, work))
        return future

    def _keep_working(self) -> None:
        while True:
            future, work = self._waiting.get()
            try:
                future.get_loop().call_soon_threadsafe(future.set_result, work())
            except BaseException as error:
                future.get_loop().call_soon_threadsafe(future.set_exception, error)
