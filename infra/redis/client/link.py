"""One connection to one node. Commands that arrive while a batch is out form the next batch, and share its fsync."""

import asyncio
from collections.abc import Callable
from typing import Any

import hiredis
from msgspec import Struct
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import RedisError

from infra.redis.client.replies import read_replies
from infra.redis.client.topology import FAILURES

REPLY_SECONDS = 2.0

_REPLICA_WAIT_MS = 1000

pack: Callable[[tuple[Any, ...]], bytes] = hiredis.pack_command


class NotReplicated(RedisError):
    """The primary has the write, and too few replicas have confirmed it."""


class _Call(Struct):
    packed: bytes
    replies: int
    replicated: bool
    outcome: asyncio.Future[Any]


class Link:
    def __init__(self, connection: AbstractConnection, min_replicas: int) -> None:
        self._connection = connection
        self._min_replicas = min_replicas
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Call] = []
        self._sender: asyncio.Task[None] | None = None

    def send(self, packed: bytes, replicated: bool, replies: int = 1) -> asyncio.Future[Any]:
        """The last reply to the packed commands."""
        outcome = self._loop.create_future()
        self._waiting.append(_Call(packed, replies, replicated, outcome))
        if self._sender is None:
            self._sender = self._loop.create_task(self._send_all())
        return outcome

    async def close(self) -> None:
        if self._sender:
            self._sender.cancel()
        await self._connection.disconnect(nowait=True)

    async def _send_all(self) -> None:
        batch: list[_Call] = []
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                async with asyncio.timeout(REPLY_SECONDS):
                    await self._exchange(batch)
        except Exception as error:
            await self._connection.disconnect(nowait=True)
            # Those still waiting would only wait as long again.
            batch, self._waiting = batch + self._waiting, []
            for call in batch:
                _settle(call, error if isinstance(error, FAILURES) else RedisError(repr(error)))
        finally:
            self._sender = None

    async def _exchange(self, batch: list[_Call]) -> None:
        connection = self._connection
        wait = self._min_replicas > 0 and any(call.replicated for call in batch)
        packed = [call.packed for call in batch]
        if wait:  # WAIT covers only the writes of its own connection.
            packed.append(pack(("WAIT", self._min_replicas, _REPLICA_WAIT_MS)))
        await connection.send_packed_command(b"".join(packed), check_health=False)
        expected, replies = sum([call.replies for call in batch]) + wait, list[Any]()
        while len(replies) < expected:
            replies += await read_replies(connection)
        shortfall = self._shortfall(replies[-1]) if wait else None
        position = -1
        for call in batch:
            position += call.replies
            reply = replies[position]
            _settle(call, shortfall if shortfall and call.replicated and not isinstance(reply, Exception) else reply)

    def _shortfall(self, replicas: int | Exception) -> NotReplicated | None:
        if isinstance(replicas, Exception):  # As from a primary that has just become a replica.
            return NotReplicated(str(replicas))
        if replicas < self._min_replicas:
            return NotReplicated(f"{replicas} of {self._min_replicas} replicas confirmed the write")
        return None


def _settle(call: _Call, reply: Any) -> None:
    if call.outcome.done():
        return
    if isinstance(reply, Exception):
        call.outcome.set_exception(reply)
    else:
        call.outcome.set_result(reply)
