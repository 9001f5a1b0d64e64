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
from faceapp.vision import align

FRAME = 128
EYE_DISTANCE = 36
CELLS = (9, 7, 5, 3, 3)
"""Pixels across a histogram cell at each stage: wide to catch the face, then narrow to place the points."""
MIRRORED = np.r_[
    16:-1:-1, 26:16:-1, 27:31, 35:30:-1, 45:41:-1, 47, 46, 39:35:-1, 41, 40, 54:47:-1, 59:54:-1, 64:59:-1, 67:64:-1
]
_OBSERVED = np.r_[0:17:2, 17, 19, 21, 22, 24, 26, 27, 30, 31, 33, 35, 36, 37, 39, 42, 44, 45, 48, 50, 52, 54, 57, 66]


def five_points(shape: np.ndarray) -> np.ndarray:
    return np.array([shape[36:42].mean(axis=0), shape[42:48].mean(axis=0), shape[30], shape[48], shape[54]])


class ShapeModel:
    """`mean` is (68, 2) in the frame. `basis` is orthonormal: four rows for a similarity, then the modes of shape."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self.mean, self.basis, self.limits = weights["mean"], weights["basis"], weights["limits"]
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


@numba.njit(cache=True, nogil=True, fastmath=True)
def _gradient_histograms(grey: np.ndarray, points: np.ndarray, cell: int) -> np.ndarray:
    """Eight gradient directions in 4x4 cells around each point, normalised point by point."""
    side, zero = len(grey), np.float32(0)
    angles = np.arange(8) * np.pi / 4
    across, down = np.cos(angles).astype(np.float32), np.sin(angles).astype(np.float32)
    sums, run = np.zeros((side, side, 8), np.float32), np.empty(8, np.float32)
    for y in range(1, side - 1):
        run[:] = 0
        for x in range(1, side - 1):
            dx, dy = np.float32(grey[y, x + 1]) - grey[y, x - 1], np.float32(grey[y + 1, x]) - grey[y - 1, x]
            length = np.sqrt(dx * dx + dy * dy)
            damping = 1 / np.sqrt(length + np.float32(4))  # So that one hard edge does not drown a feature.
            for direction in range(8):
                run[direction] += (
                    max(dx * across[direction] + dy * down[direction] - np.float32(0.6) * length, zero) * damping
                )
                sums[y + 1, x + 1, direction] = sums[y, x + 1, direction] + run[direction]
    found = np.empty((len(points), 16, 8), np.float32)
    for number in range(len(points)):
        total = np.float32(cell * cell)
        for row in range(4):
            top = min(max(points[number, 1] + (row - 2) * cell, 0), side - 1)
            bottom = min(max(points[number, 1] + (row - 1) * cell, 0), side - 1)
            for column in range(4):
                left = min(max(points[number, 0] + (column - 2) * cell, 0), side - 1)
                right = min(max(points[number, 0] + (column - 1) * cell, 0), side - 1)
                for direction in range(8):
                    value = sums[bottom, right, direction] - sums[top, right, direction]
                    value = max(value - sums[bottom, left, direction] + sums[top, left, direction], zero)
                    found[number, 4 * row + column, direction] = value
                    total += value
        found[number] = np.sqrt(found[number] / total)
    return found.ravel()
