"""Kernel fusion, and kernel discriminant analysis by spectral regression (Cai, He and Han, 2007)."""

from collections.abc import Sequence
from typing import Self

import numpy as np
import scipy.linalg
import scipy.sparse
from sklearn.base import BaseEstimator, TransformerMixin

from faceapp.core.progress import Progress
from faceapp.learning.fusion.kernel import FusedKernel
from faceapp.learning.pairs import UNKNOWN, groups_of

_TURN_OF_LONE_FACES = 6.0
"""They become landmarks only once everyone else has given so many faces."""
_ROWS_FOR_AXES = 8000


class FusedKDA(TransformerMixin, BaseEstimator):
    """Regresses orthonormal class indicators Y on a sum of kernels, one for each channel of the descriptor.

    With every face a landmark this is α = (K + δI)⁻¹Y. With fewer it is the Nyström form of the same, and its cost
    is linear in the number of faces. The responses are cut to their `n_components` principal axes.
    A face with no label is a class of its own, so that it at least counts as a stranger.
    """

    def __init__(
        self,
        channels: Sequence[slice] = (slice(None),),
        weights: Sequence[float] | None = None,
        n_landmarks: int = 4000,
        n_components: int = 512,
        delta: float = 0.1,
        seed: int = 0,
    ) -> None:
        self.channels = channels
        self.n_landmarks = n_landmarks
        self.n_components = n_components
        self.weights = weights
        self.delta = delta
        self.seed = seed

    def fit(self, X: np.ndarray, people: np.ndarray, progress: Progress | None = None) -> Self:
        """`X` is (n, D), and `people` (n,) labels or -1."""
        self.kernel_ = FusedKernel.fitted(X[self.choose_landmarks(people)], self.channels, self.weights)
        parts = (progress or Progress()).blocks("Comparing faces with the landmarks", X, 1024)
        return self.fit_kernel(np.concatenate([self.kernel_(part) for part in parts]), people)

    def choose_landmarks(self, people: np.ndarray) -> np.ndarray:
        """Up to `n_landmarks` sorted rows: of people with several faces first, spread evenly over those people."""
        rng = np.random.default_rng(self.seed)
        turn = np.full(len(people), _TURN_OF_LONE_FACES)
        for rows in groups_of(people):
            turn[rng.permutation(rows)] = np.arange(len(rows)) if len(rows) > 1 else _TURN_OF_LONE_FACES
        return np.sort(np.argsort(turn + rng.random(len(people)))[: self.n_landmarks])

    def fit_kernel(self, K: np.ndarray, people: np.ndarray) -> Self:
        """Solves (KᵀK + δ K_mm) α = KᵀY. `K` is (n, m): each face against the landmarks of `kernel_`."""
        self.mean_ = K.mean(axis=0)
        centred = K - self.mean_
        labels = np.where(people == UNKNOWN, people.max() + 1 + np.arange(len(people)), people)
        _, classes, sizes = np.unique(labels, return_inverse=True, return_counts=True)
        # Centring K makes the indicators orthogonal to the constant vector.
        weights = (sizes[classes] ** -0.5).astype(K.dtype)
        indicators = scipy.sparse.csr_array((weights, (classes, np.arange(len(K)))))
        system = (centred.T @ centred).astype(float) + self.delta * self.kernel_.among_landmarks
        system[np.diag_indices_from(system)] += 1e-6 * np.trace(system) / len(system) + 1e-12
        targets = (indicators @ centred).T
        alpha = scipy.linalg.cho_solve(scipy.linalg.cho_factor(system), targets).astype(K.dtype)
        self.components_ = np.ascontiguousarray(self._principal_part(alpha, centred).T)
        return self

    def _principal_part(self, alpha: np.ndarray, centred: np.ndarray) -> np.ndarray:
        """(m, classes) coefficients, cut to the `n_components` principal axes of their responses."""
        from sklearn.utils.extmath import randomized_svd

        if alpha.shape[1] <= self.n_components:
            return alpha
        sampled = np.random.default_rng(self.seed).permutation(len(centred))[:_ROWS_FOR_AXES]
        responses = centred[sampled] @ alpha
        axes = randomized_svd(responses, self.n_components, n_iter=2, random_state=self.seed)[2]
        return np.asarray(alpha @ axes.T)

    def transform(self, X: np.ndarray) -> np.ndarray:
        """From (n, D) descriptors to (n, at most n_components) responses."""
        return np.asarray((self.kernel_(X) - self.mean_) @ self.components_.T)
