"""The indexes behind every list. A cursor is a place in one, and an older version never overwrites a newer."""

from collections.abc import Sequence
from datetime import datetime
from typing import Protocol

from msgspec import Struct

from domain.community.boards import Board, BoardEntry
from domain.game.parts import Status
from domain.game.views import Summary
from domain.ids import GameId, PlayerId
from domain.rules.rulesets import RulesetId


class Filing(Struct, frozen=True):
    """Where a game belongs as of `seq`. No status takes it off the list."""

    game_id: GameId
    seq: int
    created_at: datetime
    status: Status | None


class Shelf(Struct, frozen=True):
    """One page of game ids, newest first."""

    ids: list[GameId]
    next_cursor: str | None


class GameLists(Protocol):
    async def file_public(self, ruleset: RulesetId, filing: Filing) -> None: ...

    async def file_for(self, player: PlayerId, filing: Filing) -> bool:
        """False, and nothing is filed, if the player has been deleted."""

    async def public(
        self, rulesets: Sequence[RulesetId], statuses: Sequence[Status], cursor: str | None, limit: int
    ) -> Shelf: ...

    async def of(self, player: PlayerId, statuses: Sequence[Status], cursor: str | None, limit: int) -> Shelf: ...

    async def count(self, player: PlayerId, statuses: Sequence[Status]) -> int: ...

    async def keep_summary(self, summary: Summary) -> None:
        """Of an ended game and without names, so that a page of such games replays no log."""

    async def summary_of(self, game_id: GameId) -> Summary | None: ...

    async def forget_game(self, game_id: GameId, ruleset: RulesetId, players: Sequence[PlayerId]) -> None: ...

    async def forget_player(self, player: PlayerId) -> None: ...


class Boards(Protocol):
    """Entries come back without names."""

    async def post(self, board: Board, player: PlayerId, value: int, version: int) -> None: ...

    async def ban(self, board: Board, player: PlayerId) -> None:
        """Take the player off, whatever is posted later."""

    async def page(self, board: Board, cursor: str | None, limit: int) -> tuple[list[BoardEntry], str | None]: ...

    async def entry_of(self, board: Board, player: PlayerId) -> BoardEntry | None: ...
