"""One game as this worker's connections see it. Each commit is encoded once and written straight to all of them."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Protocol, assert_never

from api.backend import Backend
from api.live.client import Client
from api.live.frames import EmoteFrame, HoldingFrame, SnapshotFrame
from api.live.lane import Lane
from api.live.presence import Presence
from api.wire.packet import Packet
from domain.game.events import Event
from domain.game.parts import Status
from domain.game.state import GameState
from domain.game.views import Names, invite_code_for, people_named_in, view, with_name
from domain.ports.channels import AudienceChanged, Committed, Emoted, GameHint, Held
from domain.ports.games import Commit
from domain.refusals import not_found
from domain.services.copies import Copy


class Follower(Protocol):
    def followed(self, before: GameState, game: GameState, events: Sequence[Event] | None) -> None:
        """No events means that `game` does not continue `before`."""


class Room:
    """`game` is as the connections have been told, which is behind the copy while `lane` looks up names."""

    def __init__(self, copy: Copy, backend: Backend, on_close: Callable[["Room"], None]) -> None:
        self.game = copy.game
        self.lane = Lane()
        self.presence = Presence(self, backend)
        self._backend = backend
        self._on_close = on_close
        self._sinks: dict[Client, Callable[[Packet], None]] = {}
        self._followers: set[Follower] = set()
        self._checks = Lane()
        self._is_open = True
        backend.copies.watch(copy, self)
        backend.tables.listen(self.game.id, self)

    @property
    def clients(self) -> Collection[Client]:
        return self._sinks

    def attach(self, client: Client, sink: Callable[[Packet], None]) -> None:
        self._sinks[client] = sink

    def detach(self, client: Client) -> None:
        del self._sinks[client]
        self._close_if_empty()

    def follow(self, follower: Follower) -> None:
        self._followers.add(follower)

    def unfollow(self, follower: Follower) -> None:
        self._followers.discard(follower)
        self._close_if_empty()

    def broadcast(self, packet: Packet) -> None:
        for sink in self._sinks.values():
            sink(packet)

    def snapshot(self, game: GameState, client: Client, names: Names) -> SnapshotFrame:
        return SnapshotFrame(view(game, client.caller.viewer, names), self._backend.clock.now())

    def hear(self, message: GameHint) -> None:
        match message:
            case Committed():
                self._backend.copies.hear(self.game.id, message)
            case Held():
                if message.seq >= self.game.seq:  # Or a roll has overtaken it.
                    self.broadcast(Packet((HoldingFrame(message.seat, message.hold),)))
            case Emoted():
                self.broadcast(Packet((EmoteFrame(message.seat, message.emote),)))
            case AudienceChanged():
                self.presence.recount()
            case _:
                assert_never(message)

    def subscribed(self) -> None:
        self.doubt()
        self.presence.recount()

    def heartbeat(self) -> None:
        if self._is_open:
            self.doubt()
            self.presence.renew()

    def doubt(self) -> None:
        if len(self._checks) < 2:  # One may be under way, with a read from before the doubt.
            self._checks.add(self._check)

    def advanced(self, game: GameState, commit: Commit) -> None:
        if self.lane or self.game.status is Status.WAITING:
            self.lane.add(partial(self._tell_with_names, game, commit.events))
        else:
            self._tell(game, commit.events, commit.events)

    def replaced(self, game: GameState | None) -> None:
        if game:
            self.lane.add(partial(self._tell_with_names, game, None))
            return
        for client in self._sinks:
            client.dismiss(not_found("game"))
        self._close()

    async def _check(self) -> None:
        await self._backend.copies.fresh(self.game.id)

    async def _tell_with_names(self, game: GameState, events: Sequence[Event] | None) -> None:
        names = await self._backend.names.of([*game.people, *people_named_in(events or ())])
        before = self.game
        self._tell(game, events, [with_name(event, names) for event in events or ()])
        for client, sink in self._sinks.items():
            viewer = client.caller.viewer
            if not game.is_visible_to(viewer):
                client.dismiss(not_found("game"))
            elif events is None or (viewer and _own_part(before, client) != _own_part(game, client)):
                sink(Packet((self.snapshot(game, client, names),)))
        self.presence.recount()

    def _tell(self, game: GameState, events: Sequence[Event] | None, named: Sequence[Event]) -> None:
        before, self.game = self.game, game
        if named and self._sinks:
            self.broadcast(Packet(named))
        for follower in tuple(self._followers):
            follower.followed(before, game, events)

    def _close_if_empty(self) -> None:
        if self._sinks or self._followers:
            self.presence.recount()
        else:
            self._close()

    def _close(self) -> None:
        if self._is_open:
            self._is_open = False
            self._backend.tables.stop_listening(self.game.id)
            self._backend.copies.unwatch(self.game.id)
            self.lane.close()
            self._checks.close()
            self._on_close(self)


def _own_part(game: GameState, client: Client) -> object:
    viewer = client.caller.viewer
    return game.seats_of(viewer), invite_code_for(game, viewer)
