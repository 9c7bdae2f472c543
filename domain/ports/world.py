"""Time, chance, and someone to tell how things go."""

from datetime import datetime
from typing import Protocol

from msgspec import Struct

from domain.ids import CODE_ALPHABET, ID_ALPHABET, ID_LENGTH, spell

_BYTES_PER_NAME = 24


class Clock(Protocol):
    def now(self) -> datetime: ...


class Entropy(Protocol):
    def take(self, count: int) -> bytes:
        """Bytes that nobody can predict."""


class Monitor(Protocol):
    def committed(self, command: str, seconds: float) -> None: ...

    def conflicted(self) -> None: ...

    def lagged(self, queue: str, seconds: float) -> None:
        """Work began this long after it was due."""

    def dropped(self, queue: str, count: int) -> None: ...

    def failed(self, work: str, error: Exception) -> None:
        """Background work failed, and will be tried again."""


class World(Struct, frozen=True):
    clock: Clock
    entropy: Entropy
    monitor: Monitor

    def new_id(self) -> str:
        return spell(self.entropy.take(_BYTES_PER_NAME), ID_ALPHABET, ID_LENGTH)

    def new_code(self, length: int) -> str:
        return spell(self.entropy.take(_BYTES_PER_NAME), CODE_ALPHABET, length)
