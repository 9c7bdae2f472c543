"""Someone who watches one game to its end, through whichever server answers."""

import asyncio
from contextlib import suppress

import httpx
import websockets

# No timeout is among these: a server that hangs has failed.
DROPPED = (ConnectionError, httpx.NetworkError, httpx.RemoteProtocolError, websockets.WebSocketException)


class Spectator:
    """A restless one hangs up now and then, and comes back on a socket or a stream. A steady one never does."""

    def __init__(self, visitors, game, chance, restless):
        self.events = []
        self.resets = 0
        self._visitors = visitors
        self._game = game
        self._chance = chance
        self._restless = restless
        self._seq = 0
        self._over = False

    async def watch(self):
        while not self._over:
            visitor = self._chance.choice(self._visitors)
            with suppress(*DROPPED):
                await (self._stream if self._restless and self._chance.random() < 0.5 else self._listen)(visitor)
            await asyncio.sleep(0.1)

    async def _listen(self, visitor):
        socket = await visitor.connect(f"/v1/games/{self._game['id']}/ws?after={self._seq}")
        await self._follow(socket)
        socket.connection.transport.abort()

    async def _stream(self, visitor):
        stream = await visitor.stream(self._game, {"last-event-id": str(self._seq)})
        if stream.response.status_code != 503:
            assert stream.response.status_code == 200
            await self._follow(stream)
        await stream.response.aclose()

    async def _follow(self, frames):
        while not self._over:
            frame = await frames.next()
            if frame["type"] == "error":
                assert frame["status"] == 503, frame
                return
            self._take(frame)
            if self._restless and self._chance.random() < 0.04:
                return

    def _take(self, frame):
        if frame["type"] == "snapshot":
            self.resets += frame["game"]["seq"] != self._seq
            self._seq, self._over = frame["game"]["seq"], frame["game"]["status"] == "finished"
        else:
            assert frame["seq"] == self._seq + 1, f"a spectator got event {frame['seq']} after {self._seq}"
            self.events.append(frame)
            self._seq, self._over = frame["seq"], frame["type"] == "game_finished"
