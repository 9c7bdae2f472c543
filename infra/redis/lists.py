"""The lobby and each player's games, as indexes with a section for each status."""

import asyncio
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from domain.game.parts import Status
from domain.game.views import Summary
from domain.ids import GameId, PlayerId
from domain.ports.lists import Filing, Shelf
from domain.rules.rulesets import RulesetId
from infra.redis import keys
from infra.redis.client.router import Router
from infra.redis.client.script import Script
from infra.redis.formats import Codec
from infra.redis.index import Index, page_of, position_at

_END_OF_TIME = datetime(2286, 1, 1, tzinfo=UTC)

_KEEP_SUMMARY = Script("keep_summary")

_summaries = Codec[Summary](Summary, compressed=True)


class RedisLists:
    def __init__(self, router: Router) -> None:
        self._router = router

    async def file_public(self, ruleset: RulesetId, filing: Filing) -> None:
        await self._lobby(ruleset).place(filing.game_id, filing.seq, _place(filing))

    async def file_for(self, player: PlayerId, filing: Filing) -> bool:
        owner = keys.player(player).name
        return await self._games_of(player).place(filing.game_id, filing.seq, _place(filing), while_exists=owner)

    async def public(
        self, rulesets: Sequence[RulesetId], statuses: Sequence[Status], cursor: str | None, limit: int
    ) -> Shelf:
        return await _shelf([self._lobby(ruleset) for ruleset in rulesets], statuses, cursor, limit)

    async def of(self, player: PlayerId, statuses: Sequence[Status], cursor: str | None, limit: int) -> Shelf:
        return await _shelf([self._games_of(player)], statuses, cursor, limit)

    async def count(self, player: PlayerId, statuses: Sequence[Status]) -> int:
        return sum(await asyncio.gather(*map(self._games_of(player).count, statuses)))

    async def keep_summary(self, summary: Summary) -> None:
        partition, key = _summary(summary.id)
        touched = [key, keys.game(summary.id).name]
        await self._router.run(partition, _KEEP_SUMMARY, touched, summary.seq, _summaries.encode(summary))

    async def summary_of(self, game_id: GameId) -> Summary | None:
        partition, key = _summary(game_id)
        stored = await self._router.read(partition, "GET", key)
        return _summaries.decode(stored.partition(b" ")[2]) if stored else None

    async def forget_game(self, game_id: GameId, ruleset: RulesetId, players: Sequence[PlayerId]) -> None:
        partition, summary = _summary(game_id)
        await asyncio.gather(
            self._router.write(partition, "DEL", summary),
            *(index.forget(game_id) for index in (self._lobby(ruleset), *map(self._games_of, players))),
        )

    async def forget_player(self, player: PlayerId) -> None:
        await self._games_of(player).delete()

    def _lobby(self, ruleset: RulesetId) -> Index:
        return Index(self._router, "lobby", ruleset)

    def _games_of(self, player: PlayerId) -> Index:
        return Index(self._router, "games", player)


def _summary(game_id: GameId) -> keys.Key:
    return keys.owned("summary", game_id)


def _place(filing: Filing) -> str | None:
    newest_first = (_END_OF_TIME - filing.created_at) // timedelta(microseconds=1)
    return f"{filing.status}:{newest_first:016}:{filing.game_id}" if filing.status else None


async def _shelf(indexes: Sequence[Index], statuses: Sequence[Status], cursor: str | None, limit: int) -> Shelf:
    after = position_at(cursor)
    sections = await asyncio.gather(
        *(index.positions(status, after, limit + 1) for index in indexes for status in statuses)
    )
    # A set, because a game that changes status between two of these reads can be in both.
    page, next_cursor = page_of(list({position for section in sections for position in section}), limit)
    return Shelf([GameId(position.partition(":")[2]) for position in page], next_cursor)
