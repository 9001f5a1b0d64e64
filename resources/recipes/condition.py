"""Trains the condition reader on spoiled copies of clear faces. The labels are what the spoiling did."""

import warnings
from collections.abc import Collection
from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network import MLPRegressor

from faceapp.core.encoding import from_jpeg, to_jpeg
from faceapp.core.resources import WEIGHTS
from faceapp.core.threads import in_parallel
from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment import align
from faceapp.vision.condition.reader import POINTS, STAGES, Network, condition_features, layout_features
from faceapp.vision.condition.spoiling import SPOILERS
from resources.recipes.oddities import no_face, odd

SAMPLES = 60_000
FAULTS = ("blurred", "grainy", "mouth covered", "eyes covered", "partly covered", "unusual")
"""In the order of `Fault`."""
_OF_THE_CAMERA = ("small", "blurred", "grainy", "compressed", "badly lit")
_COVERS = ("mouth covered", "eyes covered", "partly covered")
_Y, _X = np.indices((112, 112))
_WHERE_IDENTITY_IS = np.exp(-(((_X - 56) / 36) ** 4) - ((_Y - 68) / 40) ** 4).astype(np.float32)


class Sample(NamedTuple):
    grey: np.ndarray
    points: np.ndarray
    labels: np.ndarray
    """The detail that is left, then each of FAULTS."""
    is_face: bool


def _varied(crop: FaceCrop, rng: Generator) -> FaceCrop:
    """In ways that cost a face nothing: a sharper camera, another exposure, a tight frame."""
    levels = crop.pixels.astype(np.float32)
    points = crop.points
    if rng.random() < 0.5:
        levels, points = levels[:, ::-1], points[[1, 0, 2, 4, 3]] * (-1, 1) + (len(levels) - 1, 0)
    if rng.random() < 0.4:
        levels = levels + rng.uniform(0, 2.5) * (levels - cv2.GaussianBlur(levels, (0, 0), rng.uniform(0.6, 1.2)))
        levels += rng.uniform(0, 2) * rng.standard_normal((*levels.shape[:2], 1), np.float32)
    levels = 255 * (levels.clip(0, 255) / 255) ** np.exp(rng.normal(0, 0.25)) * rng.uniform(0.6, 1.05)
    if rng.random() < 0.2:
        left, right, top, bottom = rng.integers(0, 42, 4)
        levels[:top] = levels[-1 - bottom :] = levels[:, :left] = levels[:, -1 - right :] = 0
    return FaceCrop(np.ascontiguousarray(levels.clip(0, 255), np.uint8), points)


def detail_left(clear: np.ndarray, spoiled: np.ndarray, points: np.ndarray) -> float:
    """The local correlation of two grey crops, squared, in the two bands of detail that tell faces apart."""
    matrix = align.similarity(points, align.FIVE_POINTS)
    pair = np.dstack([align.warp(grey, matrix, (112, 112)) for grey in (clear, spoiled)]).astype(np.float32)
    fine, medium, coarse = (cv2.GaussianBlur(pair, (0, 0), sigma) for sigma in (0.8, 1.6, 3.2))
    shares = []
    for band in (fine - medium, medium - coarse):
        first = band[..., 0]
        second = band[..., 1]
        both, own, other = (cv2.blur(each, (17, 17)) for each in (first * second, first**2, second**2))
        # The small constant stands for rounding to bytes: detail that is much fainter than that is gone.
        agreement = np.maximum(both, 0) ** 2 / ((own + 1e-3) * (other + 0.02))
        shares.append(np.average(agreement, weights=_WHERE_IDENTITY_IS * np.sqrt(np.maximum(own, 0)) + 1e-9))
    return float(np.mean(shares))


