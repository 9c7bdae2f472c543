"""Games in Redis: one list each, with an entry for every commit."""

from datetime import datetime

from domain.ids import GameId
from domain.ports.games import Change, Commit, Mark, Tail
from domain.ports.jobs import Delivery, Job
from infra.redis import entries, keys
from infra.redis.client.router import Argument, Router
from infra.redis.client.script import Script
from infra.redis.formats import epoch_ms
from infra.redis.queues import RedisQueue

_NO_PARENT = 0
COMMIT = b"commit "

_APPEND = Script("append")
_TOUCH = Script("touch")
_REST = Script("rest")
_DISCARD = Script("discard")


class RedisGames:
    def __init__(
        self,
        router: Router,
        timers: RedisQueue[GameId],
        outbox: RedisQueue[Job],
        webhooks: RedisQueue[Delivery],
        worker: str,
    ) -> None:
        self._signature = signature_of(worker)
        self._router = router
        self._timers = timers
        self._outbox = outbox
        self._webhooks = webhooks

    async def read(self, game_id: GameId, after: Mark | None = None) -> Tail | None:
        partition, log = keys.game(game_id)
        if after:
            stored = await self._router.read(partition, "LRANGE", log, after.length - 1, -1)
            if stored and entries.head_of(stored[0]) == after.head:
                return _tail(stored[1:], after)
        stored = await self._router.read(partition, "LRANGE", log, 0, -1)
        return _tail(stored, None) if stored else None

    async def append(self, game_id: GameId, after: Mark | None, change: Change) -> Mark | None:
        partition, log = keys.game(game_id)
        touched = [log]
        scheduled: list[Argument] = []
        if change.wake_at:
            touched.append(self._timers.keys[partition])
            scheduled += len(touched), epoch_ms(change.wake_at), game_id
        if change.jobs:
            touched.append(self._outbox.keys[partition])
            for job in change.jobs:
                scheduled += len(touched), self._outbox.leased_until(), self._outbox.layout.encode(job)
        if change.deliveries:
            touched.append(self._webhooks.keys[partition])
            for delivery in change.deliveries:
                scheduled += len(touched), epoch_ms(delivery.at), self._webhooks.layout.encode(delivery)
        parent, length = (after.head, after.length) if after else (_NO_PARENT, 0)
        entry = entries.plain(change.head, change.commit)
        length = await self._router.run(partition, _APPEND, touched, parent, length, entry, self._signature, *scheduled)
        if not length:
            return None
        if change.wake_at:
            self._timers.expect(partition, epoch_ms(change.wake_at))
        for delivery in change.deliveries:
            self._webhooks.expect(partition, epoch_ms(delivery.at))
        return Mark(change.head, length)

    async def is_safe(self, game_id: GameId, mark: Mark) -> bool:
        if not self._router.min_replicas:
            return True
        partition, log = keys.game(game_id)
        return bool(await self._router.run(partition, _TOUCH, [log], mark.head, mark.length - 1))

    async def set_wake(self, game_id: GameId, mark: Mark | None, wake_at: datetime | None) -> None:
        await self._rest(game_id, mark, wake_at)

    async def pack(self, game_id: GameId, mark: Mark, ended_at: datetime, wake_at: datetime) -> None:
        partition, log = keys.game(game_id)
        stored = await self._router.read(partition, "LRANGE", log, 0, -1)
        await self._rest(game_id, mark, wake_at, entries.packed(mark.head, stored), epoch_ms(ended_at))

    async def condense(self, game_id: GameId, mark: Mark, ended_at: datetime, whole: Commit) -> None:
        entry = entries.packed(mark.head, [entries.plain(mark.head, whole)])
        await self._rest(game_id, mark, None, entry, epoch_ms(ended_at))

    async def delete(self, game_id: GameId) -> None:
        partition, touched = self._keys_of(game_id)
        await self._router.run(partition, _DISCARD, touched, game_id)

    async def _rest(self, game_id: GameId, mark: Mark | None, wake_at: datetime | None, *packing: Argument) -> None:
        partition, touched = self._keys_of(game_id)
        wake_ms = epoch_ms(wake_at) if wake_at else None
        head = mark.head if mark else _NO_PARENT
        await self._router.run(partition, _REST, touched, head, game_id, wake_ms or "", *packing)
        if wake_ms:
            self._timers.expect(partition, wake_ms)

    def _keys_of(self, game_id: GameId) -> tuple[int, list[str]]:
        partition, log = keys.game(game_id)
        return partition, [log, self._timers.keys[partition], keys.within(partition, keys.ENDED)]


def signature_of(worker: str) -> bytes:
    """How a worker's publications of commits start."""
    return COMMIT + worker.encode()


def _tail(stored: list[bytes], after: Mark | None) -> Tail:
    if after and not stored:
        return Tail([], [], after, whole=False)
    heads, commits = entries.commits_in(stored)
    mark = Mark(heads[-1], len(stored) + (after.length if after else 0))
    return Tail(commits, heads, mark, whole=after is None)
