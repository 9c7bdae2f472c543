"""The effects of a commit outside the game's own log."""

from collections.abc import Sequence

from domain.community.notices import News, news_from
from domain.game.events import Event, RematchOffered
from domain.game.parts import Status
from domain.game.state import GameState
from domain.ports.jobs import CountResult, Delivery, FileGame, Job, OpenRematch


def jobs_after(before: GameState | None, game: GameState, events: Sequence[Event]) -> list[Job]:
    if not events or (before and before.turn and game.turn):
        return []
    last = events[-1]
    if isinstance(last, RematchOffered) and (founder := game.players[last.seat].player_id):
        return [OpenRematch(game.id, founder)]
    filing = FileGame(game.id, game.seq)
    return [filing, CountResult(game.id)] if game.status is Status.FINISHED else [filing]


def deliveries_after(before: GameState | None, game: GameState, events: Sequence[Event]) -> list[Delivery]:
    turn = (game.turn.seat, game.turn.round) if game.turn else None
    return [
        Delivery(news, player, game.updated_at, game.id, turn if news is News.YOUR_TURN else None)
        for news, player in news_from(before, game, events)
        if news is not News.TURN_ENDED
    ]
