"""Serves the contracts and the reference. They are built at the first request, which most workers never get."""

import asyncio
import hashlib
from functools import cache
from importlib import import_module
from pathlib import PurePosixPath
from threading import Lock
from typing import Any

from litestar import Request, get
from litestar.exceptions import NotFoundException
from litestar.types import ASGIApp

from api.caller import header
from api.rest.replies import JSON, Reply, has_tag

_MEDIA_TYPES = {
    "": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": JSON,
}
# Swagger UI sets styles inline, and has its icons as data URLs.
_CONTENT_SECURITY_POLICY = (
    b"default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; "
    b"frame-ancestors 'none'"
)
_HEADERS = (
    (b"cache-control", b"no-cache"),
    (b"content-security-policy", _CONTENT_SECURITY_POLICY),
    (b"x-content-type-options", b"nosniff"),
)

_building = Lock()


@cache
def _built() -> dict[str, tuple[bytes, str]]:
    files: dict[str, bytes] = import_module("api.contracts.site").build()
    return {path: (body, f'"{hashlib.blake2b(body, digest_size=12).hexdigest()}"') for path, body in files.items()}


def _find(path: str) -> tuple[bytes, str] | None:
    with _building:
        return _built().get(path)


@get(["/openapi.json", "/asyncapi.json", "/docs", "/docs/{name:str}"])
async def reference(request: Request[Any, Any, Any]) -> ASGIApp:
    path = request.scope["path"]
    found = await asyncio.to_thread(_find, path)
    if found is None:
        raise NotFoundException
    body, etag = found
    headers = [(b"etag", etag.encode()), *_HEADERS]
    if has_tag(header(request.scope, b"if-none-match"), etag):
        return Reply(304, b"", None, headers)
    return Reply(200, body, _MEDIA_TYPES[PurePosixPath(path).suffix], headers)
