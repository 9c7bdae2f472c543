"""A second table: how the points still to come from each state spread around their mean.

Whole distributions would take a gigabyte. So the big lumps are counted apart: the upper bonus, and the *jackpots*
that five alike win (50 in their box, or a chip). The ordinary points that remain are told by their mean
and deviation.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from domain.coach.holds import Indices, Points
from domain.coach.policy import entry_chances
from domain.coach.states import StateSpace
from domain.rules.rulesets import FIVE_ALIKE_POINTS

Spreads: TypeAlias = NDArray[np.float16]

# A state's row. Each of the first two parts is the chance of that case, then the mean and the standard deviation of
# the ordinary points in it. The third is the chance of 0, 1, 2, and 3 or more jackpots.
WITHOUT_BONUS, WITH_BONUS, JACKPOTS = slice(0, 3), slice(3, 6), slice(6, 10)


def measure_spreads(space: StateSpace, values: Points) -> Spreads:
    """Backward induction again, on chance, mean and mean square, which add up over a turn's outcomes."""
    moments = np.zeros((space.size + 1, JACKPOTS.stop), np.float32)
    moments[:-1, [WITHOUT_BONUS.start, JACKPOTS.start]] = 1
    turn = _Turn(space, values)
    for states in space.backwards():
        moments[states] = turn.back(moments, states)
    for case in (WITHOUT_BONUS, WITH_BONUS):
        chance, first, second = moments[:, case].T
        known = np.maximum(chance, np.finfo(np.float32).tiny)
        first /= known
        second[:] = np.sqrt(np.maximum(second / known - first**2, 0))
    return moments[:-1].astype(np.float16)


class _Turn:
    def __init__(self, space: StateSpace, values: Points) -> None:
        self._space = space
        self._values = values
        fifty = space.points == FIVE_ALIKE_POINTS
        ordinary = np.where(fifty, 0, space.points)
        in_step = np.equal.outer(np.unique(space.step_of), space.step_of)
        self._sums = (
            np.array([np.ones_like(ordinary), ordinary, ordinary**2, fifty, space.five_alike])[:, None] * in_step
        )

    def back(self, moments: Points, states: Indices) -> Points:
        """The moments of these states, from those of the states that they lead to."""
        space = self._space
        by_step = self._sums @ entry_chances(space, self._values, states)
        powers, fifty, five_alike = by_step[:3], by_step[3], by_step[4]
        jackpot = np.where(space.chips(states) > 0, five_alike, fifty)
        wins_bonus = space.bonuses(states) > 0
        weights = np.array([*powers * ~wins_bonus, *powers * wins_bonus, powers[0] - jackpot, jackpot])
        after = moments.take(space.successors(states).T, axis=0, mode="clip")
        sums = (np.ascontiguousarray(weights.transpose(2, 0, 1)) @ after).transpose(1, 2, 0)
        keeping, winning, no_jackpot, one_jackpot = sums[:3], sums[3:6], sums[6, JACKPOTS], sums[7, JACKPOTS]

        jackpots = no_jackpot.copy()
        jackpots[1:] += one_jackpot[:-1]
        jackpots[-1] += one_jackpot[-1]
        without_bonus = _added(keeping[:, WITHOUT_BONUS])
        with_bonus = _added(keeping[:, WITH_BONUS] + winning[:, WITHOUT_BONUS])
        return np.concatenate([without_bonus, with_bonus, jackpots]).T


def _added(products: Points) -> Points:
    """The moments of now + later, where `products[i, j]` is the mean of now**i * later**j."""
    return np.array(
        [products[0, 0], products[1, 0] + products[0, 1], products[2, 0] + 2 * products[1, 1] + products[0, 2]]
    )
