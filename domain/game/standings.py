"""Who won, and who beat their own best."""

from domain.game.parts import FinishReason, Result, Seat, SeatKind, Standing
from domain.game.state import GameState
from domain.rules.house_rules import is_default


def result_of(game: GameState, reason: FinishReason) -> Result:
    merits = [_merit(game, seat) for seat in game.players]
    standings = [
        Standing(seat.seat, 1 + sum(other > merit for other in merits), seat.card.total, _is_best(game, seat))
        for seat, merit in zip(game.players, merits, strict=True)
    ]
    standings.sort(key=lambda standing: standing.rank)
    winners = (place.seat for place in standings if place.rank == 1 and not game.players[place.seat].resigned)
    return Result(reason, tuple(winners), tuple(standings))


def counts_as_score(game: GameState, seat: Seat) -> bool:
    """Whether this card enters its player's best and average."""
    return seat.kind is SeatKind.PLAYER and seat.card.is_full and is_default(game.settings.rules)


def _merit(game: GameState, seat: Seat) -> tuple[int, int]:
    """Staying longer comes first, and points second."""
    stayed = game.resignations.index(seat.seat) if seat.resigned else len(game.resignations)
    return stayed, seat.card.total


def _is_best(game: GameState, seat: Seat) -> bool:
    return counts_as_score(game, seat) and (seat.score_to_beat is None or seat.card.total > seat.score_to_beat)
