"""An entry of a game's log: the format version, the head, then a commit as JSON or all commits packed with zlib."""

import zlib
from collections.abc import Sequence

import msgspec

from domain.ports.games import Commit, Head
from infra.redis.formats import FORMAT, require_known

_PACKED = b"zlib "

_encode = msgspec.json.Encoder().encode
_decode_commit = msgspec.json.Decoder(Commit).decode
_decode_commits = msgspec.json.Decoder(list[Commit]).decode


def plain(head: Head, commit: Commit) -> bytes:
    return b"%d %b %b" % (FORMAT, head.encode(), _encode(commit))


def packed(head: Head, commits: Sequence[Commit]) -> bytes:
    return b"%d %b %b%b" % (FORMAT, head.encode(), _PACKED, zlib.compress(_encode(commits), 9))


def head_of(entry: bytes) -> Head:
    version, head, _ = entry.split(b" ", 2)
    require_known(version)
    return Head(head.decode())


def commits_in(entry: bytes) -> list[Commit]:
    body = entry.split(b" ", 2)[2]
    if body.startswith(_PACKED):
        return _decode_commits(zlib.decompress(body.removeprefix(_PACKED)))
    return [_decode_commit(body)]
