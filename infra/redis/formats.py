"""Stored values: a format version, a space, then JSON, which may be compressed."""

from datetime import datetime, timedelta
from typing import Any, Generic, TypeVar

import msgspec

from domain.refusals import Unavailable
from infra.redis.compression import compress, decompress

FORMAT = 1

Value = TypeVar("Value")

_VERSION = b"%d" % FORMAT
_encode = msgspec.json.Encoder().encode


class NewerFormat(Unavailable):
    """In a rolling upgrade another server can answer, so this is a 503."""

    def __init__(self, version: bytes) -> None:
        super().__init__(
            f"This data is in stored format {version[:20].decode(errors='replace')}, "
            f"and this server reads up to {FORMAT}. Upgrade the server."
        )


def require_known(version: bytes) -> None:
    if version != _VERSION:
        raise NewerFormat(version)


class Codec(Generic[Value]):
    def __init__(self, kind: Any, *, compressed: bool = False) -> None:
        self._compressed = compressed
        self._decode = msgspec.json.Decoder(kind).decode

    def encode(self, value: Value) -> bytes:
        body = _encode(value)
        return b"%b %b" % (_VERSION, compress(body) if self._compressed else body)

    def decode(self, stored: bytes) -> Value:
        version, _, body = stored.partition(b" ")
        require_known(version)
        value: Value = self._decode(decompress(body) if self._compressed else body)
        return value


def epoch_ms(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


def length_ms(span: timedelta) -> int:
    return int(span.total_seconds() * 1000)
