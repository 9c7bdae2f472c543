"""The patterns that boxes ask for, and the ways that they pay."""

from collections.abc import Callable
from typing import TypeAlias

from domain.rules.dice import Dice

Pattern: TypeAlias = Callable[[Dice], bool]
Scorer: TypeAlias = Callable[[Dice], int]


def alike(count: int) -> Pattern:
    return lambda dice: any(dice.count(face) >= count for face in dice)


def in_a_row(length: int) -> Pattern:
    return lambda dice: any(set(range(low, low + length)) <= set(dice) for low in dice)


def exactly(*faces: int) -> Pattern:
    return lambda dice: sorted(dice) == sorted(faces)


def full_house(dice: Dice) -> bool:
    return sorted(dice.count(face) for face in set(dice)) == [2, 3]


def pays(points: int, pattern: Pattern) -> Scorer:
    return lambda dice: points if pattern(dice) else 0


def pays_all_dice(pattern: Pattern) -> Scorer:
    return lambda dice: sum(dice) if pattern(dice) else 0


def pays_face(face: int) -> Scorer:
    return lambda dice: face * dice.count(face)


def pays_groups(size: int, groups: int = 1) -> Scorer:
    """Only the dice of the highest groups count, and each group needs a face of its own."""

    def score(dice: Dice) -> int:
        faces = sorted(face for face in set(dice) if dice.count(face) >= size)
        return size * sum(faces[-groups:]) if len(faces) >= groups else 0

    return score
