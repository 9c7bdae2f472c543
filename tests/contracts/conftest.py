"""A server for the contracts' tests."""

import pytest

from tests.support.app import running_app
from tests.support.coach import shared_cache_dir


@pytest.fixture
def cache_dir(tmp_path_factory):
    return shared_cache_dir(tmp_path_factory)


@pytest.fixture
async def api(empty_redis_url, clock, cache_dir):
    async with running_app(empty_redis_url, clock, cache_dir=cache_dir) as visitor:
        yield visitor
