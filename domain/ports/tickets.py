"""Where matchmaking tickets wait."""

from collections.abc import Sequence
from typing import Protocol

from domain.community.matching import Search
from domain.ids import PlayerId
from domain.ports.jobs import TendTicket


class TicketStore(Protocol):
    async def find(self, player: PlayerId) -> Search | None: ...

    async def around(self, search: Search) -> list[Search]:
        """This unmatched search and its neighbours for the same kind of game, in order of skill."""

    async def swap(self, changes: Sequence[tuple[Search | None, Search | None]], job: TendTicket | None = None) -> bool:
        """Replace each old ticket with the new, and store the job: all of it, or nothing if any ticket has changed."""
