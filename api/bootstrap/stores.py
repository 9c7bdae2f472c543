"""Every port that Redis implements, on one set of connections."""

from collections.abc import Coroutine
from datetime import timedelta

from api.settings import Settings
from domain.community.tokens import Credential
from domain.ids import GameId, TokenId
from domain.ports.short_lived import Creation
from domain.ports.world import World
from infra.redis import channels, layouts
from infra.redis.attendance import RedisAttendance
from infra.redis.boards import RedisBoards
from infra.redis.client.router import Router
from infra.redis.client.subscriber import Subscriber
from infra.redis.client.target import parse_target
from infra.redis.formats import Codec
from infra.redis.games import RedisGames, signature_of
from infra.redis.health import probe
from infra.redis.lists import RedisLists
from infra.redis.players import RedisPlayers
from infra.redis.queues import RedisQueue
from infra.redis.short_lived import RedisCounters, RedisRegister
from infra.redis.tickets import RedisTickets


class Stores:
    def __init__(self, settings: Settings, world: World) -> None:
        target = parse_target(settings.redis_url or "")
        self.router = router = Router(target, settings.min_replicas)
        worker = world.new_id()
        self._subscriber = subscriber = Subscriber(target, router.topology, signature_of(worker))

        self.timers = RedisQueue(router, layouts.TIMERS, world)
        self.outbox = RedisQueue(router, layouts.OUTBOX, world)
        self.deliveries = RedisQueue(router, layouts.WEBHOOKS, world)
        self.overdue = RedisQueue(router, layouts.ended_games(timedelta(days=settings.retention_days or 0)), world)

        self.games = RedisGames(router, self.timers, self.outbox, self.deliveries, worker)
        self.players = RedisPlayers(router, self.outbox)
        self.lists = RedisLists(router)
        self.boards = RedisBoards(router)
        self.tickets = RedisTickets(router, self.outbox)
        self.attendance = RedisAttendance(router, world.clock, worker)

        self.invites = RedisRegister(router, "invite", Codec[GameId](GameId))
        self.creations = RedisRegister(router, "creation", Codec[Creation](Creation))
        self.link_codes = RedisRegister(router, "link", Codec[Credential](Credential))
        self.link_uses = RedisRegister(router, "link-use", Codec[TokenId](TokenId))
        self.counters = RedisCounters(router)

        self.tables = channels.game_channel(router, subscriber)
        self.feeds = channels.player_channel(router, subscriber)
        self.account_changes = channels.account_channel(router, subscriber)

    async def probe(self) -> None:
        await probe(self.router)

    def upkeep(self) -> list[Coroutine[None, None, None]]:
        return [self.router.topology.watch(), self._subscriber.keep_connected()]
