"""This worker's rooms, and the heartbeat that finds whatever a lost hint has hidden."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import TypeVar

from api.backend import Backend
from api.live.connections import Connections
from api.live.feed import Feeds
from api.live.room import Room
from api.tasks import running
from domain.ids import GameId, PlayerId
from domain.ports.channels import EVERYONE
from domain.services.reading import require_visible

Item = TypeVar("Item")

_SLICES_PER_SECOND = 10
_FAREWELL_SECONDS = 0.2


class Hub:
    def __init__(self, backend: Backend) -> None:
        self.backend = backend
        self.connections = Connections(backend)
        self.feeds = Feeds(backend, self.room)
        self._rooms: dict[GameId, Room] = {}
        self._farewells: set[asyncio.Task[None]] = set()

    async def room(self, game_id: GameId, viewer: PlayerId | None) -> Room:
        """The room, up to date. Attach to it or follow it before the next `await`, or it may close."""
        while True:
            copy = await self.backend.copies.require(game_id)
            require_visible(copy.game, viewer)
            room = self._rooms.get(game_id)
            if room is None:
                room = self._rooms[game_id] = Room(copy, self.backend, self._closed)
            if not room.lane:
                return room
            await room.lane.cleared()

    async def beat(self) -> None:
        period = self.backend.settings.heartbeat_seconds
        while True:
            await asyncio.gather(
                _spread(period, list(self._rooms.values()), Room.heartbeat),
                _spread(period, self.connections.players, self.connections.recheck),
            )

    async def say_farewell(self) -> None:
        if self._farewells:
            await asyncio.wait(self._farewells, timeout=_FAREWELL_SECONDS)

    def _closed(self, room: Room) -> None:
        del self._rooms[room.game.id]
        farewell = room.presence.close()
        self._farewells.add(farewell)
        farewell.add_done_callback(self._farewells.discard)


@asynccontextmanager
async def open_hub(backend: Backend) -> AsyncIterator[Hub]:
    hub = Hub(backend)
    backend.account_changes.listen(EVERYONE, hub.connections)
    async with running(hub.beat()):
        yield hub
    await hub.say_farewell()


async def _spread(seconds: float, items: Sequence[Item], visit: Callable[[Item], None]) -> None:
    """A few at a time, so that thousands of rooms never hold up a move."""
    slices = max(1, min(len(items), int(seconds * _SLICES_PER_SECOND)))
    for first in range(slices):
        await asyncio.sleep(seconds / slices)
        for item in items[first::slices]:
            visit(item)
