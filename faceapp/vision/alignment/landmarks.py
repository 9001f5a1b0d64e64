"""68 facial landmarks, by cascaded regression held to a statistical shape model.

Points follow the usual order: jaw 0-16, brows 17-26, nose 27-35, eyes 36-47, mouth 48-67. Each stage turns the face
into the frame of the mean shape, reads gradient histograms around the points, and moves the shape's parameters.
"""

from collections.abc import Mapping
from functools import cache

import cv2
import numba
import numpy as np

from faceapp.core.resources import WEIGHTS
from faceapp.vision.alignment import align

FRAME = 128
EYE_DISTANCE = 36
CELLS = (9, 7, 5, 3, 3)
"""Pixels across a histogram cell at each stage: wide to catch the face, then narrow to place the points."""
MIRRORED = np.r_[
    16:-1:-1, 26:16:-1, 27:31, 35:30:-1, 45:41:-1, 47, 46, 39:35:-1, 41, 40, 54:47:-1, 59:54:-1, 64:59:-1, 67:64:-1
]
_OBSERVED = np.r_[0:17:2, 17, 19, 21, 22, 24, 26, 27, 30, 31, 33, 35, 36, 37, 39, 42, 44, 45, 48, 50, 52, 54, 57, 66]
_COSINES, _SINES = (wave(np.arange(8) * np.pi / 4).astype(np.float32) for wave in (np.cos, np.sin))


def five_points(shape: np.ndarray) -> np.ndarray:
    return np.array([shape[36:42].sum(axis=0) / 6, shape[42:48].sum(axis=0) / 6, shape[30], shape[48], shape[54]])


class ShapeModel:
    """`mean` is (68, 2) in the frame. `basis` is orthonormal: four rows for a similarity, then the modes of shape."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self.mean = weights["mean"]
        self.basis = weights["basis"]
        self.limits = weights["limits"]
        self.regressors = [np.asarray(stage, np.float32) for stage in weights["regressors"]]
        self.verifier = weights["verifier"]

    def start(self, points: np.ndarray) -> np.ndarray:
        """The mean shape, laid over five points."""
        return align.moved(self.mean, align.similarity(five_points(self.mean), points))

    def observe(self, grey: np.ndarray, shape: np.ndarray, cell: int) -> tuple[np.ndarray, np.ndarray]:
        """The transform into the frame, and what is seen there: histograms, the shape's parameters, and a 1."""
        to_frame = align.similarity(shape, self.mean)
        framed = align.warp(grey, to_frame, (FRAME, FRAME), border=cv2.BORDER_REPLICATE)
        here = align.moved(shape, to_frame)
        histograms = _gradient_histograms(framed, np.rint(here[_OBSERVED]).astype(np.int64), cell)
        return to_frame, np.concatenate(
            [histograms, self.parameters(here)[4:] / self.limits[4:], [1]], dtype=np.float32
        )

    def parameters(self, framed_shape: np.ndarray) -> np.ndarray:
        return np.asarray(self.basis @ (framed_shape - self.mean).ravel())

    def step(self, shape: np.ndarray, to_frame: np.ndarray, change: np.ndarray) -> np.ndarray:
        parameters = np.clip(self.parameters(align.moved(shape, to_frame)) + change, -self.limits, self.limits)
        return align.moved(self.mean + (parameters @ self.basis).reshape(-1, 2), align.inverse(to_frame))

    def fit(self, grey: np.ndarray, points: np.ndarray) -> np.ndarray:
        """(68, 2) landmarks of the face that lies roughly at five points of a grey picture."""
        shape = self.start(points)
        for cell, regressor in zip(CELLS, self.regressors, strict=False):
            to_frame, seen = self.observe(grey, shape, cell)
            shape = self.step(shape, to_frame, seen @ regressor)
        return shape

    def likeness(self, grey: np.ndarray, shape: np.ndarray) -> float:
        """The estimated chance that a fitted shape lies on an upright face."""
        return float(1 / (1 + np.exp(-np.clip(self.observe(grey, shape, CELLS[2])[1] @ self.verifier, -30, 30))))


@cache
def shape_model() -> ShapeModel:
    with np.load(WEIGHTS / "landmarks.npz") as weights:
        return ShapeModel(weights)


@numba.njit(cache=True, nogil=True, fastmath={"nnan", "nsz"}, error_model="numpy")
def _column_sums(grey: np.ndarray) -> np.ndarray:
    """(row, direction, column): how much gradient of eight directions lies above each pixel. The rim has none."""
    height, width = grey.shape
    sums = np.empty((height, 8, width), np.float32)
    sums[:2] = 0
    across = np.zeros(width, np.float32)
    down = np.zeros(width, np.float32)
    bar = np.zeros(width, np.float32)
    for y in range(1, height - 1):
        above = grey[y - 1]
        row = grey[y]
        below = grey[y + 1]
        for x in range(width - 2):
            dx = np.float32(row[x + 2]) - np.float32(row[x])
            dy = np.float32(below[x + 1]) - np.float32(above[x + 1])
            length = np.sqrt(dx * dx + dy * dy)
            damping = np.float32(1) / np.sqrt(length + np.float32(4))  # One hard edge must not drown a feature.
            across[x + 1] = dx * damping
            down[x + 1] = dy * damping
            bar[x + 1] = np.float32(0.6) * length * damping
        for direction in range(8):
            cosine = _COSINES[direction]
            sine = _SINES[direction]
            for x in range(width):
                amount = max(across[x] * cosine + down[x] * sine - bar[x], np.float32(0))
                sums[y + 1, direction, x] = sums[y, direction, x] + amount
    return sums


@numba.njit(cache=True, nogil=True, fastmath={"nnan", "nsz"}, error_model="numpy")
def _gradient_histograms(grey: np.ndarray, points: np.ndarray, cell: int) -> np.ndarray:
    """Eight gradient directions in 4x4 cells around each point, normalised point by point."""
    sums = _column_sums(grey)
    last = len(grey) - 1
    found = np.empty((len(points), 128), np.float32)
    counts = np.empty(8, np.float32)
    for number in range(len(points)):
        total = np.float32(cell * cell)
        for place in range(16):
            y, x = points[number, 1] + (place // 4 - 2) * cell, points[number, 0] + (place % 4 - 2) * cell
            top, bottom = np.uint64(min(max(y, 0), last)), np.uint64(min(max(y + cell, 0), last))
            counts[:] = 0
            for column in range(np.uint64(min(max(x, 0), last)), np.uint64(min(max(x + cell, 0), last))):
                for direction in range(8):
                    counts[direction] += sums[bottom, direction, column] - sums[top, direction, column]
            for direction in range(8):
                found[number, 8 * place + direction] = counts[direction]
                total += counts[direction]
        for place in range(128):
            found[number, place] = np.sqrt(max(found[number, place], np.float32(0)) / total)
    return found.ravel()
