"""A game that has ended, replayed beside the solver: what the dice brought, and what each choice gave up."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import compress

from domain.coach.advice import ROUNDING_ERROR, Adviser
from domain.coach.forecast import Forecaster
from domain.coach.outlook import outlook
from domain.coach.reports import DECIMALS, Decision, Move, Outlook, Review, RollMove, ScoreMove, SeatReview
from domain.game.events import BoxScored, DiceRolled, Event, GameAbandoned, GameFinished, GameStarted, PlayerResigned
from domain.game.evolve import evolve
from domain.game.state import GameState
from domain.rules.card import Card, blank_card
from domain.rules.dice import Dice

_TURNING_POINTS = (GameStarted, BoxScored, PlayerResigned, GameFinished, GameAbandoned)


def review(game: GameState, events: Sequence[Event], adviser: Adviser, forecaster: Callable[[], Forecaster]) -> Review:
    """`game` is the game as it was created, and `events` are all of its events."""
    expected = adviser.expected_score(blank_card(game.settings.rules))
    accounts: defaultdict[int, _Account] = defaultdict(lambda: _Account(adviser, expected))
    timeline: list[Outlook] = []
    for event, following in zip(events, [*events[1:], None], strict=True):
        before, game = game, evolve(game, event)
        if isinstance(event, DiceRolled | BoxScored):
            accounts[event.seat].judge_choice(before, event)
        if isinstance(event, DiceRolled):
            accounts[event.seat].judge_dice(game.players[event.seat].card, event)
        # The event that finishes a game gets no point of its own, because the result stands in for it.
        if isinstance(event, _TURNING_POINTS) and not isinstance(following, GameFinished):
            timeline.append(outlook(game, adviser, forecaster))
    return Review(expected, [accounts[seat.seat].closed(seat.seat) for seat in game.players], timeline)


class _Account:
    """One seat's expected score, which only the dice and its own choices move."""

    def __init__(self, adviser: Adviser, expected: float) -> None:
        self._adviser = adviser
        self._expected = expected
        self._luck = 0.0
        self._moves: list[Move] = []
        self._decisions: list[Decision] = []

    def judge_dice(self, card: Card, rolled: DiceRolled) -> None:
        self._moves = self._adviser.moves(card, rolled.dice, rolled.rolls_left)
        self._luck += self._moves[0].expected_score - self._expected

    def judge_choice(self, game: GameState, event: DiceRolled | BoxScored) -> None:
        turn = game.turn
        if turn is None or turn.dice is None:
            return
        played, best = self._played(turn.dice, event), self._moves[0]
        if best.expected_score - played.expected_score < ROUNDING_ERROR:
            best = played
        loss = round(best.expected_score - played.expected_score, DECIMALS)
        self._decisions.append(
            Decision(event.seq, turn.round, turn.dice, turn.rolls_left, played, best, loss, game.timing_out)
        )
        self._expected = played.expected_score

    def closed(self, seat: int) -> SeatReview:
        loss = sum((decision.loss for decision in self._decisions), 0.0)
        return SeatReview(seat, round(self._luck, DECIMALS), round(loss, DECIMALS), self._decisions)

    def _played(self, dice: Dice, event: DiceRolled | BoxScored) -> Move:
        if isinstance(event, BoxScored):
            return next(move for move in self._moves if isinstance(move, ScoreMove) and move.box is event.box)
        faces = sorted(compress(dice, event.hold))
        same = (
            move for move in self._moves if isinstance(move, RollMove) and sorted(compress(dice, move.hold)) == faces
        )
        return RollMove(event.hold, next(same).expected_score)
