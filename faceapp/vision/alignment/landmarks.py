"""68 facial landmarks, by cascaded regression held to a statistical shape model.

Points follow the usual order: jaw 0-16, brows 17-26, nose 27-35, eyes 36-47, mouth 48-67. Each stage turns the face
into the frame of the mean shape, reads gradient histograms around the points, and moves the shape's parameters, as
in the supervised descent method (Xiong and De la Torre, 2013).
"""

from collections.abc import Mapping
from functools import cache

import cv2
import numpy as np

from faceapp.core.compiled import compiled
from faceapp.core.resources import WEIGHTS
from faceapp.vision.alignment import align

FRAME = 128
"""Pixels across the square in which the mean shape lies."""
EYE_DISTANCE = 36
"""Pixels, in that frame."""
CELLS = (9, 7, 5, 3, 3)
"""Pixels across a histogram cell at each stage: wide to catch the face, then narrow to place the points."""
MIRRORED = np.r_[
    16:-1:-1, 26:16:-1, 27:31, 35:30:-1, 45:41:-1, 47, 46, 39:35:-1, 41, 40, 54:47:-1, 59:54:-1, 64:59:-1, 67:64:-1
]
"""For each landmark, the one that takes its place in a mirror image."""
_RIGID_PARAMETERS = 4
_VERIFYING_CELL = CELLS[2]
_OBSERVED = np.r_[0:17:2, 17, 19, 21, 22, 24, 26, 27, 30, 31, 33, 35, 36, 37, 39, 42, 44, 45, 48, 50, 52, 54, 57, 66]
_COSINES, _SINES = (wave(np.arange(8) * np.pi / 4).astype(np.float32) for wave in (np.cos, np.sin))


def five_points(shape: np.ndarray) -> np.ndarray:
    """(5, 2) from (68, 2): the middles of the eyes, the nose tip and the corners of the mouth."""
    left_eye = shape[36:42].sum(axis=0) / 6
    right_eye = shape[42:48].sum(axis=0) / 6
    return np.array([left_eye, right_eye, shape[30], shape[48], shape[54]])


class ShapeModel:
    """A shape is `mean`, (68, 2) in the frame, plus P parameters times `basis`.

    `basis` is (P, 136) and orthonormal: four rows for a similarity, then the modes of shape. `limits`, (P,), bound
    the parameters. Each of `regressors` takes what `observe` sees to a change of them, and `verifier` to a logit.
    """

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
        modes = self.parameters(here)[_RIGID_PARAMETERS:] / self.limits[_RIGID_PARAMETERS:]
        return to_frame, np.concatenate([histograms, modes, [1]], dtype=np.float32)

    def parameters(self, framed_shape: np.ndarray) -> np.ndarray:
        """(P,), of the nearest shape that the model has to (68, 2) points in the frame."""
        return np.asarray(self.basis @ (framed_shape - self.mean).ravel())

    def step(self, shape: np.ndarray, to_frame: np.ndarray, change: np.ndarray) -> np.ndarray:
        """The (68, 2) shape in the picture after a (P,) change of its parameters, held within their limits."""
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
        _, seen = self.observe(grey, shape, _VERIFYING_CELL)
        logit = np.clip(seen @ self.verifier, -30, 30)
        return float(1 / (1 + np.exp(-logit)))


@cache
def shape_model() -> ShapeModel:
    with np.load(WEIGHTS / "landmarks.npz") as weights:
        return ShapeModel(weights)


@compiled(fastmath={"nnan", "nsz"}, error_model="numpy")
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


@compiled(fastmath={"nnan", "nsz"}, error_model="numpy")
def _gradient_histograms(grey: np.ndarray, points: np.ndarray, cell: int) -> np.ndarray:
    """(n * 128,): eight gradient directions in 4x4 cells of `cell` pixels around each of (n, 2) points.

    Each point's histogram is scaled to a sum of about 1, and square-rooted. `grey` is square.
    """
    sums = _column_sums(grey)
    last = len(grey) - 1
    found = np.empty((len(points), 128), np.float32)
    counts = np.empty(8, np.float32)
    for number in range(len(points)):
        total = np.float32(cell * cell)
        for place in range(16):
            x = points[number, 0] + (place % 4 - 2) * cell
            y = points[number, 1] + (place // 4 - 2) * cell
            top = np.uint64(min(max(y, 0), last))
            bottom = np.uint64(min(max(y + cell, 0), last))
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
