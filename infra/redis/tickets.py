"""Tickets in Redis: a key for each, and for each kind of game a pool of those still searching, in order of skill."""

from collections.abc import Sequence

from domain.community.matching import Search
from domain.ids import PlayerId
from domain.ports.jobs import Job, TendTicket
from infra.redis import keys
from infra.redis.client.router import Argument, Router
from infra.redis.client.script import Script
from infra.redis.formats import Codec, epoch_ms
from infra.redis.queues import RedisQueue

_NEIGHBOURS_EACH_SIDE = 16
_FIRST_TENDING_MS = 1000

_SWAP = Script("swap_tickets")
_NEIGHBOURS = Script("neighbours")

_searches = Codec[Search](Search)


class RedisTickets:
    def __init__(self, router: Router, outbox: RedisQueue[Job]) -> None:
        self._router = router
        self._outbox = outbox

    async def find(self, player: PlayerId) -> Search | None:
        stored = await self._router.read(keys.MATCHMAKING, "GET", _ticket(player))
        return _searches.decode(stored) if stored else None

    async def around(self, search: Search) -> list[Search]:
        member = _searches.encode(search)
        pool = await self._router.run(
            keys.MATCHMAKING, _NEIGHBOURS, [_pool(search)], member, _NEIGHBOURS_EACH_SIDE, replicated=False
        )
        return [_searches.decode(stored) for stored in pool]

    async def swap(self, changes: Sequence[tuple[Search | None, Search | None]], job: TendTicket | None = None) -> bool:
        touched = [self._outbox.keys[keys.MATCHMAKING]]
        due_ms = epoch_ms(job.since) + _FIRST_TENDING_MS if job else 0
        arguments: list[Argument] = [due_ms, self._outbox.layout.encode(job) if job else ""]
        for old, new in changes:
            either = old or new
            assert either
            touched += _ticket(either.player), _pool(either), _pool(new or either)
            arguments += (_searches.encode(search) if search else "" for search in (old, new))
            arguments.append(new.skill.mu if new and not new.match else "")
        swapped = await self._router.run(keys.MATCHMAKING, _SWAP, touched, *arguments)
        if job:
            self._outbox.expect(keys.MATCHMAKING, due_ms)
        return bool(swapped)


def _ticket(player: PlayerId) -> str:
    return keys.within(keys.MATCHMAKING, f"ticket:{player}")


def _pool(search: Search) -> str:
    return keys.within(keys.MATCHMAKING, f"pool:{search.ruleset}:{search.seats}")
