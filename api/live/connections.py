"""All of this worker's live connections: how many each may have, and closing those whose token has died."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from api.backend import Backend
from api.live.client import Client
from api.tasks import spawn
from api.wire.outlet import TOO_SLOW
from domain.ids import PlayerId
from domain.ports.channels import AccountChanged
from domain.refusals import Code, Refusal, Unavailable
from domain.services.accounts import bad_token

MAX_PER_PLAYER = 32
MAX_PER_ADDRESS = 2000


class Connections:
    def __init__(self, backend: Backend) -> None:
        self.opened = self.closed = 0
        self._backend = backend
        self._by_player: dict[PlayerId, list[Client]] = {}
        self._by_address: Counter[str] = Counter()

    @property
    def players(self) -> list[PlayerId]:
        return list(self._by_player)

    @contextmanager
    def admit(self, client: Client, kind: str) -> Iterator[None]:
        player, address, metrics = client.caller.viewer, client.caller.address, self._backend.metrics
        if self._backend.limits.enabled and self._by_address[address] >= MAX_PER_ADDRESS:
            raise Refusal(Code.RATE_LIMITED, f"This address has {MAX_PER_ADDRESS} connections open. Close some.")
        if player:
            self._make_room(player, client)
        self.opened += 1
        self._by_address[address] += 1
        metrics.sockets.labels(kind).inc()
        try:
            yield
        finally:
            metrics.sockets.labels(kind).dec()
            metrics.slow_readers.inc(client.outlet.closed_with == TOO_SLOW)
            self._forget(client)

    def hear(self, message: AccountChanged) -> None:
        self._backend.names.forget(message.player)
        self.recheck(message.player)

    def subscribed(self) -> None:
        """What was missed meanwhile is found by the next heartbeat."""

    def recheck(self, player: PlayerId) -> None:
        if player in self._by_player:
            spawn(self._close_dead_tokens(player))

    async def _close_dead_tokens(self, player: PlayerId) -> None:
        with suppress(Unavailable):
            for credential in {client.caller.own_credential for client in self._by_player.get(player, ())}:
                if not await self._backend.accounts.is_valid(credential):
                    for client in self._by_player.get(player, ()):
                        if client.caller.credential == credential:
                            client.dismiss(bad_token())

    def _make_room(self, player: PlayerId, client: Client) -> None:
        """The oldest goes, because it is the likeliest to be dead already, and a reconnect must always work."""
        own = self._by_player.setdefault(player, [])
        own.append(client)
        if len(own) > MAX_PER_PLAYER:
            detail = f"A player has at most {MAX_PER_PLAYER} connections, and a newer one took this one's place."
            own.pop(0).dismiss(Refusal(Code.RATE_LIMITED, detail))

    def _forget(self, client: Client) -> None:
        player, address = client.caller.viewer, client.caller.address
        self.closed += 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]
        if player and client in (own := self._by_player.get(player, [])):
            own.remove(client)
            if not own:
                del self._by_player[player]
