"""Trains what the `builtin` pack describes faces with: the axes of the histograms, and the projection."""

import cv2
import numpy as np

from faceapp.core.resources import WEIGHTS
from faceapp.core.threads import in_parallel
from faceapp.learning.pairs import groups_of, hold_out
from faceapp.learning.reduction import covariance, discriminant_axes, principal_axes, shrunk_towards, unit_rows
from faceapp.vision.alignment.landmarks import five_points
from faceapp.vision.descriptors.texture import CHANNELS, KEPT_BINS, channel_slices, region_histograms
from faceapp.vision.packs.builtin import texture_of
from resources.recipes.photos import Photo, degraded

AXES_PER_CHANNEL = 500
DIMENSION = 768
SHRINKAGE = 0.3
DEGRADED_WEIGHT = 0.3


def build_bins(train: list[Photo]) -> None:
    found = in_parallel(
        lambda photo: region_histograms(cv2.cvtColor(photo.pixels(), cv2.COLOR_RGB2GRAY), photo.shape), train[::20]
    )
    weights = {}
    for number, (kind, _) in enumerate(CHANNELS):
        rows = np.concatenate([channels[number] for channels in found])
        axes = np.linalg.eigh(covariance(rows))[1][:, ::-1][:, : KEPT_BINS[kind]]
        weights |= {f"mean{number}": rows.mean(axis=0), f"axes{number}": np.ascontiguousarray(axes, np.float32)}
    np.savez(WEIGHTS / "bins.npz", **weights)


def describe(train: list[Photo]) -> tuple[np.ndarray, np.ndarray]:
    """A descriptor of each photo, and one of a degraded copy of every other photo."""

    def one(number: int) -> np.ndarray:
        photo = train[number % len(train)]
        rng = np.random.default_rng(number)
        pixels = degraded(photo.pixels(), rng) if number >= len(train) else photo.pixels()
        return texture_of(pixels, five_points(photo.shape) + rng.normal(0, 1.5, (5, 2)))

    numbers = range(2 * len(train))
    return np.array(in_parallel(one, numbers[: len(train)])), np.array(in_parallel(one, numbers[len(train) :: 2]))


def build_projection(train: list[Photo], clean: np.ndarray, poor: np.ndarray) -> None:
    people = np.unique([photo.person for photo in train], return_inverse=True)[1]
    mean = clean.mean(axis=0)
    parts = channel_slices()
    axes = [principal_axes(clean[:, part] - mean[part], AXES_PER_CHANNEL) for part in parts]

    def reduced(rows: np.ndarray) -> np.ndarray:
        return np.hstack([(rows[:, part] - mean[part]) @ each.T for part, each in zip(parts, axes, strict=True)])

    X = reduced(clean)
    harm = reduced(poor) - reduced(clean[::2])
    mixing = discriminant(X, people, harm)
    projection = np.hstack([block @ each for block, each in zip(np.hsplit(mixing, len(axes)), axes, strict=True)])
    scales = np.abs(projection).max(axis=1) / 127
    quantised = np.rint(projection / scales[:, None]).astype(np.int8)
    offset = (quantised @ mean * scales).astype(np.float32)
    weights = {"projection": quantised, "scales": scales.astype(np.float32), "offset": offset}
    np.savez_compressed(WEIGHTS / "builtin.npz", **weights, threshold=_threshold(X, people, harm))


def discriminant(X: np.ndarray, people: np.ndarray, harm: np.ndarray) -> np.ndarray:
    """Axes along which people differ much, and on which neither another photo nor a poorer camera changes much."""
    # The more photos a person has, the less each counts, so that a few statesmen do not set the metric.
    groups = [rows for rows in groups_of(people) if len(rows) > 1]
    spread = np.vstack([(X[rows] - X[rows].mean(axis=0)) * min(1, 8 / len(rows)) ** 0.25 for rows in groups])
    within = shrunk_towards(covariance(spread), covariance(harm), 1 - DEGRADED_WEIGHT, DEGRADED_WEIGHT)
    within = shrunk_towards(within, np.eye(X.shape[1]), 1 - SHRINKAGE, SHRINKAGE)
    typical = np.concatenate([rows[:8] for rows in groups_of(people)])
    return discriminant_axes(covariance(X[typical]), within, DIMENSION)[0].astype(np.float32)


def _threshold(X: np.ndarray, people: np.ndarray, harm: np.ndarray) -> float:
    """The cosine that the best of 13,000 strangers passes in 1% of searches, by a projection that has not seen them."""
    held = hold_out(people, 0.3, np.random.default_rng(0))
    vectors = unit_rows(X @ discriminant(X[~held], people[~held], harm).T)
    scores = vectors[held] @ vectors.T
    scores[people[held, None] == people] = -1
    return float(np.quantile(scores.max(axis=1), 1 - 0.01 * len(X) / 13_000))
