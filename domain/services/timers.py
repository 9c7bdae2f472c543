"""What a game's one timer does when it fires: a bot's move, a deadline, expiry, or packing the ended game."""

from datetime import timedelta

from domain.game.commands import BotMove, Tick
from domain.game.state import GameState
from domain.game.timing import bot_on_turn, next_wake
from domain.ids import GameId
from domain.ports.bots import Bots
from domain.ports.games import GameStore
from domain.ports.world import Clock
from domain.services.archive import Archive
from domain.services.copies import Copies
from domain.services.moves import Moves


class Timers:
    def __init__(
        self,
        store: GameStore,
        copies: Copies,
        moves: Moves,
        bots: Bots,
        archive: Archive,
        clock: Clock,
        bot_delay: timedelta,
    ) -> None:
        self._store = store
        self._copies = copies
        self._moves = moves
        self._bots = bots
        self._archive = archive
        self._clock = clock
        self._bot_delay = bot_delay

    async def fire(self, game_id: GameId) -> None:
        copy = await self._copies.fresh(game_id)
        if copy is None:
            await self._store.set_wake(game_id, None, None)
            return
        due = next_wake(copy.game, self._bot_delay)
        if due is None:
            await self._archive.pack(copy)
        elif self._clock.now() < due:
            await self._store.set_wake(game_id, copy.mark, due)
        else:
            await self._moves.impose(game_id, await self._command_for(copy.game))

    async def _command_for(self, game: GameState) -> BotMove | Tick:
        level = bot_on_turn(game)
        if level is None or game.turn is None:
            return Tick()
        card = game.players[game.turn.seat].card
        return BotMove(game.seq, await self._bots.choose(game.settings.rules, level, card, game.turn))
