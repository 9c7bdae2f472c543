"""Durable queues: a sorted set in each partition, scored by due time."""

import asyncio
import math
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Generic, TypeVar

from msgspec import Struct

from domain.ports.world import World
from domain.refusals import Unavailable
from infra.redis import keys
from infra.redis.client.partitions import PARTITIONS
from infra.redis.client.router import Router
from infra.redis.client.script import Script
from infra.redis.formats import epoch_ms, length_ms

Item = TypeVar("Item")

_POLL_SECONDS = 1.0
_TAKE = Script("take")


class QueueLayout(Struct, Generic[Item], frozen=True):
    name: str
    encode: Callable[[Item], bytes]
    decode: Callable[[bytes], Item]
    partition_of: Callable[[Item], int]
    lease: timedelta
    delay: timedelta = timedelta()
    capacity: int | None = None


class RedisQueue(Generic[Item]):
    """A worker knows at once of the items that it stores itself, and learns of the rest by polling."""

    def __init__(self, router: Router, layout: QueueLayout[Item], world: World) -> None:
        self.layout = layout
        self.keys = [keys.within(partition, layout.name) for partition in PARTITIONS]
        self._router = router
        self._world = world
        self._first_due = [math.inf] * len(PARTITIONS)
        self._sleeping_until = math.inf
        self._sooner = asyncio.Event()
        self._taken: list[Item] = []
        self._taking: dict[int, asyncio.Task[None]] = {}

    async def put(self, item: Item, due: datetime) -> None:
        partition, due_ms = self.layout.partition_of(item), epoch_ms(due)
        await self._router.write(partition, "ZADD", self.keys[partition], due_ms, self.layout.encode(item))
        self.expect(partition, due_ms)

    async def done(self, item: Item) -> None:
        partition = self.layout.partition_of(item)
        await self._router.read(partition, "ZREM", self.keys[partition], self.layout.encode(item))

    def leased_until(self) -> int:
        """The due time for an item that whoever stores it is about to work off."""
        return self._now() + length_ms(self.layout.lease)

    def expect(self, partition: int, due_ms: float) -> None:
        if due_ms < self._first_due[partition]:
            self._first_due[partition] = due_ms
            if due_ms < self._sleeping_until:
                self._sooner.set()

    async def take(self, limit: int) -> list[Item]:
        while not self._taken:
            now = self._now()
            idle = [partition for partition in PARTITIONS if partition not in self._taking]
            due = sorted((p for p in idle if self._first_due[p] <= now), key=self._first_due.__getitem__)[:limit]
            for partition in due:  # Each by itself, so that a shard that is down delays no other.
                self._taking[partition] = asyncio.create_task(self._take_from(partition, now, limit // len(due)))
            self._sleeping_until = min((self._first_due[p] for p in idle if p not in due), default=math.inf)
            self._sooner.clear()
            with suppress(TimeoutError):
                async with asyncio.timeout(min((self._sleeping_until - now) / 1000, _POLL_SECONDS)):
                    await self._sooner.wait()
        items, self._taken = self._taken[:limit], self._taken[limit:]
        return items

    async def poll(self) -> None:
        try:
            while True:
                await asyncio.gather(*map(self._look_at, PARTITIONS), return_exceptions=True)
                await asyncio.sleep(_POLL_SECONDS)
        finally:
            for task in self._taking.values():
                task.cancel()

    async def _look_at(self, partition: int) -> None:
        key, capacity = self.keys[partition], self.layout.capacity
        first = await self._router.read(partition, "ZRANGE", key, 0, 0, "WITHSCORES")
        if first:
            self.expect(partition, float(first[1]))
        # The items due last are those that have failed longest.
        if first and capacity and (dropped := await self._router.read(partition, "ZREMRANGEBYRANK", key, capacity, -1)):
            self._world.monitor.dropped(self.layout.name, dropped)

    async def _take_from(self, partition: int, now: int, limit: int) -> None:
        self._first_due[partition] = math.inf
        try:
            due, first = await self._router.run(
                partition, _TAKE, [self.keys[partition]], now, self.leased_until(), limit, replicated=False
            )
            if first:
                self.expect(partition, float(first[1]))
            for stored, due_ms in zip(due[::2], due[1::2], strict=True):
                self._accept(stored, now - float(due_ms))
        except Unavailable:
            pass  # The next poll finds the items again.
        finally:
            del self._taking[partition]
            self._sooner.set()

    def _accept(self, stored: bytes, late_ms: float) -> None:
        try:
            self._taken.append(self.layout.decode(stored))
        except (Unavailable, ValueError) as error:  # From a newer server, which will take it when the lease ends.
            self._world.monitor.failed(self.layout.name, error)
        else:
            self._world.monitor.lagged(self.layout.name, late_ms / 1000)

    def _now(self) -> int:
        """The last millisecond that has wholly passed, so that no item is taken before its time."""
        return epoch_ms(self._world.clock.now() - self.layout.delay) - 1
