"""Sending webhooks, at least once and with back-off."""

from datetime import timedelta

import msgspec

from domain.community.notices import News
from domain.ports.channels import Attendance
from domain.ports.jobs import Delivery, Queue
from domain.ports.players import PlayerStore
from domain.ports.webhooks import Webhook, WebhookData, WebhookEndpoint
from domain.ports.world import World
from domain.services.copies import Copies
from domain.services.reading import Reading
from domain.services.receipts import digest

GIVE_UP_AFTER = timedelta(days=3)

_SHORTEST_PAUSE = timedelta(seconds=1)
_LONGEST_PAUSE = timedelta(hours=1)


class Webhooks:
    def __init__(
        self,
        queue: Queue[Delivery],
        endpoint: WebhookEndpoint,
        copies: Copies,
        reading: Reading,
        players: PlayerStore,
        attendance: Attendance,
        world: World,
    ) -> None:
        self._queue = queue
        self._endpoint = endpoint
        self._copies = copies
        self._reading = reading
        self._players = players
        self._attendance = attendance
        self._world = world

    async def deliver(self, delivery: Delivery) -> None:
        data = await self._data_for(delivery)
        message_id = f"msg_{digest(msgspec.json.encode(delivery), 18)}"
        if data and not await self._endpoint.post(message_id, Webhook(delivery.news, delivery.at, data)):
            now = self._world.clock.now()
            if (age := now - delivery.at) < GIVE_UP_AFTER:
                # Half the age so far grows like a doubling count, and needs no count to be stored.
                await self._queue.put(delivery, now + min(max(age / 2, _SHORTEST_PAUSE), _LONGEST_PAUSE))
                return
            self._world.monitor.dropped("webhooks", 1)
        await self._queue.done(delivery)

    async def _data_for(self, delivery: Delivery) -> WebhookData | None:
        """None if there is nothing left to tell, or no one to tell it to."""
        if delivery.game_id is None:
            return WebhookData(delivery.player, False, None)
        copy = await self._copies.fresh(delivery.game_id)
        if copy is None or await self._players.name_of(delivery.player) is None:
            return None
        game = copy.game
        if delivery.news is News.YOUR_TURN and delivery.turn != (game.turn and (game.turn.seat, game.turn.round)):
            return None
        online = delivery.player in (await self._attendance.total(game.id)).players
        return WebhookData(delivery.player, online, await self._reading.summary(game))
