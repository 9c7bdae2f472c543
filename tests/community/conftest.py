"""A second server, a webhook receiver, and a way to cut into a use case."""

import pytest

from infra.redis.client.router import Router
from tests.community.interruptions import interruptible
from tests.community.receiver import Receiver
from tests.support.app import running_app
from tests.support.client import PATIENCE


@pytest.fixture
async def other(api, empty_redis_url, clock):
    """A visitor of a second server, beside `api`."""
    async with running_app(empty_redis_url, clock) as visitor:
        yield visitor


@pytest.fixture
async def receiver():
    async with Receiver() as listening:
        yield listening


@pytest.fixture(autouse=True)
def _interruptible_store(monkeypatch):
    monkeypatch.setattr(Router, "_call", interruptible(Router._call))


@pytest.fixture(autouse=True)
def _patient_jobs(monkeypatch):
    """So that even on a busy machine a command's effects show as soon as it is answered."""
    monkeypatch.setattr("domain.services.outbox._INLINE_SECONDS", PATIENCE)
