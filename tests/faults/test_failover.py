"""What players and watchers see when a primary changes under them."""

import asyncio

import msgspec
import pytest

from domain.game.record import Record, check
from tests.support.app import running_app
from tests.support.client import eventually, new_key, ok, on_turn, play_out, refusal, seated
from tests.support.redis_node import HOST, RedisNode, spare_port
from tests.support.redis_sentinel import sentinel_group


async def test_without_a_required_replica_a_failover_takes_moves_back_and_says_so():
    with sentinel_group() as group:
        async with (
            running_app(group.url, heartbeat_seconds=300) as api,
            running_app(group.url, heartbeat_seconds=300) as other,
        ):
            players = await api.new_players(2)
            game = await seated(players)
            player = on_turn(game, players)
            watchers = [await api.watch(game), await other.watch(game), await other.stream(game)]
            await watchers[-1].next("snapshot")
            group.primary.ask("SET", "all before this", "is replicated")
            assert group.primary.ask("WAIT", 2, 20_000) == 2

            group.stop_replication()
            rolled = await player.do("roll", game, key=(key := new_key()))
            await player.do("score", game, box="chance")
            for watcher in watchers:
                await watcher.next("turn_started")
            await asyncio.to_thread(group.fail_over)

            for watcher in watchers:
                assert (await watcher.next())["game"] == await api.game(game) == game
            again = await player.do("roll", game, key=key)
            assert again == rolled, "a failover is no way to get other dice"
            game = await play_out(again, players)

            record = await other.get(f"/v1/games/{game['id']}/record")
            check(msgspec.json.decode(record.content, type=Record))
            since = ok(record)["events"][rolled["seq"] - 1 :]
            for watcher in watchers:
                await watcher.next("game_finished")
                assert watcher.events[3:] == since


async def test_a_primary_that_became_a_replica_gives_503_and_never_500():
    with RedisNode() as node, RedisNode({"replicaof": f"{HOST} {node.port}"}):
        async with running_app(node.url, min_replicas=1) as api:

            async def is_ready():
                return (await api.get("/readyz")).is_success

            await eventually(is_ready)
            node.ask("REPLICAOF", HOST, spare_port())
            for response in await asyncio.gather(*(api.post("/v1/players") for _ in range(40))):
                assert refusal(response) == (503, "unavailable")
            node.ask("REPLICAOF", "NO", "ONE")
            await eventually(is_ready)


@pytest.fixture
def lone_primary():
    with RedisNode() as node:
        yield node


async def test_a_read_does_not_queue_behind_a_write_that_waits_for_a_replica(lone_primary):
    async with running_app(lone_primary.url) as before:
        game = await (await before.new_player()).create()
    async with running_app(lone_primary.url, min_replicas=1) as api:

        def is_waiting():
            return lone_primary.info()["blocked_clients"] == "1"

        async def read_during_a_wait():
            writing = asyncio.create_task(api.post("/v1/players"))
            await eventually(lambda: is_waiting() or writing.done())
            await api.game(game)
            overtook = is_waiting()
            assert refusal(await writing) == (503, "unavailable")
            return overtook

        await eventually(read_during_a_wait, "a read to overtake a write", timeout=8)


async def test_a_move_that_no_replica_has_is_not_confirmed_by_asking_again(lone_primary):
    async with running_app(lone_primary.url) as before, running_app(lone_primary.url, min_replicas=1) as api:
        player = await before.new_player()
        game, key = await player.create(), new_key()
        player = player.at(api.url)
        for _ in range(2):
            assert refusal(await player.send("roll", game, key=key)) == (503, "unavailable")
        with RedisNode({"replicaof": f"{HOST} {lone_primary.port}"}):
            await eventually(lambda: b"state=online" in lone_primary.ask("INFO", "replication"))
            assert (await player.do("roll", game, key=key))["turn"]["rolls_left"] == 2
