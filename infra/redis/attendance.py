"""Who has a game open: a hash with each worker's share, which lapses if that worker dies."""

from datetime import timedelta

from domain.ids import GameId
from domain.ports.channels import Audience
from domain.ports.world import Clock
from infra.redis import keys
from infra.redis.client.router import Router
from infra.redis.client.script import Script
from infra.redis.formats import Codec, epoch_ms

_ATTEND = Script("attend")

_shares = Codec[Audience](Audience)


class RedisAttendance:
    def __init__(self, router: Router, clock: Clock, worker: str) -> None:
        self._router = router
        self._clock = clock
        self._worker = worker

    async def report(self, game_id: GameId, here: Audience, life: timedelta) -> None:
        partition, key = keys.owned("audience", game_id)
        if here == Audience():
            await self._router.read(partition, "HDEL", key, self._worker)
            return
        now = self._clock.now()
        share = (self._worker, epoch_ms(now), epoch_ms(now + life), _shares.encode(here))
        await self._router.run(partition, _ATTEND, [key], *share, replicated=False)

    async def total(self, game_id: GameId) -> Audience:
        partition, key = keys.owned("audience", game_id)
        stored = [share.split(b" ", 1) for share in await self._router.read(partition, "HVALS", key)]
        now = epoch_ms(self._clock.now())
        shares = [_shares.decode(share) for expiry, share in stored if int(expiry) > now]
        players = frozenset(player for share in shares for player in share.players)
        return Audience(players, sum(share.spectators for share in shares))
