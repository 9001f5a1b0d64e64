"""A sum of Gaussian kernels against landmark faces, one kernel for each channel of a descriptor."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

WIDTH = 2.0
"""A kernel falls to 1/e at this many mean squared distances."""


class FusedKernel:
    def __init__(
        self, landmarks: np.ndarray, channels: Sequence[slice], gammas: np.ndarray, shares: np.ndarray
    ) -> None:
        """`shares` weigh the channels, and sum to 1."""
        self.landmarks = landmarks
        self.channels = channels
        self.gammas = gammas
        self.shares = shares
        self._lengths = [np.einsum("ij,ij->i", landmarks[:, part], landmarks[:, part]) for part in channels]

    @classmethod
    def fitted(
        cls, landmarks: np.ndarray, channels: Sequence[slice], weights: Sequence[float] | None = None
    ) -> "FusedKernel":
        shares = np.array(weights or [1] * len(channels), np.float32)
        landmarks = np.asarray(landmarks, np.float32)
        spread = np.array([2 * landmarks[:500, part].var(axis=0).sum() for part in channels])
        return cls(
            landmarks, channels, (1 / (WIDTH * np.maximum(spread, 1e-9))).astype(np.float32), shares / shares.sum()
        )

    def __call__(self, X: np.ndarray) -> np.ndarray:
        """(n, m), from 0 to 1."""
        X, total = np.asarray(X, np.float32), np.zeros((len(X), len(self.landmarks)), np.float32)
        for part, gamma, share, lengths in zip(self.channels, self.gammas, self.shares, self._lengths, strict=True):
            rows = X[:, part]
            total += share * np.exp(
                gamma * (2 * (rows @ self.landmarks[:, part].T) - lengths - np.square(rows).sum(axis=1)[:, None])
            )
        return total

    @cached_property
    def among_landmarks(self) -> np.ndarray:
        return self(self.landmarks)
