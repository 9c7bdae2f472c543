"""The whole server inside the test's own process, on a real socket and a real Redis, with a clock that can jump."""

import asyncio
import socket
from contextlib import asynccontextmanager
from datetime import UTC, datetime, timedelta

from api.bootstrap.backend import open_backend
from api.server import open_server
from api.settings import Settings
from tests.support.client import Visitor, eventually


class JumpingClock:
    def __init__(self):
        self._ahead = timedelta()

    def now(self):
        return datetime.now(UTC) + self._ahead

    def jump(self, **span):
        self._ahead += timedelta(**span)


@asynccontextmanager
async def running_app(redis_url, clock=None, **settings):
    """Yields a `Visitor`, whose `backend` has the server's services."""
    settings = Settings(**{"redis_url": redis_url, "rate_limits": False, "bot_delay_ms": 0} | settings)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        # uvloop sets this by itself. Without it, every answer waits 40 ms for a delayed ACK.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        async with open_backend(settings, clock) as backend, open_server(backend) as server:
            url = f"http://127.0.0.1:{listener.getsockname()[1]}"
            serving = asyncio.create_task(server.serve([listener]))
            try:
                await eventually(lambda: server.started or serving.done(), "the server to start")
                async with Visitor(url) as visitor:
                    visitor.backend = backend
                    yield visitor
            finally:
                server.should_exit = True
                await serving
