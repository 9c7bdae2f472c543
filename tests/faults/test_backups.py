"""Backing up a running server and restoring it, with the commands of the manual."""

import asyncio
import shutil
import subprocess

from tests.support.app import running_app
from tests.support.client import Player, Visitor, new_key, ok, play_out
from tests.support.processes import Server
from tests.support.redis_node import RedisNode
from tests.support.redis_server import redis_server_path


def redis_cli():
    program = redis_server_path()
    return program.with_name(program.name.replace("server", "cli"))


async def test_a_snapshot_of_a_running_server_is_restored_and_played_on(tmp_path):
    backup = tmp_path / "backup.rdb"
    with Server() as server:
        async with Visitor(server.url) as api:
            player = await api.new_player("Ada")
            game, key = await player.create(), new_key()
            rolled = await player.do("roll", game, key=key)
            subprocess.run([redis_cli(), "-s", server.data_dir / "redis/redis.sock", "--rdb", backup], check=True)
            await player.do("score", game, box="chance")

            assert await asyncio.to_thread(server.stop) == 0
            shutil.move(server.data_dir / "redis", tmp_path / "redis.before")
            (server.data_dir / "redis").mkdir()
            shutil.copy(backup, server.data_dir / "redis/dump.rdb")
            server.start()
            assert await api.game(game) == rolled == await player.do("roll", game, key=key)
            finished = await play_out(rolled, [player])

            server.kill()  # What was restored is now as durable as the rest.
            server.start()
            assert await api.game(game) == finished
            assert ok(await player.get("/v1/me"))["name"] == "Ada"


async def test_a_snapshot_is_restored_into_a_redis_of_ones_own(tmp_path):
    with RedisNode() as old, RedisNode() as new:
        async with running_app(old.url) as api:
            player = await api.new_player()
            game = await player.do("roll", await player.create())
            subprocess.run([redis_cli(), "-u", old.url, "--rdb", tmp_path / "backup.rdb"], check=True)
        with new.down():
            shutil.rmtree(new.folder / "appendonlydir")
            shutil.copy(tmp_path / "backup.rdb", new.folder / "appendonly.aof")
        async with running_app(new.url) as api:
            assert await api.game(game) == game
            await Player(api.url, player.id, player.token, api).do("score", game, box="chance")
