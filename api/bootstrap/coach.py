"""Puts the coach together."""

import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager

from api.settings import Settings
from domain.services.coaching import Coach
from infra.coach.analyst import ProcessAnalyst


@contextmanager
def open_coach(settings: Settings) -> Iterator[Coach]:
    """Starts nothing until the first question. Leaving ends the coach's processes, even in the middle of a build."""
    with closing(ProcessAnalyst(settings.cache_dir / "tables")) as analyst:
        yield Coach(analyst, whim=lambda: secrets.randbits(63))
