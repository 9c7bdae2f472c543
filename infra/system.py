"""The operating system's clock and entropy."""

import os
from datetime import UTC, datetime


class SystemClock:
    def now(self) -> datetime:
        return datetime.now(UTC)


class SystemEntropy:
    def take(self, count: int) -> bytes:
        return os.urandom(count)
