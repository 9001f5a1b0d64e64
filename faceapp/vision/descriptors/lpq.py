"""Local phase quantisation with decorrelation (Ojansivu and Heikkilä, 2008)."""

from functools import cache

import cv2
import numpy as np

BINS = 256
CORRELATION = 0.9
"""Assumed between neighbouring pixels."""
# In grey levels: far above rounding error and below any real texture, so a flat window has code 0 on every machine.
_ZERO = 0.02


def _waves(window: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """A constant, a cosine and a sine, each (window,), with one period across the window."""
    phase = 2 * np.pi * (np.arange(window) - window // 2) / window
    return np.ones(window), np.cos(phase), np.sin(phase)


def filter_matrix(window: int) -> np.ndarray:
    """W, (8, window²): real and imaginary parts at the frequencies (a,0), (0,a), (a,a) and (a,-a), a = 1/window."""
    if window < 3 or window % 2 == 0:
        raise ValueError(f"an LPQ window is odd and at least 3, not {window}")
    flat, cosine, sine = _waves(window)
    wave = cosine - 1j * sine
    filters = [
        np.outer(down, across).ravel()
        for down, across in ((flat, wave), (wave, flat), (wave, wave), (wave.conj(), wave))
    ]
    return np.array([part for each in filters for part in (each.real, each.imag)])


def coefficient_covariance(window: int) -> np.ndarray:
    """D = W C Wᵀ, (8, 8), for pixels that correlate by `CORRELATION` to the power of their distance."""
    places = np.indices((window, window)).reshape(2, -1).T
    filters = filter_matrix(window)
    distances = np.linalg.norm(places[:, None] - places, axis=2)
    return np.asarray(filters @ CORRELATION**distances @ filters.T)


def decorrelation(window: int) -> np.ndarray:
    """(8, 8): the eigenvectors of D as rows, the largest eigenvalue first, in one fixed order and sign."""
    # D has tied eigenvalues, between which LAPACK may choose as it likes. A slight uneven scaling decides them.
    nudge = 1 + 1e-6 * np.arange(7, -1, -1)
    rows = np.linalg.eigh(nudge[:, None] * coefficient_covariance(window) * nudge)[1].T[::-1]
    first_clear = (np.abs(rows) > 0.1).argmax(axis=1)
    return np.asarray(rows * np.sign(rows[np.arange(8), first_clear])[:, None])


@cache
def _separable(window: int) -> tuple[list[tuple[np.ndarray, np.ndarray]], np.ndarray]:
    """Eight separable filters, as (down, across), and the matrix that mixes them into the decorrelated ones."""
    waves = [wave.astype(np.float32) for wave in _waves(window)]
    parts = [(down, across) for down in waves for across in waves][1:]
    basis = np.array([np.outer(*part).ravel() for part in parts], float)
    mixing = decorrelation(window) @ filter_matrix(window) @ np.linalg.pinv(basis)
    return parts, mixing.astype(np.float32)


def lpq_codes(grey: np.ndarray, window: int) -> np.ndarray:
    """(height, width) uint8: the signs of the eight decorrelated coefficients around each pixel, a bit each.

    `grey` is in levels from 0 to 255, and `window` in pixels. The edge is repeated, so the size stays.
    """
    parts, mixing = _separable(window)
    image = grey.astype(np.float32) - 128
    responses = np.empty((8, *grey.shape), np.float32)
    for response, (down, across) in zip(responses, parts, strict=True):
        cv2.sepFilter2D(image, -1, across, down, dst=response, borderType=cv2.BORDER_REPLICATE)
    signs = (mixing @ responses.reshape(8, -1) > _ZERO).view(np.uint8)
    signs *= (1 << np.arange(8, dtype=np.uint8))[:, None]
    return np.asarray(signs.sum(axis=0, dtype=np.uint8).reshape(grey.shape))
