"""Sharded subscriptions that follow their partitions from node to node, and say whenever they begin anew."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import structlog
from redis.asyncio.connection import AbstractConnection

from infra.redis.client.link import REPLY_SECONDS, pack
from infra.redis.client.replies import read_replies
from infra.redis.client.target import Address, Target
from infra.redis.client.topology import FAILURES, Topology

_REPAIR_SECONDS = 0.25
_PING_AFTER_SECONDS = 3.0
_DEAD_AFTER_SECONDS = 7.0

_log = structlog.get_logger()


class Subscription(NamedTuple):
    partition: int
    on_message: Callable[[bytes], None]
    on_subscribed: Callable[[], None]


class Subscriber:
    """Messages that start with `own_prefix` are this worker's own, and are dropped unread."""

    def __init__(self, target: Target, topology: Topology, own_prefix: bytes) -> None:
        self._own_prefix = own_prefix
        self._target = target
        self._topology = topology
        self._nodes: dict[Address, _Node] = {}

    def subscribe(self, channel: bytes, subscription: Subscription) -> None:
        address = self._topology.primaries[subscription.partition]
        if address not in self._nodes:
            self._nodes[address] = _Node(self._target.connection(address), self._own_prefix)
        self._nodes[address].subscribe(channel, subscription)

    def unsubscribe(self, channel: bytes) -> None:
        for node in self._nodes.values():
            node.unsubscribe(channel)

    async def keep_connected(self) -> None:
        try:
            while True:
                await asyncio.sleep(_REPAIR_SECONDS)
                for address, node in list(self._nodes.items()):
                    moved = any(self._topology.primaries[partition] != address for partition in node.partitions)
                    if moved or not node.check():
                        self._replace(address)
        finally:
            for node in self._nodes.values():
                node.close()

    def _replace(self, address: Address) -> None:
        node = self._nodes.pop(address)
        node.close()
        self._topology.suspect()
        for channel, subscription in node.subscriptions.items():
            self.subscribe(channel, subscription)


class _Node:
    """One connection, which is never mended. After any failure its subscriptions go to a new one."""

    def __init__(self, connection: AbstractConnection, own_prefix: bytes) -> None:
        self._own_prefix = own_prefix
        self.subscriptions: dict[bytes, Subscription] = {}
        self.partitions: set[int] = set()
        self._connection = connection
        self._leaving: Counter[bytes] = Counter()
        self._unsent: list[bytes] = []
        self._has_unsent = asyncio.Event()
        self._heard_at = time.monotonic()
        self._task = asyncio.create_task(self._run())

    def subscribe(self, channel: bytes, subscription: Subscription) -> None:
        self.subscriptions[channel] = subscription
        self.partitions.add(subscription.partition)
        self._send("SSUBSCRIBE", channel)

    def unsubscribe(self, channel: bytes) -> None:
        if self.subscriptions.pop(channel, None):
            self._leaving[channel] += 1
            self._send("SUNSUBSCRIBE", channel)

    def check(self) -> bool:
        """Whether the connection lives. A dead peer sends nothing, so silence is tested with a ping."""
        silence = time.monotonic() - self._heard_at
        if silence > _PING_AFTER_SECONDS:
            self._send("PING")
        return not self._task.done() and silence < _DEAD_AFTER_SECONDS

    def close(self) -> None:
        self._task.cancel()

    def _send(self, *command: str | bytes) -> None:
        self._unsent.append(pack(command))
        self._has_unsent.set()

    async def _run(self) -> None:
        try:
            with suppress(ExceptionGroup, *FAILURES):
                async with asyncio.timeout(REPLY_SECONDS):
                    await self._connection.connect()  # type: ignore[no-untyped-call]
                async with asyncio.TaskGroup() as both:
                    both.create_task(self._write())
                    both.create_task(self._read())
        finally:
            await self._connection.disconnect(nowait=True)

    async def _write(self) -> None:
        while await self._has_unsent.wait():
            self._has_unsent.clear()
            packed, self._unsent = b"".join(self._unsent), []
            if not self._connection.is_connected:  # redis-py would reconnect in silence, without the subscriptions.
                raise ConnectionResetError
            await self._connection.send_packed_command(packed, check_health=False)

    async def _read(self) -> None:
        while True:
            for reply in await read_replies(self._connection):
                if isinstance(reply, list):
                    if reply[0] != b"smessage" or not reply[2].startswith(self._own_prefix):
                        self._dispatch(*reply)
                elif isinstance(reply, Exception):
                    raise reply
            self._heard_at = time.monotonic()

    def _dispatch(self, kind: bytes, channel: bytes, message: bytes = b"") -> None:
        if kind == b"sunsubscribe":
            self._left(channel)
        elif subscription := self.subscriptions.get(channel):
            try:
                subscription.on_message(message) if kind == b"smessage" else subscription.on_subscribed()
            except Exception:
                _log.exception("listener_failed")

    def _left(self, channel: bytes) -> None:
        if channel not in self._leaving:  # Not at our request, so its slot has moved.
            raise ConnectionResetError
        self._leaving[channel] -= 1
        if not self._leaving[channel]:
            del self._leaving[channel]
