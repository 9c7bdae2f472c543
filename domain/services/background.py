"""Working off a queue for as long as the worker lives."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Generic, TypeVar

from domain.ports.jobs import Queue
from domain.ports.world import Monitor

Item = TypeVar("Item")

_BATCH = 50


class Shift(Generic[Item]):
    """A slow or failing item holds up no other, and comes back by itself when its lease ends."""

    def __init__(
        self, name: str, queue: Queue[Item], work: Callable[[Item], Awaitable[None]], at_once: int, monitor: Monitor
    ) -> None:
        self._name = name
        self._queue = queue
        self._work = work
        self._at_once = at_once
        self._monitor = monitor
        self._running: set[asyncio.Task[None]] = set()

    async def run(self) -> None:
        try:
            while True:
                if len(self._running) >= self._at_once:
                    await asyncio.wait(self._running, return_when=asyncio.FIRST_COMPLETED)
                    continue
                for item in await self._queue.take(min(_BATCH, self._at_once - len(self._running))):
                    task = asyncio.create_task(self._attempt(item))
                    self._running.add(task)
                    task.add_done_callback(self._running.discard)
        finally:
            for task in self._running:
                task.cancel()

    async def _attempt(self, item: Item) -> None:
        try:
            await self._work(item)
        except Exception as error:
            self._monitor.failed(self._name, error)
