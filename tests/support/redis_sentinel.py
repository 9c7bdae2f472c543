"""A primary, two replicas and three sentinels, which fail over only when a test says so."""

from contextlib import ExitStack, contextmanager

from tests.support.processes import wait_until
from tests.support.redis_node import HOST, RedisNode

SERVICE = "games"

# A busy machine must not look like a dead primary, or like a clock that jumped.
_NEVER_MS = 600_000
_TIMING = ("tilt-trigger", _NEVER_MS, "publish-period", 200, "info-period", 500)


class SentinelGroup:
    def __init__(self, nodes, sentinels):
        self.nodes = nodes
        self.sentinels = sentinels
        self.addresses = ",".join(sentinel.address for sentinel in sentinels)
        self.url = f"redis+sentinel://{self.addresses}/{SERVICE}"

    @property
    def primary(self):
        _, port = self.sentinels[-1].ask("SENTINEL", "GET-MASTER-ADDR-BY-NAME", SERVICE)
        return next(node for node in self.nodes if node.port == int(port))

    @property
    def replicas(self):
        primary = self.primary
        return [node for node in self.nodes if node is not primary]

    def is_ready(self):
        views = [sentinel.info("INFO", "sentinel")["master0"] for sentinel in self.sentinels]
        return all("slaves=2,sentinels=3" in view for view in views)

    def stop_replication(self):
        """From now on, what the primary takes is its alone."""
        self._let_replicas_in(False)
        assert self.primary.ask("CLIENT", "KILL", "TYPE", "replica") == 2

    def resume_replication(self):
        self._let_replicas_in(True)

    def fail_over(self):
        """Kill the primary, and wait until the sentinels have promoted a replica."""
        old, leader = self.primary, self.sentinels[-1]
        old.kill()
        self.resume_replication()
        # Only one sentinel loses patience, so the vote is never split.
        leader.ask("SENTINEL", "SET", SERVICE, "down-after-milliseconds", 2000, "failover-timeout", 5000)
        wait_until(lambda: self.primary is not old, "a replica to be promoted")
        leader.ask("SENTINEL", "SET", SERVICE, "down-after-milliseconds", _NEVER_MS)

    def _let_replicas_in(self, allowed):
        for replica in self.replicas:
            replica.ask(
                "CONFIG", "SET", "masteruser", "" if allowed else "nobody", "masterauth", "" if allowed else "x"
            )


@contextmanager
def sentinel_group(password=None, sentinel_password=None, tls=None):
    with ExitStack() as stack:
        primary = stack.enter_context(RedisNode(password=password, tls=tls))
        following = {"replicaof": f"{HOST} {primary.port}"}
        replicas = [stack.enter_context(RedisNode(following, password=password, tls=tls)) for _ in range(2)]
        wait_until(lambda: primary.ask("INFO", "replication").count(b"state=online") == 2, "the replicas to sync")
        sentinels = [stack.enter_context(RedisNode(password=sentinel_password, tls=tls, sentinel=True)) for _ in "abc"]
        for sentinel in sentinels:
            sentinel.ask("SENTINEL", "DEBUG", *_TIMING)
            sentinel.ask("SENTINEL", "MONITOR", SERVICE, HOST, primary.port, 1)
            login = ("auth-pass", password) if password else ()
            sentinel.ask("SENTINEL", "SET", SERVICE, "down-after-milliseconds", _NEVER_MS, *login)
        group = SentinelGroup([primary, *replicas], sentinels)
        wait_until(group.is_ready, "the sentinels to find the replicas and each other")
        yield group
