"""What each legal move in a position is worth."""

from functools import lru_cache
from operator import attrgetter

import numpy as np

from domain.coach.holds import Points, rerolls
from domain.coach.reports import DECIMALS, Move, RollMove, ScoreMove
from domain.coach.solver import TurnValues, turn_values
from domain.coach.states import StateSpace
from domain.rules.card import Card
from domain.rules.dice import NOTHING_HELD, Dice

# Moves that are equally good can differ by this much in float32.
ROUNDING_ERROR = 2e-4


class Adviser:
    """Advice is exact if `values` is the solver's table. The weaker bots bring a rule of thumb instead."""

    def __init__(self, space: StateSpace, values: Points) -> None:
        self.space = space
        self.values = values
        self._turn = lru_cache(maxsize=256)(self._solve_turn)

    def expected_score(self, card: Card) -> float:
        """The mean final total, between turns."""
        return round(card.total + float(self.values[self.space.state_of(card)]), DECIMALS)

    def moves(self, card: Card, dice: Dice | None, rolls_left: int) -> list[Move]:
        """Best first. Among equals, scoring comes before rolling."""
        if dice is None:
            return [RollMove(NOTHING_HELD, self.expected_score(card))]
        turn = self._turn(self.space.state_of(card))
        entries = self.space.entries_for(card.boxes, dice)
        scoring = turn.entries[entries, 0]
        boxes = [self.space.entries[entry].box for entry in entries]
        moves: list[Move] = list(map(ScoreMove, boxes, _totals(card, scoring)))
        if rolls_left:
            holds, rows = rerolls(dice)
            rolling = turn.holds[rolls_left - 1][rows, 0]
            best_box = scoring.max()
            rolling[abs(rolling - best_box) < ROUNDING_ERROR] = best_box
            moves += map(RollMove, holds, _totals(card, rolling))
        return sorted(moves, key=attrgetter("expected_score"), reverse=True)

    def _solve_turn(self, state: int) -> TurnValues:
        return turn_values(self.space, self.values, np.array([state]))


def _totals(card: Card, to_come: Points) -> list[float]:
    totals: list[float] = (to_come.astype(np.float64) + card.total).round(DECIMALS).tolist()
    return totals
