"""A sum of Gaussian kernels against landmark faces, one kernel for each channel of a descriptor."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

WIDTH = 2.0
"""A kernel falls to 1/e at this many mean squared distances."""
_ROWS_FOR_WIDTH = 500


class FusedKernel:
    """k(x, l) = Σ share · exp(-gamma · |x - l|²), summed over the channels.

    `landmarks` is (m, D), and each channel is a slice of D. `gammas` and `shares` have a number for each channel.
    """

    def __init__(
        self, landmarks: np.ndarray, channels: Sequence[slice], gammas: np.ndarray, shares: np.ndarray
    ) -> None:
        self.landmarks = landmarks
        self.channels = channels
        self.gammas = gammas
        self.shares = shares
        self._squared_lengths = [np.einsum("ij,ij->i", landmarks[:, part], landmarks[:, part]) for part in channels]

    @classmethod
    def fitted(
        cls, landmarks: np.ndarray, channels: Sequence[slice], weights: Sequence[float] | None = None
    ) -> "FusedKernel":
        """With each channel's width set by the landmarks' spread, and `weights` scaled to shares that sum to 1."""
        shares = np.array(weights or [1] * len(channels), np.float32)
        landmarks = np.asarray(landmarks, np.float32)
        mean_squared = np.array([2 * landmarks[:_ROWS_FOR_WIDTH, part].var(axis=0).sum() for part in channels])
        gammas = 1 / (WIDTH * np.maximum(mean_squared, 1e-9))
        return cls(landmarks, channels, gammas.astype(np.float32), shares / shares.sum())

    def __call__(self, X: np.ndarray) -> np.ndarray:
        """(n, m) values from 0 to 1, for (n, D) descriptors."""
        X = np.asarray(X, np.float32)
        total = np.zeros((len(X), len(self.landmarks)), np.float32)
        channels = zip(self.channels, self.gammas, self.shares, self._squared_lengths, strict=True)
        for part, gamma, share, squared_lengths in channels:
            rows = X[:, part]
            closeness = 2 * (rows @ self.landmarks[:, part].T) - squared_lengths - np.square(rows).sum(axis=1)[:, None]
            total += share * np.exp(gamma * closeness)
        return total

    @cached_property
    def among_landmarks(self) -> np.ndarray:
        """(m, m)"""
        return self(self.landmarks)
