"""The outlook of a game that has ended, which needs no solver."""

from domain.coach.reports import DECIMALS, Outlook, SeatOutlook
from domain.game.state import GameState


def final_outlook(game: GameState) -> Outlook:
    """The winners share the win. An abandoned game has none."""
    winners = game.result.winners if game.result else ()
    shares = {seat: round(1 / len(winners), DECIMALS) for seat in winners}
    players = [SeatOutlook(seat.seat, float(seat.card.total), shares.get(seat.seat, 0.0)) for seat in game.players]
    return Outlook(game.seq, players)
