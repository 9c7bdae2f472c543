"""What load balancers and Prometheus ask."""

from typing import Literal

from msgspec import Struct

from api.caller import Access
from api.rest.call import Call
from api.rest.operation import operation
from domain.refusals import Code


class Health(Struct, frozen=True):
    """All is well."""

    status: Literal["ok"]


@operation("GET", "/healthz", Access.OPEN)
async def check_health(call: Call) -> Health:
    """Check that the process is alive."""
    return Health("ok")


@operation("GET", "/readyz", Access.OPEN, Code.UNAVAILABLE)
async def check_readiness(call: Call) -> Health:
    """Check that Redis takes writes."""
    await call.backend.probe_store()
    return Health("ok")


@operation("GET", "/metrics", Access.OPEN, media_type="text/plain; version=0.0.4; charset=utf-8")
async def get_metrics(call: Call) -> bytes:
    """Read the metrics of all this server's workers, for Prometheus."""
    return call.backend.metrics.render()
