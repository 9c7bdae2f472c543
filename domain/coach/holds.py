"""The 462 ways to hold up to five dice, as array rows. Each column of an array is a separate turn."""

from functools import cache
from itertools import combinations_with_replacement, compress, permutations, product
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from domain.rules.dice import DICE, DISTINCT_ROLLS, FACES, Dice, Hold, all_alike

Points: TypeAlias = NDArray[np.float32]
Chances: TypeAlias = NDArray[np.float64]
Indices: TypeAlias = NDArray[np.intp]
_Number = TypeVar("_Number", np.float32, np.int64)

HOLDS = [held for size in range(DICE + 1) for held in combinations_with_replacement(FACES, size)]
_ROW = {held: row for row, held in enumerate(HOLDS)}
_OF_SIZE = [slice(_ROW[(min(FACES),) * size], _ROW[(max(FACES),) * size] + 1) for size in range(DICE + 1)]

# Holding all five dice is scoring them, so the last 252 holds are the rolls.
ROLLS = _OF_SIZE[DICE]
_EMPTY_HOLD = _ROW[()]
FIVE_ALIKE: Indices = np.array([roll for roll, dice in enumerate(DISTINCT_ROLLS) if all_alike(dice)])
# The chance of each hold if just that many dice are thrown, as one column.
PLAIN_THROW: Points = np.array([[len(set(permutations(held))) / len(FACES) ** len(held)] for held in HOLDS], np.float32)

_NARROW = 32
_LEGAL_HOLDS = [hold for hold in product((True, False), repeat=DICE) if not all(hold)]
_ONE_MORE = [
    np.array([[_ROW[tuple(sorted((*held, face)))] for held in HOLDS[rows]] for face in FACES])
    for rows in _OF_SIZE[:DICE]
]
_ONE_FEWER = [
    np.array([[_ROW[held[:die] + held[die + 1 :]] for held in HOLDS[rows]] for die in range(size)])
    for size, rows in enumerate(_OF_SIZE)
]


def hold_row(dice: Dice) -> int:
    return _ROW[tuple(sorted(dice))]


def roll_row(dice: Dice) -> int:
    return hold_row(dice) - int(ROLLS.start)


@cache
def rerolls(dice: Dice) -> tuple[tuple[Hold, ...], list[int]]:
    """Each legal hold of these dice and its row. Holds of the same faces count once, by the leftmost dice."""
    found: dict[int, Hold] = {}
    for hold in _LEGAL_HOLDS:
        found.setdefault(hold_row(tuple(compress(dice, hold))), hold)
    return tuple(found.values()), list(found)


def hold_values(roll_values: Points) -> Points:
    """A hold is worth the mean over one more die."""
    values = np.empty((len(HOLDS), roll_values.shape[1]), np.float32)
    values[ROLLS] = roll_values
    for size in reversed(range(DICE)):
        np.divide(fold(np.add, values, _ONE_MORE[size]), len(FACES), out=values[_OF_SIZE[size]])
    return values


def best_holds(values: NDArray[_Number]) -> NDArray[_Number]:
    """A roll is worth the best of its sub-holds."""
    best = np.empty_like(values)
    best[_EMPTY_HOLD] = values[_EMPTY_HOLD]
    for size in range(1, DICE + 1):
        np.maximum(fold(np.maximum, best, _ONE_FEWER[size]), values[_OF_SIZE[size]], out=best[_OF_SIZE[size]])
    return best[ROLLS]


def thrown(hold_chances: Points) -> Points:
    """The chance of each roll, once the dice that were not held are thrown.

    Measured against its chance in a plain throw, a hold receives the mean of the holds that have one die fewer.
    """
    relative = hold_chances / PLAIN_THROW
    for size in range(1, DICE + 1):
        received = fold(np.add, relative, _ONE_FEWER[size])
        received /= size
        relative[_OF_SIZE[size]] += received
    return relative[ROLLS] * PLAIN_THROW[ROLLS]


def fold(combine: np.ufunc, values: NDArray[_Number], rows: Indices) -> NDArray[_Number]:
    """Combine `values[rows[0]]`, `values[rows[1]]` and so on."""
    # All at once takes the fewest calls, and one at a time keeps a wide batch in the processor's cache.
    if values.shape[1] <= _NARROW:
        reduced: NDArray[_Number] = combine.reduce(values.take(rows, axis=0))
        return reduced
    folded: NDArray[_Number] = values.take(rows[0], axis=0)
    for more in rows[1:]:
        combine(folded, values.take(more, axis=0), out=folded)
    return folded
