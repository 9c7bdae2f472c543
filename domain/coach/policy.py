"""How a turn ends under best play: the chance of each entry."""

import numpy as np
from numpy.typing import NDArray

from domain.coach.holds import HOLDS, PLAIN_THROW, ROLLS, Indices, Points, best_holds, roll_row, thrown
from domain.coach.solver import best_entries, turn_values
from domain.coach.states import StateSpace
from domain.rules.dice import DISTINCT_ROLLS, ROLLS_PER_TURN, Dice

_ROW_BITS = len(HOLDS).bit_length()
ROW_MASK = (1 << _ROW_BITS) - 1


def entry_chances(
    space: StateSpace, values: Points, states: Indices, dice: Dice | None = None, rolls_left: int = ROLLS_PER_TURN
) -> Points:
    """A row for each entry and a column for each state, from the turn's start or from these dice."""
    turn = turn_values(space, values, states)
    if dice is None:
        rolls, rolls_left = PLAIN_THROW[ROLLS], ROLLS_PER_TURN - 1
    else:
        rolls = np.eye(len(DISTINCT_ROLLS), 1, -roll_row(dice), np.float32)
    rolls = rolls.repeat(len(states), axis=1)
    # Dice that are worth scoring with two rolls left are still worth it with one, so they can be carried along.
    for holds in reversed(turn.holds[:rolls_left]):
        rolls = thrown(_gather(rolls, best_holds(with_rows(holds)), len(HOLDS)))
    return _gather(rolls, best_entries(space, with_rows(turn.entries), states), len(space.entries))


def with_rows(values: Points) -> NDArray[np.int64]:
    """Each value's bits followed by its row, so that a maximum also tells where it came from.

    Floats that are not negative sort as their bits do, and the only negative one is that of a filled box.
    """
    tagged = values.view(np.int32).astype(np.int64)
    tagged <<= _ROW_BITS
    tagged |= np.arange(len(values))[:, None]
    return tagged


def _gather(rolls: Points, chosen: NDArray[np.int64], rows: int) -> Points:
    """Add each roll's chance to the row that is chosen for it."""
    columns = rolls.shape[1]
    chosen &= ROW_MASK
    chosen *= columns
    chosen += np.arange(columns)
    chances = np.zeros((rows, columns), np.float32)
    np.add.at(chances.ravel(), chosen.ravel(), rolls.ravel())
    return chances
