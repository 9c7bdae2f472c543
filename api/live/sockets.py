"""The two WebSocket routes."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from functools import partial
from typing import Any, assert_never

from litestar import WebSocket, websocket
from litestar.enums import ScopeType
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from api import wire
from api.backend import Backend
from api.caller import Access, Caller
from api.decoding import from_query
from api.live.client import Client
from api.live.frames import AckFrame, PongFrame
from api.live.hub import Hub
from api.live.requests import (
    EmoteMessage,
    FeedRequest,
    FrameReader,
    GameCommand,
    GameRequest,
    HoldingMessage,
    PingMessage,
    ResignCommand,
    RollCommand,
    ScoreCommand,
    StartCommand,
    id_in,
)
from api.live.room import Room
from api.live.visit import Resume, visiting
from api.problems import as_refusal
from api.wire.websocket import WebSocket as Wire
from domain.game.commands import PlayerCommand, Resign, Roll, Score, Start
from domain.ids import GameId, PlayerId
from domain.refusals import Code, Refusal
from domain.rules.dice import NOTHING_HELD

SUBPROTOCOL = "yahtzee.v1"
GAME_PATH = "/v1/games/{game_id:str}/ws"
FEED_PATH = "/v1/me/ws"

_game_requests = FrameReader[GameRequest](GameRequest)
_feed_requests = FrameReader[FeedRequest](FeedRequest)


@websocket(GAME_PATH)
async def game_socket(socket: WebSocket[Any, Any, Any]) -> None:
    hub: Hub = socket.app.state.hub
    async with _accepted(socket.scope, hub) as (client, line):
        await client.caller.identify(hub.backend, Access.ANYONE)
        after = from_query(socket.scope["query_string"], Resume).after
        async with visiting(hub, GameId(socket.path_params["game_id"]), client, "game", after) as visit:
            visit.go_live()
            await _converse(line, client, hub, partial(_answer, client, visit.room, hub.backend))


@websocket(FEED_PATH)
async def feed_socket(socket: WebSocket[Any, Any, Any]) -> None:
    hub: Hub = socket.app.state.hub
    async with _accepted(socket.scope, hub) as (client, line):
        await client.caller.identify(hub.backend, Access.PLAYER)
        with hub.connections.admit(client, "feed"), hub.feeds.open(client) as feed:
            await feed.start()
            await _converse(line, client, hub, partial(_answer_on_feed, client, hub.backend))


routes = [game_socket, feed_socket]


def refusing_unknown_sockets(app: ASGIApp, hub: Hub) -> ASGIApp:
    """Our routes write to the wire themselves, so what Litestar sends on a socket is its word that none matched."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def refuse(_: Message) -> None:
            async with _accepted(scope, hub):
                raise Refusal(Code.NOT_FOUND, "There is no socket here. Use /v1/games/ID/ws or /v1/me/ws.")

        await app(scope, receive, refuse if scope["type"] == ScopeType.WEBSOCKET else send)

    return serve


@asynccontextmanager
async def _accepted(scope: Scope, hub: Hub) -> AsyncIterator[tuple[Client, Wire]]:
    """Even a socket that is refused is accepted first, because browsers hide why a handshake failed."""
    line: Wire = scope["extensions"][wire.EXTENSION]["outlet"]  # type: ignore[assignment, index]
    client = Client(Caller(scope, hub.backend), line)
    await line.accept(SUBPROTOCOL)
    try:
        yield client, line
    except Exception as error:
        client.dismiss(as_refusal(error))


def _converse(line: Wire, client: Client, hub: Hub, answer: Callable[[bytes], Awaitable[None]]) -> Awaitable[None]:
    """In a task of its own, or every message would resume all the coroutines of the framework above it."""

    async def answer_each() -> None:
        while (message := await line.next_message()) is not None:
            try:
                hub.backend.limits.count_request(client.caller.viewer, client.caller.address)
                await answer(message)
            except Exception as error:
                client.refuse(as_refusal(error), id_in(message))

    return asyncio.create_task(answer_each())


async def _answer_on_feed(client: Client, backend: Backend, message: bytes) -> None:
    _feed_requests.read(message)
    client.send(PongFrame(backend.clock.now()))


async def _answer(client: Client, room: Room, backend: Backend, message: bytes) -> None:
    game_id = room.game.id
    match request := _game_requests.read(message):
        case RollCommand() | ScoreCommand() | ResignCommand() | StartCommand():
            game = await backend.moves.play(game_id, _command(request, client.caller.player), request.id)
            if request.id:
                await room.lane.cleared()
                client.send(AckFrame(request.id, game.seq))
        case HoldingMessage():
            await backend.gestures.hold(game_id, client.caller.player, request.hold)
        case EmoteMessage():
            backend.limits.count_emote(client.caller.player)
            await backend.gestures.emote(game_id, client.caller.player, request.emote)
        case PingMessage():
            client.send(PongFrame(backend.clock.now()))
        case _:
            assert_never(request)


def _command(request: GameCommand, player: PlayerId) -> PlayerCommand:
    match request:
        case RollCommand():
            return Roll(player, request.hold or NOTHING_HELD, request.expected_seq)
        case ScoreCommand():
            return Score(player, request.box, request.expected_seq)
        case ResignCommand():
            return Resign(player)
        case StartCommand():
            return Start(player, request.client_seed)
        case _:
            assert_never(request)
