"""Twenty tables at play through two servers, while a test breaks things around them."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager

from tests.faults.servers import running_servers
from tests.faults.table import Table
from tests.support.client import Visitor, eventually

TABLES = 20


class Storm:
    """Counts the `moves` answered, the requests `refused` with a 503, and those `dropped` with no answer."""

    def __init__(self, servers):
        self.servers = servers
        self.moves = self.refused = self.dropped = 0
        self.is_raging = self.has_passed = False
        self.tables = []

    @property
    def games_in_play(self):
        return [table.game for table in self.tables if table.game and table.game["turn"]]

    async def play_on(self, moves=40):
        """Shows that play has recovered from one fault, and is in full swing for the next."""
        goal = self.moves + moves
        await eventually(lambda: self.moves >= goal and len(self.games_in_play) > TABLES / 2, "play to go on", 40)

    async def until_felt(self, counter):
        before = getattr(self, counter)
        await eventually(lambda: getattr(self, counter) > before, f"a request to be {counter}")

    async def kill_a_server(self):
        await asyncio.to_thread(self.servers[1].kill)
        await self.until_felt("dropped")
        await asyncio.to_thread(self.servers[1].start)
        await self.play_on()

    async def kill_and_restart(self, node):
        node.kill()
        await self.until_felt("refused")
        await asyncio.to_thread(node.start)
        await self.play_on()

    async def drop_subscriptions(self, node):
        await eventually(lambda: node.ask("CLIENT", "KILL", "TYPE", "pubsub"), "a subscription to drop")
        await self.play_on()

    async def flush_scripts(self, node):
        missed = node.errors("NOSCRIPT")
        node.ask("SCRIPT", "FLUSH")
        await eventually(lambda: node.errors("NOSCRIPT") > missed, "a script to be missed")
        await self.play_on()


@asynccontextmanager
async def raging(*redis_urls, exact=True, **env):
    """After the block the games are played out, and everything that anyone was told is held against the logs."""
    # With no heartbeat to speak of, a spectator has to be caught up by the recovery itself.
    async with running_servers(*redis_urls, HEARTBEAT_SECONDS=300, **env) as servers, AsyncExitStack() as stack:
        storm = Storm(servers)
        for seed in range(1, TABLES + 1):  # Each has its own connections, since a large pool slows httpx down.
            visitors = [await stack.enter_async_context(Visitor(server.url)) for server in servers]
            storm.tables.append(Table(storm, visitors, seed))
        async with asyncio.timeout(150), asyncio.TaskGroup() as playing:
            for table in storm.tables:  # One after another, so that games also end and begin among the faults.
                playing.create_task(table.play())
                await eventually(lambda goal=storm.moves + 14: storm.moves >= goal, "the first moves")
            await eventually(lambda: all(table.game for table in storm.tables), "every table to begin")
            storm.is_raging = True
            await storm.play_on()
            yield storm
            storm.is_raging, storm.has_passed = False, True
        for table in storm.tables:
            await table.audit(exact)
            await eventually(table.is_counted, "the results to be counted")
        print(f"{storm.moves} moves answered, {storm.refused} requests refused and {storm.dropped} dropped")
