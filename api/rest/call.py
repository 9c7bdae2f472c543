"""One request, as its handler sees it."""

from litestar.types import Receive, Scope

from api.backend import Backend
from api.caller import Caller
from api.decoding import IdempotencyKey, convert
from domain.game.commands import PlayerCommand
from domain.game.state import GameState
from domain.game.views import Game
from domain.ids import GameId
from domain.refusals import Code, Refusal

MAX_BODY_BYTES = 16 * 1024


class Call(Caller):
    __slots__ = ("backend",)

    def __init__(self, scope: Scope, backend: Backend) -> None:
        super().__init__(scope, backend)
        self.backend = backend

    def path(self, name: str) -> str:
        return str(self.scope["path_params"][name])

    @property
    def game_id(self) -> GameId:
        return GameId(self.path("game_id"))

    @property
    def key(self) -> str | None:
        key = self.header(b"idempotency-key")
        return None if key is None else str(convert(key, IdempotencyKey, "Idempotency-Key"))

    async def play(self, command: PlayerCommand) -> Game:
        return await self.view(await self.backend.moves.play(self.game_id, command, self.key))

    async def view(self, game: GameState) -> Game:
        return await self.backend.reading.view(game, self.viewer)


async def read_body(receive: Receive) -> bytes:
    body = b""
    while True:
        message = await receive()
        if message["type"] != "http.request":
            raise Refusal(Code.MALFORMED_REQUEST, "The connection closed before the whole body had come.")
        body += message["body"]
        if len(body) > MAX_BODY_BYTES:
            raise Refusal(Code.TOO_LARGE, f"A request's body has at most {MAX_BODY_BYTES} bytes.")
        if not message["more_body"]:
            return body