def sample_of(source: FaceCrop, rng: Generator, without: Collection[str]) -> Sample:
    crop = clear = _varied(source, rng)
    camera, cover = (rng.choice([kind for kind in kinds if kind not in without]) for kinds in (_OF_THE_CAMERA, _COVERS))
    plans = ((), (camera,), (cover,), (cover, camera), ("unusual",), ("no face",))
    kinds = plans[rng.choice(len(plans), p=(0.2, 0.29, 0.22, 0.06, 0.18, 0.05))]
    strength = rng.uniform(0.2, 1) if kinds == (camera,) and rng.random() < 0.25 else 1
    for kind in kinds:
        crop = FaceCrop({**SPOILERS, "unusual": odd, "no face": no_face}[kind](crop, rng), crop.points)
    pixels = from_jpeg(to_jpeg(cv2.addWeighted(crop.pixels, strength, clear.pixels, 1 - strength, 0)))
    before, grey = (cv2.cvtColor(each, cv2.COLOR_RGB2GRAY) for each in (clear.pixels, pixels))
    named = {{"small": "blurred", "compressed": "blurred", "no face": "unusual"}.get(kind, kind) for kind in kinds}
    detail = 0 if "no face" in kinds else detail_left(before, grey, clear.points)
    return Sample(
        grey,
        clear.points,
        np.array([detail, *(strength * (fault in named) for fault in FAULTS)]),
        "no face" not in kinds,
    )


def _misplaced(points: np.ndarray, rng: Generator) -> np.ndarray:
    """As a detector gives them, from nearly right to as wrong as under a mask."""
    size = rng.uniform(0.2, 1.3)
    centre = points.mean(axis=0)
    matrix = cv2.getRotationMatrix2D(centre.tolist(), rng.normal(0, 5 * size), np.exp(rng.normal(0, 0.11 * size)))
    return np.asarray(align.moved(points, matrix) + rng.normal(0, size * np.array([4, 5.5])))


def _fitted(name: str, features: np.ndarray, targets: np.ndarray, layers: tuple[int, ...]) -> dict[str, np.ndarray]:
    network = MLPRegressor(
        hidden_layer_sizes=layers, alpha=0.02, batch_size=256, warm_start=True, tol=0, random_state=0
    )
    for rate, epochs in ((1e-3, 10), (2e-4, 3), (4e-5, 1)):
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            network.set_params(learning_rate_init=rate, max_iter=epochs).fit(features, targets.astype(np.float32))
    weights = {f"{name} weights {number}": each.astype(np.float16) for number, each in enumerate(network.coefs_)}
    return weights | {f"{name} bias {number}": each for number, each in enumerate(network.intercepts_)}


def train(crops: list[FaceCrop], without: Collection[str] = ()) -> dict[str, np.ndarray]:
    """`without` names spoilers to leave out, for measuring what becomes of damage that the reader never saw."""
    rng = np.random.default_rng(0)
    samples = in_parallel(lambda n: sample_of(crops[n % len(crops)], np.random.default_rng(n), without), range(SAMPLES))
    faces = np.array([sample.is_face for sample in samples])
    points = [_misplaced(sample.points, rng) for sample in samples]
    weights: dict[str, np.ndarray] = {}
    for stage in range(STAGES):
        seen = in_parallel(lambda pair: layout_features(pair[0].grey, pair[1]), list(zip(samples, points, strict=True)))
        features = np.array([row for _, row in seen])
        gaps = [
            align.moved(sample.points, to_frame) - POINTS for sample, (to_frame, _) in zip(samples, seen, strict=True)
        ]
        weights |= _fitted(f"points {stage}", features[faces], np.reshape(gaps, (-1, 10))[faces], (128,))
        moves = Network(weights, f"points {stage}")(features).reshape(-1, 5, 2)
        # A little is added, since a network errs less on what it has learned from than it will in use.
        moves += rng.normal(0, 0.4, (len(moves), 1, 2))
        points = [
            align.moved(POINTS + move, align.inverse(to_frame)) for move, (to_frame, _) in zip(moves, seen, strict=True)
        ]
    rows = in_parallel(lambda pair: condition_features(pair[0].grey, pair[1]), list(zip(samples, points, strict=True)))
    # Detail counts most, so its errors are weighed more in training.
    emphasis = np.array([4, *[1] * len(FAULTS)], np.float32)
    judge = _fitted("condition", np.array(rows), np.array([sample.labels for sample in samples]) * emphasis, (160, 48))
    for part in ("weights", "bias"):
        judge[f"condition {part} 2"] = judge[f"condition {part} 2"] / emphasis
    return weights | judge


def build(crops: list[FaceCrop]) -> None:
    np.savez(WEIGHTS / "condition.npz", allow_pickle=False, **train(crops))
