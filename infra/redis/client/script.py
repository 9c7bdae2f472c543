"""A Lua script, read from the package."""

import hashlib
from importlib.resources import files


class Script:
    def __init__(self, name: str) -> None:
        self.source = (files("infra.redis") / "scripts" / f"{name}.lua").read_bytes()
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()
