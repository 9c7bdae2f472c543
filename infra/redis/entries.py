"""An entry of a game's log: the format version, the head, then a commit as JSON, or entries packed with zlib."""

import zlib
from collections.abc import Sequence

import msgspec

from domain.ports.games import Commit, Head
from infra.redis.formats import FORMAT, require_known

_PACKED = b"zlib "

_encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Commit).decode


def plain(head: Head, commit: Commit) -> bytes:
    return b"%d %b %b" % (FORMAT, head.encode(), _encode(commit))


def packed(head: Head, stored: Sequence[bytes]) -> bytes:
    lines = b"\n".join([*unpacked(stored[0]), *stored[1:]])  # Only the first can be packed already.
    return b"%d %b %b%b" % (FORMAT, head.encode(), _PACKED, zlib.compress(lines))


def unpacked(entry: bytes) -> list[bytes]:
    version, _, body = entry.split(b" ", 2)
    require_known(version)
    return zlib.decompress(body.removeprefix(_PACKED)).split(b"\n") if body.startswith(_PACKED) else [entry]


def head_of(entry: bytes) -> Head:
    version, head, _ = entry.split(b" ", 2)
    require_known(version)
    return Head(head.decode())


def commit_in(plain_entry: bytes) -> Commit:
    return _decode(plain_entry.split(b" ", 2)[2])
