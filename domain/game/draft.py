"""A decision in the making: the events so far, and the game as they leave it."""

from datetime import datetime

from msgspec.structs import replace

from domain.game.events import Event
from domain.game.evolve import evolve
from domain.game.state import GameState, Sealed


class Draft:
    """Games are immutable, so dropping a draft half-way leaves nothing changed."""

    __slots__ = ("events", "game", "now")

    def __init__(self, game: GameState, now: datetime) -> None:
        self.game = game
        self.events: list[Event] = []
        # Servers' clocks differ a little, and a log must not run backwards.
        self.now = max(now, game.updated_at)

    @property
    def stamp(self) -> tuple[int, datetime]:
        """The `seq` and `at` of the next event."""
        return self.game.seq + 1, self.now

    def record(self, event: Event) -> None:
        self.game = evolve(self.game, event)
        self.events.append(event)

    def seal(self, sealed: Sealed) -> None:
        self.game = replace(self.game, sealed=sealed)
