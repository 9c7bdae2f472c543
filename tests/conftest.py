"""Fixtures that every kind of test shares."""

import pytest

from tests.support.redis_server import temporary_redis


@pytest.fixture(scope="session")
def redis_url():
    """A real Redis. Each pytest worker has its own, which all of that worker's tests share."""
    with temporary_redis() as url:
        yield url
