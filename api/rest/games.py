"""Creating a game, and everything at its table before the start and after the end."""

from typing import Annotated

from msgspec import Meta

from api.caller import Access
from api.decoding import Seq, Strict
from api.rest.call import Call
from api.rest.operation import operation
from domain.game.commands import AddBot, Leave, Start
from domain.game.creation import Plan
from domain.game.parts import MAX_SEATS, ClientSeed, Level, Visibility
from domain.game.views import Game, Summary
from domain.refusals import Code
from domain.rules.house_rules import RulesChoice, resolve

_FOURTEEN_DAYS = 14 * 24 * 60 * 60

_BEFORE_THE_START = (Code.NOT_FOUND, Code.GAME_ALREADY_STARTED, Code.GAME_OVER)
_AS_HOST = (*_BEFORE_THE_START, Code.NOT_SEATED, Code.NOT_HOST)
_JOINING = (*_BEFORE_THE_START, Code.FORBIDDEN, Code.GAME_FULL, Code.TOO_MANY_GAMES)


class CreateGameRequest(Strict, frozen=True):
    """Every field is optional, so `{}` starts a solitaire game of Yahtzee."""

    rules: RulesChoice | None = None
    bots: Annotated[
        tuple[Level, ...], Meta(max_length=MAX_SEATS - 1, description="They take the seats after the host.")
    ] = ()
    guests: Annotated[
        int, Meta(ge=0, le=MAX_SEATS - 1, description="Seats after the bots, played with the host's token.")
    ] = 0
    seats: (
        Annotated[int, Meta(ge=1, le=MAX_SEATS, description="By default, as many as the host, bots and guests take.")]
        | None
    ) = None
    visibility: Visibility = Visibility.UNLISTED
    turn_seconds: (
        Annotated[int, Meta(ge=2, le=_FOURTEEN_DAYS, description="The time for each turn. By default, no clock.")]
        | None
    ) = None
    autostart: Annotated[bool, Meta(description="Start when the last seat fills.")] = True


class JoinRequest(Strict, frozen=True):
    """A `client_seed` of your own choosing goes into every throw, so the server can't have picked the dice."""

    client_seed: ClientSeed | None = None


class StartRequest(Strict, frozen=True):
    """The host's chance to give a `client_seed`."""

    client_seed: ClientSeed | None = None


class AddBotRequest(Strict, frozen=True):
    """The bot to seat."""

    level: Level


class KickRequest(Strict, frozen=True):
    """Seats close up when someone leaves, so give `expected_seq` to be sure whom you remove."""

    seat: Annotated[int, Meta(ge=0, le=MAX_SEATS - 1)]
    expected_seq: Seq | None = None


@operation("POST", "/v1/games", Access.PLAYER, Code.TOO_MANY_GAMES, status=201, keyed=True)
async def create_game(call: Call, body: CreateGameRequest) -> Game:
    """Create a game, with you in seat 0 as its host."""
    plan = Plan(
        resolve(body.rules), body.bots, body.guests, body.seats, body.visibility, body.turn_seconds, body.autostart
    )
    return await call.view(await call.backend.hosting.create(call.player, plan, call.key))


@operation("POST", "/v1/games/{game_id}/join", Access.PLAYER, *_JOINING, Code.INVITE_REQUIRED, keyed=True)
async def join_game(call: Call, body: JoinRequest) -> Game:
    """Join a public game, or take the seat reserved for you.

    Joining again changes nothing.
    """
    key = call.key
    return await call.view(await call.backend.hosting.join(call.player, call.game_id, None, body.client_seed, key))


@operation("GET", "/v1/invites/{code}", Access.ANYONE, *_BEFORE_THE_START)
async def preview_invite(call: Call) -> Summary:
    """See the game that an invite code leads to."""
    async with call.backend.limits.guessing(call.address):
        game = await call.backend.hosting.preview(*await call.backend.hosting.invited_game(call.path("code")))
    return await call.backend.reading.summary(game)


@operation("POST", "/v1/invites/{code}/join", Access.PLAYER, *_JOINING, keyed=True)
async def join_by_invite(call: Call, body: JoinRequest) -> Game:
    """Join a waiting game with its invite code.

    Case, spaces and hyphens in the code don't matter.
    """
    hosting, key = call.backend.hosting, call.key
    async with call.backend.limits.guessing(call.address):
        game_id, code = await hosting.invited_game(call.path("code"))
    return await call.view(await hosting.join(call.player, game_id, code, body.client_seed, key))


@operation("POST", "/v1/games/{game_id}/leave", Access.PLAYER, *_BEFORE_THE_START, Code.NOT_SEATED, keyed=True)
async def leave_game(call: Call) -> Game:
    """Leave before the start, with your guests.

    The next person becomes host, and with nobody left the game is abandoned. In a matched game or a rematch this
    declines, which abandons it too.
    """
    return await call.play(Leave(call.player))


@operation("POST", "/v1/games/{game_id}/bots", Access.PLAYER, *_AS_HOST, Code.GAME_FULL, keyed=True)
async def add_bot(call: Call, body: AddBotRequest) -> Game:
    """As host, give the next seat to a bot."""
    return await call.play(AddBot(call.player, body.level))


@operation("POST", "/v1/games/{game_id}/kick", Access.PLAYER, *_AS_HOST, Code.STALE_SEQ, keyed=True)
async def kick_player(call: Call, body: KickRequest) -> Game:
    """As host, remove a player, guest or bot.

    A player can't come back, and the invite code changes.
    """
    key = call.key
    return await call.view(
        await call.backend.hosting.kick(call.player, call.game_id, body.seat, body.expected_seq, key)
    )


@operation("POST", "/v1/games/{game_id}/start", Access.PLAYER, *_AS_HOST, keyed=True)
async def start_game(call: Call, body: StartRequest) -> Game:
    """As host, start with whoever is seated."""
    return await call.play(Start(call.player, body.client_seed))


@operation(
    "POST",
    "/v1/games/{game_id}/rematch",
    Access.PLAYER,
    *(Code.NOT_FOUND, Code.NOT_SEATED, Code.FORBIDDEN, Code.GAME_NOT_OVER, Code.GAME_OVER, Code.TOO_MANY_GAMES),
    keyed=True,
)
async def rematch(call: Call) -> Game:
    """Offer or accept a rematch of a finished game.

    The answer is the one new game, with you seated and seats reserved for the others. It has the same rules, clock,
    visibility, bots and guests, and is not rated.
    """
    return await call.view(await call.backend.hosting.rematch(call.player, call.game_id, call.key))
