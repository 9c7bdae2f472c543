"""What every request passes through before it is routed: its id, CORS, and one line in the log."""

import asyncio
import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, cast

import structlog
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from api import wire
from api.caller import header
from api.logs import request_id
from api.metrics import Metrics

Headers = list[tuple[bytes, bytes]]

_REQUEST_ID = re.compile(r"[A-Za-z0-9_-]{8,64}")
_HEADER_NAMES = re.compile(r"[A-Za-z0-9_, -]{1,1000}")
_PROBES = ("/healthz", "/readyz", "/metrics")
_EXPOSED = (b"access-control-expose-headers", b"Date, ETag, Retry-After, X-Request-Id")
_ANY_ORIGIN = [(b"access-control-allow-origin", b"*"), _EXPOSED]

_log = structlog.get_logger()


class Gate:
    """Around the whole app, because Litestar's middleware never sees a request that matches no route."""

    def __init__(self, app: ASGIApp, origins: Sequence[str] | None, metrics: Metrics) -> None:
        self._app = app
        self._origins = origins
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        offered = header(scope, b"x-request-id")
        own_id = offered if offered and _REQUEST_ID.fullmatch(offered) else os.urandom(8).hex()
        request_id.set(own_id)
        # Only a shutdown that has run out of time cancels a request, and it logs that once for all of them.
        with suppress(asyncio.CancelledError):
            if scope["type"] == ScopeType.HTTP:
                await self._serve_request(scope, receive, send, own_id)
            else:
                await self._serve_socket(scope, receive, send)

    async def _serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.perf_counter()
        await self._app(scope, receive, send)
        extensions: Any = scope["extensions"]
        code, took = extensions[wire.EXTENSION]["outlet"].closed_with, round(time.perf_counter() - began, 1)
        _log.info("socket", route=scope.get("path_template") or "other", closed_with=code, seconds=took)

    async def _serve_request(self, scope: Any, receive: Receive, send: Send, own_id: str) -> None:
        method, began = str(scope["method"]), time.perf_counter()
        added = [(b"x-request-id", own_id.encode()), *self._cors(scope)]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *added]
                self._note(scope, method, message["status"], began)
            await send(message)

        if method == "OPTIONS" and header(scope, b"access-control-request-method"):
            await _allow(scope, send_with_headers)
            return
        if method == "HEAD":  # The server leaves the body out, going by its own copy of the scope.
            scope = cast(Scope, {**scope, "method": "GET", "head_only": True})
        await self._app(scope, receive, send_with_headers)

    def _cors(self, scope: Scope) -> Headers:
        if self._origins is None:
            return _ANY_ORIGIN
        origin = header(scope, b"origin")
        allowed = (
            [(b"access-control-allow-origin", origin.encode()), _EXPOSED] if origin in self._origins and origin else []
        )
        return [(b"vary", b"Origin"), *allowed]

    def _note(self, scope: Scope, method: str, status: int, began: float) -> None:
        # The route's template and not its path, which may hold an invite code.
        route = scope.get("path_template") or "other"
        self._metrics.answered(route, status)
        if route not in _PROBES or status >= 400:
            game = scope.get("path_params", {}).get("game_id") if status < 400 else None
            took = round(1000 * (time.perf_counter() - began), 1)
            _log.info("request", method=method, route=route, status=status, ms=took, game=game)


async def _allow(scope: Scope, send: Send) -> None:
    asked = header(scope, b"access-control-request-headers") or ""
    headers = [
        (b"access-control-allow-methods", b"GET, POST, PUT, PATCH, DELETE"),
        (b"access-control-allow-headers", asked.encode() if _HEADER_NAMES.fullmatch(asked) else b"Authorization, *"),
        (b"access-control-max-age", b"86400"),
    ]
    await send({"type": "http.response.start", "status": 204, "headers": headers})
    await send({"type": "http.response.body", "body": b"", "more_body": False})
