"""This worker's copies of games. A copy may be behind: a commit finds that out, and a read must ask `fresh`."""

from typing import Protocol

from domain.game.state import GameState
from domain.ids import GameId, is_id
from domain.ports.channels import Committed
from domain.ports.games import Change, Commit, GameStore, Mark, Tail
from domain.refusals import not_found
from domain.services.logs import apply, replay
from domain.services.recent import Recent

_OPEN_GAMES_KEPT = 10_000
_ENDED_GAMES_KEPT = 256


class Watcher(Protocol):
    def advanced(self, game: GameState, commit: Commit) -> None:
        """Called once for each commit, in order, whoever made it and however this worker heard of it."""

    def replaced(self, game: GameState | None) -> None:
        """The log no longer continues what was seen, as after a failover, or it is gone."""

    def doubt(self) -> None:
        """The copy may be behind."""


class Copy:
    __slots__ = ("game", "keys", "mark", "used_at", "watcher")

    def __init__(self, game_id: GameId, log: Tail) -> None:
        self.watcher: Watcher | None = None
        self.reset(game_id, log)

    def reset(self, game_id: GameId, log: Tail) -> None:
        self.game = replay(game_id, log.commits)
        self.mark = log.mark
        self.used_at = log.commits[-1].at or self.game.updated_at
        self.keys = {commit.receipt.key for commit in log.commits if commit.receipt}

    def advance(self, commit: Commit, mark: Mark, game: GameState) -> None:
        self.game, self.mark, self.used_at = game, mark, commit.at or game.updated_at
        if commit.receipt:
            self.keys.add(commit.receipt.key)
        if self.watcher:
            self.watcher.advanced(game, commit)


class Copies:
    def __init__(self, store: GameStore) -> None:
        self._store = store
        self._watched: dict[GameId, Copy] = {}
        self._open: Recent[GameId, Copy] = Recent(_OPEN_GAMES_KEPT)
        self._ended: Recent[GameId, Copy] = Recent(_ENDED_GAMES_KEPT)

    def find(self, game_id: GameId) -> Copy | None:
        return self._watched.get(game_id) or self._open.get(game_id) or self._ended.get(game_id)

    async def require(self, game_id: GameId) -> Copy:
        if copy := await self.fresh(game_id):
            return copy
        raise not_found("game")

    async def fresh(self, game_id: GameId) -> Copy | None:
        """A copy that has every commit made before this call."""
        while is_id(game_id):
            copy = self.find(game_id)
            asked = copy.mark if copy else None
            tail = await self._store.read(game_id, asked)
            copy = self.find(game_id) or copy
            if copy is None:
                return self._keep(Copy(game_id, tail)) if tail else None
            if tail and self._catch_up(copy, asked, tail):
                return self._keep(copy)
            if copy.mark == asked:
                return self._start_over(copy, tail)
            # The copy moved while we read, so we can't tell a fork from a late reply.
        return None

    async def append(self, before: Mark | None, change: Change, game: GameState) -> bool:
        """Store a change that leads to `game`. False if the log had moved on."""
        try:
            mark = await self._store.append(game.id, before, change)
        except BaseException:
            self._doubt(game.id)
            raise
        if mark is None:
            return False
        copy = self.find(game.id)
        if copy and before and copy.mark.head == before.head:
            copy.advance(change.commit, mark, game)
            self._keep(copy)
        elif copy and copy.game.seq < game.seq:
            self._doubt(game.id)
        return True

    def hear(self, game_id: GameId, published: Committed) -> None:
        copy, commit = self._watched.get(game_id), published.commit
        if copy is None:
            return
        if published.parent == copy.mark.head:
            copy.advance(commit, published.mark, apply(copy.game, commit))
        elif commit.events and commit.events[-1].seq > copy.game.seq:
            self._doubt(game_id)

    def watch(self, copy: Copy, watcher: Watcher) -> None:
        self._drop(copy.game.id)
        copy.watcher = watcher
        self._watched[copy.game.id] = copy

    def unwatch(self, game_id: GameId) -> None:
        if copy := self._watched.pop(game_id, None):
            copy.watcher = None
            self._keep(copy)

    def _catch_up(self, copy: Copy, asked: Mark | None, tail: Tail) -> bool:
        heads = [None if tail.whole or asked is None else asked.head, *tail.heads]
        if copy.mark.head not in heads:
            return False
        for commit in tail.commits[heads.index(copy.mark.head) :]:
            copy.advance(commit, tail.mark, apply(copy.game, commit))
        copy.mark = tail.mark
        return True

    def _start_over(self, copy: Copy, log: Tail | None) -> Copy | None:
        if log:
            copy.reset(copy.game.id, log)
        else:
            self._drop(copy.game.id)
        if copy.watcher:
            copy.watcher.replaced(copy.game if log else None)
        return self._keep(copy) if log else None

    def _doubt(self, game_id: GameId) -> None:
        if (copy := self._watched.get(game_id)) and copy.watcher:
            copy.watcher.doubt()

    def _keep(self, copy: Copy) -> Copy:
        if copy.watcher is None:
            here, other = (self._ended, self._open) if copy.game.is_over else (self._open, self._ended)
            other.pop(copy.game.id, None)
            here.keep(copy.game.id, copy)
        return copy

    def _drop(self, game_id: GameId) -> None:
        for shelf in (self._watched, self._open, self._ended):
            shelf.pop(game_id, None)
