"""The non-negative, weighted lasso by least angle regression (Efron, Hastie, Johnstone and Tibshirani, 2004)."""

import numpy as np

from faceapp.core.compiled import compiled

MOST_ACTIVE = 48
_FAST = {"reassoc", "contract", "arcp", "nsz"}


@compiled(fastmath=_FAST)
def _correlate(atoms: np.ndarray, vector: np.ndarray, scales: np.ndarray, out: np.ndarray) -> None:
    """Sets `out`, (count,), to `vector @ atoms * scales`. Four rows at a time, which spares passes over `out`."""
    out[:] = 0
    whole = len(vector) // 4 * 4
    for row in range(0, whole, 4):
        a = vector[row]
        b = vector[row + 1]
        c = vector[row + 2]
        d = vector[row + 3]
        for atom in range(len(out)):
            out[atom] += (
                a * atoms[row, atom] + b * atoms[row + 1, atom] + c * atoms[row + 2, atom] + d * atoms[row + 3, atom]
            )
    for row in range(whole, len(vector)):
        for atom in range(len(out)):
            out[atom] += vector[row] * atoms[row, atom]
    for atom in range(len(out)):
        out[atom] *= scales[atom]


@compiled(fastmath=_FAST)
def _extend_cholesky(lower: np.ndarray, chosen: np.ndarray, size: int) -> bool:
    """Add row `size` to the factor of the chosen atoms' Gram matrix. False if that atom depends on the others."""
    for column in range(size + 1):
        value = 0.0
        for axis in range(chosen.shape[1]):
            value += chosen[size, axis] * chosen[column, axis]
        length = value
        for earlier in range(column):
            value -= lower[size, earlier] * lower[column, earlier]
        if column < size:
            lower[size, column] = value / lower[column, column]
        elif value <= 1e-7 * length:
            return False
        else:
            lower[size, size] = np.sqrt(value)
    return True


@compiled(fastmath=_FAST, error_model="numpy")
def lasso_lars(atoms: np.ndarray, x: np.ndarray, scales: np.ndarray, penalty: float) -> tuple[np.ndarray, np.ndarray]:
    """The numbers of the atoms in use, and their v >= 0, that minimise |x - Dv|² + λ|diag(z)v|₁.

    `atoms` is D, (dimension, count) float32, `x` is (dimension,), and `penalty` is λ. `scales` is 1/z, (count,), so 0
    forbids an atom: scaling the atoms by it leaves a plain lasso.
    """
    dimension, count = atoms.shape
    limit = min(MOST_ACTIVE, dimension)
    correlation = np.empty(count, np.float32)
    slope = np.empty(count, np.float32)
    urgency = np.empty(count, np.float32)
    bits = urgency.view(np.int32)
    free = (scales > 0).astype(np.float32)
    active = np.empty(limit + 1, np.int64)
    values = np.zeros(limit + 1)
    direction = np.empty(limit + 1)
    chosen = np.empty((limit + 1, dimension))
    lower = np.empty((limit + 1, limit + 1))
    heading = np.empty(dimension, np.float32)
    _correlate(atoms, x, scales, correlation)
    entering = int(np.argmax(correlation))
    size = 0
    just_left = -1
    level = float(correlation[entering])  # All active atoms have this correlation with the residual.
    for _ in range(8 * MOST_ACTIVE):
        if level <= penalty / 2:
            break
        if entering >= 0:
            for axis in range(dimension):
                chosen[size, axis] = atoms[axis, entering] * scales[entering]
            free[entering] = 0
            if size < limit and _extend_cholesky(lower, chosen, size):
                active[size] = entering
                values[size] = 0
                size += 1
        # The direction along which all active correlations fall at the same rate.
        for row in range(size):
            total = 1.0
            for column in range(row):
                total -= lower[row, column] * direction[column]
            direction[row] = total / lower[row, row]
        heading[:] = 0
        for row in range(size - 1, -1, -1):
            for later in range(row + 1, size):
                direction[row] -= lower[later, row] * direction[later]
            direction[row] /= lower[row, row]
            for axis in range(dimension):
                heading[axis] += direction[row] * chosen[row, axis]
        _correlate(atoms, heading, scales, slope)

        # One over the step at which each free atom draws level. Positive floats order as their bits do, and an
        # integer maximum is one that the compiler can vectorise.
        now = np.float32(level)
        for atom in range(count):
            urgency[atom] = free[atom] * (np.float32(1) - slope[atom]) / max(now - correlation[atom], np.float32(1e-9))
        if just_left >= 0:
            urgency[just_left] = 0
        top = np.int32(0)
        for atom in range(count):
            top = max(top, bits[atom])

        # The step ends at the solution, or earlier where an atom enters or an active one falls to 0.
        step = level - penalty / 2
        entering = -1
        leaving = -1
        if top > 0:
            nearest = 0
            while bits[nearest] != top:
                nearest += 1
            if 1 / urgency[nearest] < step:
                step = 1 / urgency[nearest]
                entering = nearest
        for row in range(size):
            if direction[row] < 0 and -values[row] / direction[row] < step:
                step = -values[row] / direction[row]
                entering = -1
                leaving = row

        for row in range(size):
            values[row] += step * direction[row]
        fall = np.float32(step)
        for atom in range(count):
            correlation[atom] -= fall * slope[atom]
        level = level - step
        just_left = -1
        if leaving >= 0:
            just_left = active[leaving]
            size = size - 1
            free[just_left] = 1
            for row in range(leaving, size):
                active[row] = active[row + 1]
                values[row] = values[row + 1]
                chosen[row] = chosen[row + 1]
                _extend_cholesky(lower, chosen, row)
        elif entering < 0:
            break
    return active[:size].copy(), values[:size] * scales[active[:size]]


@compiled()
def used_atoms(atoms: np.ndarray, X: np.ndarray, half_scales: np.ndarray, penalty: float) -> np.ndarray:
    """(n, MOST_ACTIVE): the atoms that `lasso_lars` uses for each row of (n, dimension) `X`, padded with -1.

    `half_scales` is (n, 2): 1/z for each half of the atoms.
    """
    found = np.full((len(X), MOST_ACTIVE), -1, np.int32)
    scales = np.empty(atoms.shape[1], np.float32)
    for row in range(len(X)):
        scales[: len(scales) // 2] = half_scales[row, 0]
        scales[len(scales) // 2 :] = half_scales[row, 1]
        active, _ = lasso_lars(atoms, X[row], scales, penalty)
        found[row, : len(active)] = active
    return found
