"""Real servers for async tests, started side by side, whose logs must show no fault of their own."""

import asyncio
import json
from contextlib import ExitStack, asynccontextmanager

from prometheus_client.parser import text_string_to_metric_families

from tests.support.processes import Server


@asynccontextmanager
async def running_servers(*redis_urls, faults_expected=False, **settings):
    """One for each URL. A setting is named as its variable is, less `YAHTZEE_`."""
    env = {f"YAHTZEE_{name}": value for name, value in ({"RATE_LIMITS": "off"} | settings).items()}
    with ExitStack() as stack:
        servers = [Server(redis_url=url, env=env) for url in redis_urls]
        for server in servers:
            stack.callback(server.close)
        await asyncio.gather(*(asyncio.to_thread(server.start) for server in servers))
        try:
            yield servers
        finally:
            faults = [entry for server in servers for entry in log_entries(server) if entry["level"] == "error"]
            assert faults_expected or not faults, "\n".join(f"{f['event']}: {f.get('exception')}" for f in faults[:3])
        assert faults_expected or not any("Traceback" in server.log for server in servers)


def log_entries(server):
    return [json.loads(line) for line in server.log.splitlines(keepends=True) if line[0] == "{" and line[-1] == "\n"]


async def metric(visitor, name, **labels):
    """The sum of the samples that have these labels."""
    families = text_string_to_metric_families((await visitor.get("/metrics", {"connection": "close"})).text)
    samples = [sample for family in families for sample in family.samples if sample.name == name]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())
