"""Pairwise constrained component analysis (Mignon and Jurie, 2012)."""

from collections.abc import Callable
from typing import Self

import numpy as np
import scipy.sparse
from scipy.special import expit
from sklearn.base import BaseEstimator, TransformerMixin
from sklearn.utils.validation import check_is_fitted

from faceapp.learning.reduction import principal_axes

_MOMENTUM = 0.8
_SCALES_TRIED = np.geomspace(0.25, 4, 33)
"""For the start's median squared distance."""


def pcca_loss(components: np.ndarray, X: np.ndarray, pairs: np.ndarray, beta: float) -> tuple[float, np.ndarray]:
    """The mean over pairs of log(1 + exp(βt)) / β, with t = y(|Lδ|² - 1), and its (d, D) gradient in L.

    L is the (d, D) `components`, δ the difference of a pair's rows in the (n, D) `X`, and y the pair's label.
    """
    count = len(pairs)
    # Each face is projected once, however many pairs it is in.
    signs = np.tile(np.array([1, -1], X.dtype), count)
    difference = scipy.sparse.csr_array((signs, pairs[:, :2].ravel(), 2 * np.arange(count + 1)), (count, len(X)))
    projected = difference @ (X @ components.T)
    labels = pairs[:, 2].astype(X.dtype)
    excess = labels * (np.einsum("ij,ij->i", projected, projected) - 1)
    projected *= (2 * labels * expit(beta * excess) / count)[:, None]
    loss = float(np.logaddexp(0, beta * excess).mean() / beta)
    gradient = (difference.T @ projected).T @ X
    return loss, gradient


class PCCA(TransformerMixin, BaseEstimator):
    """Learns a projection in which one person's faces lie within a distance of 1, and two people's beyond it.

    `init` is an (n_components, D) start, by default the principal axes. `anchor` weighs a penalty for leaving it.
    Training takes momentum steps of `learning_rate` times the start's size.
    """

    def __init__(
        self,
        n_components: int = 32,
        beta: float = 3.0,
        init: np.ndarray | None = None,
        anchor: float = 0.0,
        learning_rate: float = 0.02,
        max_iter: int = 40,
        patience: int = 5,
    ) -> None:
        self.n_components = n_components
        self.beta = beta
        self.init = init
        self.anchor = anchor
        self.learning_rate = learning_rate
        self.max_iter = max_iter
        self.patience = patience

    def fit(
        self,
        X: np.ndarray,
        pairs: np.ndarray,
        validation: np.ndarray | None = None,
        on_step: Callable[[float], object] | None = None,
    ) -> Self:
        """`X` is (n, D). `pairs` is (m, 3): two rows of X and a label of 1 or -1.

        With `validation` pairs, of other people, the step that does best on them is kept. `on_step` gets each loss,
        and cancels by raising.
        """
        if not len(pairs) or not np.isin(pairs[:, 2], (1, -1)).all():
            raise ValueError("PCCA needs at least one pair, labelled 1 or -1")
        start = principal_axes(X - X.mean(axis=0), self.n_components) if self.init is None else self.init
        start = start.astype(X.dtype) * self._scale(start, X, pairs)
        size = float(np.linalg.norm(start))
        components = start
        velocity = np.zeros_like(start)
        rate = None
        self.loss_curve_: list[float] = []
        self.n_iter_ = 0
        best = np.inf
        for step in range(self.max_iter + 1):
            loss, gradient = pcca_loss(components, X, pairs, self.beta)
            self.loss_curve_.append(loss)
            if on_step:
                on_step(loss)
            judged = loss if validation is None else _mean_log_rank(X @ components.T, validation)
            if judged < best:
                self.components_ = components
                self.n_iter_ = step
                best = judged
            elif step - self.n_iter_ >= self.patience:
                break
            rate = rate or self.learning_rate * size / max(float(np.linalg.norm(gradient)), 1e-12)
            anchor_gradient = 2 * self.anchor * (components - start) / size**2
            velocity = _MOMENTUM * velocity - rate * (gradient + anchor_gradient)
            components = components + velocity
        return self

    def transform(self, X: np.ndarray) -> np.ndarray:
        """From (n, D) to (n, n_components)."""
        check_is_fitted(self)
        return np.asarray(X @ self.components_.T)

    def _scale(self, start: np.ndarray, X: np.ndarray, pairs: np.ndarray) -> float:
        """The factor that gives the start its least loss, so that the steps go into its shape."""
        distances = _squared_distances(X @ start.T.astype(X.dtype), pairs)
        factors = _SCALES_TRIED / max(float(np.median(distances)), 1e-12)
        losses = [np.logaddexp(0, self.beta * pairs[:, 2] * (factor * distances - 1)).mean() for factor in factors]
        return float(np.sqrt(factors[np.argmin(losses)]))


def _squared_distances(projected: np.ndarray, pairs: np.ndarray) -> np.ndarray:
    """(m,), between the two rows of each pair."""
    return np.asarray(np.square(projected[pairs[:, 0]] - projected[pairs[:, 1]]).sum(axis=1))


def _mean_log_rank(projected: np.ndarray, pairs: np.ndarray) -> float:
    """The mean log rank of a same-person pair among the others. Like a search, it cares most for the top."""
    distances = _squared_distances(projected, pairs)
    same = pairs[:, 2] > 0
    nearer_strangers = np.searchsorted(np.sort(distances[~same]), distances[same])
    return float(np.log1p(nearer_strangers).mean())
