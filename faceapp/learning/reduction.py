"""Principal components, and the discriminant directions that same-person pairs give."""

import numpy as np
import scipy


def principal_axes(centred: np.ndarray, count: int, seed: int = 0) -> np.ndarray:
    """(count, D) float32 axes of centred (n, D) rows, the widest first. Fewer if the rows span fewer."""
    from sklearn.utils.extmath import randomized_svd

    count = max(1, min(count, centred.shape[1], len(centred) - 1))
    return np.asarray(randomized_svd(centred, count, n_iter=2, random_state=seed)[2], np.float32)


def discriminant_axes(total: np.ndarray, within: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Fisher's linear discriminants, from two (D, D) covariances: of all faces, and of one person's.

    Returns (count, D) axes on which `within` has unit variance and `total` the most, and those (count,) variances.
    """
    size = len(total)
    variances, axes = scipy.linalg.eigh(total, within, subset_by_index=(size - min(count, size), size - 1))
    return axes[:, ::-1].T, variances[::-1]


def covariance(rows: np.ndarray) -> np.ndarray:
    """(D, D) float64, unbiased, of (n, D) rows. Zeros for a single row."""
    centred = rows - rows.mean(axis=0)
    return np.asarray(centred.T @ centred / max(len(rows) - 1, 1), np.float64)


def shrunk_towards(estimate: np.ndarray, prior: np.ndarray, count: float, prior_count: float) -> np.ndarray:
    """A (D, D) covariance seen `count` times, mixed with a prior that counts as `prior_count`.

    Only the prior's shape matters: it is scaled to the estimate's trace.
    """
    weight = prior_count / (count + prior_count)
    return (1 - weight) * estimate + weight * prior * max(np.trace(estimate), 1e-12) / np.trace(prior)


def unit_rows(rows: np.ndarray) -> np.ndarray:
    """Float32, scaled to length 1 along the last axis. A row of zeros stays so."""
    return (rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), 1e-12)).astype(np.float32)
