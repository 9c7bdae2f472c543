"""Frames encoded once, however many read them."""

import struct
from collections.abc import Sequence

import msgspec

_FINAL_TEXT = 0x81

_encode = msgspec.json.Encoder().encode
_short_header = struct.Struct("!BB").pack
_medium_header = struct.Struct("!BBH").pack
_long_header = struct.Struct("!BBQ").pack


class Packet:
    __slots__ = ("_for_stream", "_frames", "for_socket")

    def __init__(self, frames: Sequence[msgspec.Struct]) -> None:
        self._frames = frames
        self._for_stream: bytes | None = None
        self.for_socket = b"".join([_text_frame(_encode(frame)) for frame in frames])

    @property
    def for_stream(self) -> bytes:
        if self._for_stream is None:
            self._for_stream = chunk(b"".join(map(_server_sent_event, self._frames)))
        return self._for_stream


def chunk(data: bytes) -> bytes:
    return b"%x\r\n%b\r\n" % (len(data), data)


def _text_frame(payload: bytes) -> bytes:
    size = len(payload)
    if size < 126:
        return _short_header(_FINAL_TEXT, size) + payload
    return (_medium_header(_FINAL_TEXT, 126, size) if size < 2**16 else _long_header(_FINAL_TEXT, 127, size)) + payload


def _server_sent_event(frame: msgspec.Struct) -> bytes:
    seq = getattr(getattr(frame, "game", frame), "seq", None)
    return b"%bdata: %b\n\n" % (b"id: %d\n" % seq if seq else b"", _encode(frame))
