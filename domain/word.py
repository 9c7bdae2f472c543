"""The base of every enum that people type."""

import re
from enum import StrEnum
from typing import Self


class Word(StrEnum):
    """Read in any letter case, with spaces or hyphens for underscores."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        if not isinstance(value, str):
            return None
        spelling = re.sub(r"[\s_-]+", "_", value.strip().lower())
        return next((word for word in cls if word == spelling), None)
