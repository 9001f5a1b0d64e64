"""Reading a face's condition from its crop alone: where its five points really lie, and how much of it is left.

The three small networks are the same for every pack. They learned from spoiled copies of clear faces.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

import cv2
import numpy as np

from faceapp.core.resources import WEIGHTS
from faceapp.records.crops import FaceCrop
from faceapp.records.quality import CLEAR, Fault
from faceapp.vision.alignment import align
from faceapp.vision.condition.edges import edge_means

SIDE = 80
POINTS = (align.FIVE_POINTS - (56, 66)) * 0.55 + SIDE / 2
"""In the frame in which points are placed. It shows the hair and the chin, which a mask leaves in view."""
STAGES = 2

# Parts of that frame.
_LAYOUT_INNER_FACE = np.s_[20:64, 22:58]
_LAYOUT_FACE_CELLS = np.s_[4:18, 4:16]
# The face in an embedder's 112x112 crop, and parts of that face.
_FACE = np.s_[24:112, 16:96]
_INNER_FACE = np.s_[16:80, 12:68]
_SPECTRUM_SQUARE = np.s_[12:76, 8:72]
_CELLS = (10, 11)
"""Columns and rows, of 8 pixels each."""
_BAND_BLURS_PIXELS = (0.7, 1.4, 2.8)

_CERTAINTIES = (0, 0.5, 0.8)
_CREDITS = (0.5, 0.7, 1)
"""The share of its detail that a face is credited with, at those certainties that it is one."""
_UNUSUAL_COST = 0.6
"""The share of its detail that a plainly unusual face loses."""
_NAMED_FROM = 0.5
_UNUSUAL_FROM = 0.35
"""A fault is named from the first strength of its sign, unless the sign of an unusual face reaches the second."""

_HANN_WINDOW = np.outer(np.hanning(64), np.hanning(64)).astype(np.float32)


@dataclass(frozen=True)
class Condition:
    detail: float
    """The share of a clear photo's facial detail that is left, from 0 to 1."""
    signs: Mapping[Fault, float]
    """How plainly the face shows each fault, from 0 to 1."""
    points: np.ndarray
    """(5, 2), in the crop."""
    certainty: float
    """That it is a face."""

    @property
    def quality(self) -> float:
        """From 0 to 1, in thousandths. Detail that is unlike a face's, or that may be no face's, counts for less."""
        is_face = float(np.interp(self.certainty, _CERTAINTIES, _CREDITS))
        return round(self.detail * (1 - _UNUSUAL_COST * self.signs[Fault.UNUSUAL]) * is_face, 3)

    @property
    def fault(self) -> Fault:
        if self.quality >= CLEAR:
            return Fault.NONE
        plainest = max(self.signs, key=self.signs.__getitem__)
        can_be_named = self.signs[plainest] >= _NAMED_FROM and self.signs[Fault.UNUSUAL] < _UNUSUAL_FROM
        return plainest if can_be_named else Fault.UNUSUAL


class Network:
    """Fully connected, with rectifiers between the layers: from (..., features) to (..., outputs)."""

    def __init__(self, weights: Mapping[str, np.ndarray], name: str) -> None:
        count = sum(key.startswith(f"{name} weights") for key in weights)
        self._layers = [
            (weights[f"{name} weights {number}"].astype(np.float32), weights[f"{name} bias {number}"])
            for number in range(count)
        ]

    def __call__(self, features: np.ndarray) -> np.ndarray:
        for number, (weights, bias) in enumerate(self._layers):
            features = (np.maximum(features, 0) if number else features) @ weights + bias
        return features


