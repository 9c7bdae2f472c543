"""How a turn ends under best play: the chance of each entry."""

import numpy as np
from numpy.typing import NDArray

from domain.coach.holds import EMPTY_HOLD, HOLDS, Chances, Indices, Points, best_holds, roll_row, thrown
from domain.coach.solver import best_entries, turn_values
from domain.coach.states import StateSpace
from domain.rules.dice import DISTINCT_ROLLS, ROLLS_PER_TURN, Dice

_ROW_BITS = len(HOLDS).bit_length()
_FIRST_THROW = thrown(np.eye(len(HOLDS), 1, -EMPTY_HOLD))


def entry_chances(
    space: StateSpace, values: Points, states: Indices, dice: Dice | None = None, rolls_left: int = ROLLS_PER_TURN
) -> Chances:
    """A row for each entry and a column for each state, from the turn's start or from these dice."""
    turn = turn_values(space, values, states)
    if dice is None:
        rolls, rolls_left = _FIRST_THROW, ROLLS_PER_TURN - 1
    else:
        rolls = np.eye(len(DISTINCT_ROLLS), 1, -roll_row(dice))
    rolls = rolls.repeat(len(states), axis=1)
    # Dice that are worth scoring with two rolls left are still worth it with one, so they can be carried along.
    for holds in reversed(turn.holds[:rolls_left]):
        rolls = thrown(_gather(rolls, best_holds(_with_rows(holds)), len(HOLDS)))
    return _gather(rolls, best_entries(space, _with_rows(turn.entries), states), len(space.entries))


def _with_rows(values: Points) -> NDArray[np.int64]:
    """Each value's bits followed by its row, so that a maximum also tells where it came from.

    Floats that are not negative sort as their bits do, and the only negative one is that of a filled box.
    """
    tagged = values.view(np.int32).astype(np.int64)
    tagged <<= _ROW_BITS
    tagged |= np.arange(len(values))[:, None]
    return tagged


def _gather(rolls: Chances, chosen: NDArray[np.int64], rows: int) -> Chances:
    """Add each roll's chance to the row that is chosen for it."""
    columns = rolls.shape[1]
    cells = (chosen & (1 << _ROW_BITS) - 1) * columns + np.arange(columns)
    return (
        np.bincount(cells.ravel(), rolls.ravel(), rows * columns).reshape(rows, columns).astype(np.float64, copy=False)
    )
