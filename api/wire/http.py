"""HTTP with a limit on headers, problems for what is not HTTP, and event streams that are written to directly."""

import asyncio
from contextlib import suppress

import msgspec
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from api.languages import catalogue_for
from api.problems import MEDIA_TYPE, problem_for
from api.wire import EXTENSION
from api.wire.outlet import RESTARTING, TOO_SLOW, limit_buffers
from api.wire.packet import Packet, chunk
from domain.refusals import Code, Refusal

MAX_HEAD_BYTES = 64 * 1024

_REQUEST_SECONDS = 30.0
_COMMENT = chunk(b":\n\n")


class Http(HttpToolsProtocol):
    _stream: "EventStream | None" = None
    _head_bytes: int | None = 0
    _request_timer: asyncio.TimerHandle | None = None
    _in_body = False
    _draining = False

    def event_stream(self) -> "EventStream":
        self._stream = EventStream(self.transport)
        if self._draining or self.transport.is_closing():
            self._stream.hang_up(RESTARTING)
        return self._stream

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_request()

    def data_received(self, data: bytes) -> None:
        """The parser would collect a head of any size, and wait for the rest of a request for ever."""
        in_head = self._head_bytes is not None
        super().data_received(data)
        if self._head_bytes is not None and self._is_between_requests():
            self._head_bytes += len(data) if in_head else 0
            if self._head_bytes > MAX_HEAD_BYTES:
                self.send_400_response(f"The request's line and headers are over {MAX_HEAD_BYTES} bytes.")
            self._await_request()
        elif self._in_body and not self.transport.is_closing():
            self._await_request()

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self.scope["extensions"] = {EXTENSION: {"connection": self}}
        self._head_bytes = 0

    def on_headers_complete(self) -> None:
        self._head_bytes = None
        self._in_body = True
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._in_body = False
        self._stop_awaiting_request()
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        if self.transport.is_closing():
            return
        body = msgspec.json.encode(problem_for(Refusal(Code.MALFORMED_REQUEST, msg), catalogue_for(None)))
        head = f"HTTP/1.1 400 Bad Request\r\ncontent-type: {MEDIA_TYPE}\r\ncontent-length: {len(body)}\r\n"
        self.transport.write(f"{head}connection: close\r\n\r\n".encode() + body)
        self.transport.close()

    def pause_writing(self) -> None:
        super().pause_writing()
        if self._stream:
            self._stream.hang_up(TOO_SLOW)

    def shutdown(self) -> None:
        self._draining = True
        super().shutdown()
        if self._stream:
            self._stream.hang_up(RESTARTING)

    def give_up(self) -> None:
        self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_awaiting_request()
        if self._stream:
            self._stream.end()

    def _is_between_requests(self) -> bool:
        return not self.transport.is_closing() and (self.cycle is None or self.cycle.response_complete)

    def _await_request(self) -> None:
        self._request_timer = self._request_timer or self.loop.call_later(_REQUEST_SECONDS, self.transport.close)

    def _stop_awaiting_request(self) -> None:
        if self._request_timer:
            self._request_timer.cancel()
            self._request_timer = None


class EventStream:
    """The body of a chunked response. It writes nothing until `deliver_backlog`, which must follow the headers."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.closed_with: int | None = None
        self._transport = transport
        self._live = False
        self._ended = asyncio.Event()

    def deliver(self, packet: Packet) -> None:
        self._write(packet.for_stream)

    def deliver_backlog(self, packet: Packet) -> None:
        if not (self._ended.is_set() or self._transport.is_closing()):
            self._live = True
            limit_buffers(self._transport, len(packet.for_stream))
            self.deliver(packet)

    def hang_up(self, code: int) -> None:
        if not self._ended.is_set():
            self.closed_with = code
            self.end()
            if code == TOO_SLOW or (code == RESTARTING and self._transport.get_write_buffer_size()):
                self._transport.abort()

    def end(self) -> None:
        self._live = False
        self._ended.set()

    async def keep_open(self, comment_seconds: float) -> None:
        while not self._ended.is_set():
            with suppress(TimeoutError):
                async with asyncio.timeout(comment_seconds):
                    await self._ended.wait()
            self._write(_COMMENT)

    def _write(self, data: bytes) -> None:
        if self._live and not self._transport.is_closing():
            self._transport.write(data)