class ConditionReader:
    """Two networks in turn move the five points. A third reads detail and faults from the face that they frame."""

    def __init__(self, weights: Mapping[str, np.ndarray]) -> None:
        self._stages = [Network(weights, f"points {stage}") for stage in range(STAGES)]
        self._judge = Network(weights, "condition")

    def __call__(self, crop: FaceCrop, certainty: float) -> Condition:
        grey = cv2.cvtColor(crop.pixels, cv2.COLOR_RGB2GRAY)
        points = crop.points
        for stage in self._stages:
            to_frame, features = layout_features(grey, points)
            points = align.moved(POINTS + stage(features).reshape(5, 2), align.inverse(to_frame))
        detail, *signs = self._judge(condition_features(grey, points)).clip(0, 1).tolist()
        return Condition(detail, dict(zip(list(Fault)[1:], signs, strict=True)), points, certainty)


@cache
def condition_reader() -> ConditionReader:
    with np.load(WEIGHTS / "condition.npz") as weights:
        return ConditionReader(weights)


def layout_features(grey: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The transform into the frame, and there the directions of edges: coarsely over the head, finely over the face."""
    to_frame = align.similarity(points, POINTS)
    framed = align.warp(grey, to_frame, (SIDE, SIDE), border=cv2.BORDER_REPLICATE).astype(np.float32)
    levelled = _levelled(framed, framed[_LAYOUT_INNER_FACE])
    edges = edge_means(cv2.GaussianBlur(levelled, (0, 0), 0.8))
    return to_frame, np.concatenate([_as_features(_halved(edges)), _as_features(edges[_LAYOUT_FACE_CELLS])])


def condition_features(grey: np.ndarray, points: np.ndarray) -> np.ndarray:
    """Edges in their places, which noise and covers lack, and the strength of each cell in three bands of detail.

    Flat and float32. Each part is shifted and scaled to lie about 0, with a range of about 1.
    """
    framed = align.warp(grey, align.similarity(points, align.FIVE_POINTS), (112, 112), cv2.INTER_CUBIC)
    face = framed[_FACE].astype(np.float32)
    levelled = _levelled(face, face[_INNER_FACE])
    blurs = [levelled, *(cv2.GaussianBlur(levelled, (0, 0), sigma) for sigma in _BAND_BLURS_PIXELS)]
    bands = [np.abs(finer - coarser) for finer, coarser in pairwise(blurs)]
    strengths = np.log(cv2.resize(np.dstack(bands), _CELLS, interpolation=cv2.INTER_AREA) + 0.003)
    levels = cv2.resize(levelled, _CELLS, interpolation=cv2.INTER_AREA)
    parts = [
        _as_features(_halved(edge_means(blurs[2]))),
        (strengths.ravel() + 3) / 3,
        levels.ravel() / 4,
        _spectral_peaks(levelled[_SPECTRUM_SQUARE]).ravel() - 1,
        [face.mean() / 128 - 1, np.log(face.std() + 1) - 3.5],
    ]
    return np.concatenate(parts, dtype=np.float32)


def _spectral_peaks(square: np.ndarray) -> np.ndarray:
    """(8, 4): for each block of the log spectrum of 64x64 pixels, the most that a frequency tops its neighbours.

    Stripes, blocks and grids show in single rows and columns of the spectrum.
    """
    spectrum = np.log(np.abs(np.fft.rfft2(square * _HANN_WINDOW)).astype(np.float32) + 0.3)
    excess = spectrum - cv2.blur(spectrum, (7, 7))
    return np.asarray(excess[:, 1:].reshape(8, 8, 4, 8).max(axis=(1, 3)))


def _levelled(grey: np.ndarray, face: np.ndarray) -> np.ndarray:
    """`grey` less the mean of `face`, a part of it, and in about that part's standard deviations."""
    mean, spread = cv2.meanStdDev(face)
    return np.asarray((grey - mean.item()) / (spread.item() + 2), np.float32)


def _halved(edges: np.ndarray) -> np.ndarray:
    """The means of (rows, columns, 8) edges in cells of twice the size."""
    return np.asarray(edges[::2, ::2] + edges[::2, 1::2] + edges[1::2, ::2] + edges[1::2, 1::2]) / 4


def _as_features(edges: np.ndarray) -> np.ndarray:
    """Flat: their roots, shifted to lie about 0."""
    return np.asarray(3 * np.sqrt(edges.ravel()) - 0.4)
