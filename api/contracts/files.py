"""The generated files that the repository keeps. `python -m api.contracts.files` writes them."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path

from api.contracts import asyncapi, manual, openapi
from api.contracts.schemas import Json


def as_text(document: Json) -> str:
    return json.dumps(document, indent=2, ensure_ascii=False) + "\n"


FILES: Mapping[str, Callable[[], str]] = {
    "openapi/openapi.json": lambda: as_text(openapi.document()),
    "openapi/asyncapi.json": lambda: as_text(asyncapi.document()),
    "docs/errors.md": manual.errors,
    "docs/live.md": manual.live,
}

if __name__ == "__main__":
    for path, generate in FILES.items():
        Path(path).write_text(generate(), encoding="utf-8")
