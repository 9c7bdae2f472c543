"""Work that is stored with the write that causes it. A job may run twice, late or out of order."""

from datetime import datetime
from typing import Protocol, TypeAlias, TypeVar

from msgspec import Struct

from domain.community.notices import News
from domain.ids import GameId, PlayerId

Item = TypeVar("Item")


class FileGame(Struct, frozen=True, tag="file_game"):
    """`seq` keeps two jobs for one game apart, so that finishing the first leaves the second."""

    game_id: GameId
    seq: int


class CountResult(Struct, frozen=True, tag="count_result"):
    game_id: GameId


class OpenRematch(Struct, frozen=True, tag="open_rematch"):
    game_id: GameId
    founder: PlayerId


class ErasePlayer(Struct, frozen=True, tag="erase_player"):
    player: PlayerId
    at: datetime


class TendTicket(Struct, frozen=True, tag="tend_ticket"):
    player: PlayerId
    since: datetime


Job: TypeAlias = FileGame | CountResult | OpenRematch | ErasePlayer | TendTicket


class Delivery(Struct, frozen=True):
    """A webhook to send. `turn` is the seat and round that a `your_turn` is about."""

    news: News
    player: PlayerId
    at: datetime
    game_id: GameId | None = None
    turn: tuple[int, int] | None = None


class Queue(Protocol[Item]):
    """Durable work with due times, shared by all workers."""

    async def take(self, limit: int) -> list[Item]:
        """Wait for due items. Taking only postpones them, so they come back if the taker dies."""

    async def put(self, item: Item, due: datetime) -> None: ...

    async def done(self, item: Item) -> None: ...
