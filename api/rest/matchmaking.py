"""A player's ticket for a rated game against strangers."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from api.caller import Access
from api.decoding import Strict
from api.rest.call import Call
from api.rest.operation import operation
from domain.community.matching import Search
from domain.game.parts import Instant
from domain.ids import GameId
from domain.refusals import Code
from domain.rules.rulesets import RulesetId


class TicketRequest(Strict, frozen=True):
    """The kind of game to look for."""

    ruleset: RulesetId = RulesetId.YAHTZEE
    seats: Annotated[int, Meta(ge=2, le=4)] = 2


class TicketStatus(StrEnum):
    """Whether a game has been found."""

    SEARCHING = "searching"
    MATCHED = "matched"


class Ticket(Struct, frozen=True):
    """While searching, put it again before `expires_at`. Once matched, join `game_id` before then."""

    status: TicketStatus
    game_id: GameId | None
    expires_at: Instant


@operation("PUT", "/v1/me/ticket", Access.PLAYER, Code.TOO_MANY_GAMES)
async def put_ticket(call: Call, body: TicketRequest) -> Ticket:
    """Look for a rated game, or keep looking.

    Players near in rating meet first, and anyone after ten seconds. A ticket lapses after 60 seconds unless it is put
    again. Once it is matched, each player has 15 seconds to confirm with `join`.
    """
    return _ticket(await call.backend.matchmaking.put(call.player, body.ruleset, body.seats))


@operation("GET", "/v1/me/ticket", Access.PLAYER, Code.NOT_FOUND)
async def get_ticket(call: Call) -> Ticket:
    """Read your ticket.

    It is gone once it has lapsed, or its game no longer waits.
    """
    return _ticket(await call.backend.matchmaking.find(call.player))


@operation("DELETE", "/v1/me/ticket", Access.PLAYER)
async def delete_ticket(call: Call) -> None:
    """Stop looking.

    This declines a match that you have not confirmed.
    """
    await call.backend.matchmaking.cancel(call.player)


def _ticket(search: Search) -> Ticket:
    if search.match:
        return Ticket(TicketStatus.MATCHED, search.match.game_id, search.expires_at)
    return Ticket(TicketStatus.SEARCHING, None, search.expires_at)
