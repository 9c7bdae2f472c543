"""The committed contracts are what the code generates, and say what they must."""

from pathlib import Path

import pytest

from api.contracts.files import FILES

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("path", FILES)
def test_a_generated_file_is_not_stale(path):
    is_current = (ROOT / path).read_text(encoding="utf-8") == FILES[path]()
    assert is_current, f"{path} is stale. Run `make contracts` and commit the result."
