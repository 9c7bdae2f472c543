"""Who ends with the highest total, given each player's chance of every total."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from domain.coach.holds import Chances
from domain.coach.reports import DECIMALS

_SMALLEST = 10.0**-DECIMALS


def win_chances(runners: Sequence[tuple[int, Chances]]) -> list[float]:
    """A runner is a total so far and the chances of the points to come. Only a certainty is rounded to 0 or 1."""
    exactly = np.zeros((len(runners), max(total + len(to_come) for total, to_come in runners) + 1))
    for row, (total, to_come) in zip(exactly, runners, strict=True):
        row[total + 1 : total + 1 + len(to_come)] = to_come
    below, exactly = exactly.cumsum(axis=1)[:, :-1], exactly[:, 1:]

    # To split ties evenly, let each runner draw a lot between 0 and 1, and integrate over the winner's lot.
    lots, weights = _quadrature(len(runners))
    beaten = below + lots[:, None, None] * exactly
    everyone = beaten.prod(axis=1, keepdims=True)
    others = np.divide(everyone, beaten, out=np.zeros_like(beaten), where=beaten > 0)
    shares = weights @ (others * exactly).sum(axis=2)

    if np.count_nonzero(shares) == 1:
        return [float(share > 0) for share in shares]
    rounded = (shares / shares.sum()).clip(_SMALLEST, 1 - _SMALLEST).round(DECIMALS)
    chances: list[float] = np.where(shares > 0, rounded, 0).tolist()
    return chances


@cache
def _quadrature(runners: int) -> tuple[Chances, Chances]:
    """Points and weights that integrate a product of `runners - 1` straight lines exactly."""
    points, weights = np.polynomial.legendre.leggauss((runners + 1) // 2)
    return (points + 1) / 2, weights / 2
