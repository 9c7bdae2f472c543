"""Lists of games."""

from msgspec import Struct

from api.caller import Access
from api.rest.call import Call
from api.rest.operation import operation
from api.rest.paging import Paging
from domain.game.parts import Status
from domain.game.views import Summary
from domain.rules.rulesets import RulesetId


class MyGamesQuery(Paging, frozen=True):
    status: Status | None = None


class LobbyQuery(MyGamesQuery, frozen=True):
    ruleset: RulesetId | None = None


class SummaryPage(Struct, frozen=True):
    """Games, newest first. A page may be short and yet have a `next_cursor`."""

    items: list[Summary]
    next_cursor: str | None


@operation("GET", "/v1/games", Access.ANYONE)
async def list_games(call: Call, query: LobbyQuery) -> SummaryPage:
    """List public games.

    Those `waiting` can be joined and those `playing` watched. Without `status` the list has both. Games that
    have ended are listed only when `status` asks for them.
    """
    games, next_cursor = await call.backend.listing.public(query.status, query.ruleset, query.cursor, query.limit)
    return SummaryPage(await call.backend.reading.named(games), next_cursor)


@operation("GET", "/v1/me/games", Access.PLAYER)
async def list_my_games(call: Call, query: MyGamesQuery) -> SummaryPage:
    """List your games, and those with a seat reserved for you."""
    statuses = [query.status] if query.status else list(Status)
    games, next_cursor = await call.backend.listing.of(call.player, statuses, query.cursor, query.limit)
    return SummaryPage(await call.backend.reading.named(games), next_cursor)
