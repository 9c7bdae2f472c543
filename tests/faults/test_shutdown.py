"""SIGTERM answers what is in flight, tells sockets to come back, and waits for no one."""

import asyncio
import os
import signal

import pytest

from tests.faults.readers import flood, raw_request, stalled_socket, stalled_stream
from tests.faults.servers import running_servers
from tests.support.client import Visitor, eventually, new_key, ok, refusal
from tests.support.redis_node import RedisNode
from tests.support.redis_proxy import RedisProxy

# The promise is 5 s, which tests/benchmarks/faults.py measures. This only tells an exit from a hang.
GENEROUS_SECONDS = 10


async def test_commands_in_flight_are_answered_though_some_readers_have_stalled():
    with RedisNode() as node:
        async with RedisProxy(node) as proxy, running_servers(proxy.url) as [server], Visitor(server.url) as api:
            player = await api.new_player()
            game = await player.do("roll", await player.create())
            sender = await player.watch(game)
            with stalled_socket(api.url, game), stalled_stream(api.url, game):
                await sender.next("presence", where=lambda frame: frame["spectators"] == 2)
                await flood(sender, 3000)  # More than the kernel holds, and too little to be dropped for.
                other = await player.create()
                watcher, stream, feed = (
                    await api.watch(other),
                    await api.stream(other),
                    await player.connect("/v1/me/ws"),
                )
                await feed.next("overview")

                proxy.passing.clear()
                posting = asyncio.create_task(player.send("roll", other))
                await eventually(lambda: proxy.held, "a commit to be in flight")
                await sender.send("roll", id=new_key())
                await sender.send("score", id=new_key(), box="chance")
                await (await sender.connection.ping())
                os.kill(server.pid, signal.SIGTERM)
                assert await feed.close_code() == 1012
                proxy.passing.set()

                assert ok(await posting)["turn"]["rolls_left"] == 2
                assert [(await sender.next("ack", "error"))["type"] for _ in range(2)] == ["ack", "ack"]
                assert sender.events[-1]["type"] == "turn_started"
                assert [await sender.close_code(), await watcher.close_code()] == [1012, 1012]
                with pytest.raises(StopAsyncIteration):
                    await stream.next("no such frame")
                assert await asyncio.to_thread(server.wait, GENEROUS_SECONDS) == 0


async def test_neither_a_frozen_redis_nor_half_a_request_spoils_the_exit():
    with RedisNode() as node:
        async with running_servers(node.url) as [server], Visitor(server.url) as api:
            player = await api.new_player()
            game = await player.create()
            sender = await player.watch(game)
            half = "POST /v1/players HTTP/1.1\r\nHost: test\r\nContent-Length: 20\r\n\r\n{"
            with raw_request(api.url, half), node.frozen():
                posting = asyncio.create_task(player.send("roll", game))
                for _ in range(5):  # Each would wait its own two seconds.
                    await sender.send("roll", id=new_key())
                await (await sender.connection.ping())
                assert refusal(await posting) == (503, "unavailable")
                os.kill(server.pid, signal.SIGTERM)
                assert await sender.close_code() == 1012
                assert await asyncio.to_thread(server.wait, GENEROUS_SECONDS) == 0
