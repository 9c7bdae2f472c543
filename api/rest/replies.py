"""Responses, as the ASGI applications that Litestar runs."""

import hashlib
from collections.abc import Awaitable, Callable

from litestar.types import Receive, Scope, Send

JSON = "application/json"

_NEVER_STORE = (b"cache-control", b"no-store")
_REVALIDATE = [(b"cache-control", b"private, no-cache"), (b"vary", b"Authorization")]


class Reply:
    __slots__ = ("_body", "_headers", "_status")

    def __init__(
        self, status: int, body: bytes, media_type: str | None, headers: list[tuple[bytes, bytes]] | None = None
    ) -> None:
        self._status = status
        self._body = body
        self._headers = headers or [_NEVER_STORE]
        if media_type:
            self._headers += (b"content-type", media_type.encode()), (b"content-length", b"%d" % len(body))

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await send({"type": "http.response.start", "status": self._status, "headers": self._headers})
        await send({"type": "http.response.body", "body": self._body, "more_body": False})


class Stream:
    """A response that its handler writes itself."""

    def __init__(self, write: Callable[[Send], Awaitable[None]]) -> None:
        self._write = write

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._write(send)


def unless_unchanged(body: bytes, if_none_match: str | None) -> Reply:
    """The tag is a digest of the body, so it also changes with a name, the viewer, or a failover."""
    etag = f'"{hashlib.blake2b(body, digest_size=12).hexdigest()}"'
    headers = [(b"etag", etag.encode()), *_REVALIDATE]
    return Reply(304, b"", None, headers) if has_tag(if_none_match, etag) else Reply(200, body, JSON, headers)


def has_tag(if_none_match: str | None, etag: str) -> bool:
    # A proxy that compresses makes the tag weak.
    return bool({etag, "*"} & {tag.strip().removeprefix("W/") for tag in (if_none_match or "").split(",")})
