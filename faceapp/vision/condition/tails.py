"""The chance of passing so many deviations. SciPy has these too, but loading it would add a sixth to a search."""

import math

import numpy as np

_FARTHEST = 1e9
"""Deviations. An infinite number would leave the chance undefined."""
_erfc = np.vectorize(math.erfc, otypes=[float])


def normal_tail(deviations: np.ndarray | float) -> np.ndarray:
    return np.asarray(_erfc(deviations / math.sqrt(2)) / 2)


def student_tail(deviations: np.ndarray | float, freedom: np.ndarray | float) -> np.ndarray:
    """Of Student's t, by the normal deviate that is as rare (G. W. Hill, Algorithm 395, 1970).

    From 8 degrees of freedom up, it is right to a part in a hundred at worst, down to a chance of 1e-12.
    """
    deviations = np.clip(deviations, -_FARTHEST, _FARTHEST)
    half_less = np.asarray(freedom, float) - 0.5
    divisor = 48 * half_less**2
    square = half_less * np.log1p(np.square(deviations, dtype=float) / freedom)
    small_term = np.polyval([0.4, 3.3, 24, 85.5], square) / (0.8 * square**2 + 100 + divisor)
    return normal_tail(np.sign(deviations) * np.sqrt(square) * (1 + (square + 3 - small_term) / divisor))
