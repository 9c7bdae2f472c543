"""The partitions that all keys are spread over. Their number and hash are part of the stored format."""

import zlib

PARTITIONS = range(64)


def partition_of(name: str) -> int:
    return zlib.crc32(name.encode()) % len(PARTITIONS)


def hash_tag(partition: int) -> str:
    """Keys with one tag share a cluster slot, so one script may touch them all."""
    return f"{{{partition}}}"
