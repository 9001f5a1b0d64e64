"""Trains the shape model: its PCA shape, a regressor for each stage, and a check that a fit is a face."""

from dataclasses import dataclass

import cv2
import numpy as np
import scipy.linalg
from sklearn.linear_model import LogisticRegression

from faceapp.core.resources import WEIGHTS
from faceapp.core.threads import in_parallel
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import (
    CELLS,
    EYE_DISTANCE,
    FRAME,
    MIRRORED,
    ShapeModel,
    five_points,
    shape_model,
)
from faceapp.vision.detection.viola_jones import ViolaJonesDetector
from resources.recipes.photos import Photo, degraded

MODES = 32
COPIES = 4
RIDGE = 12.0


@dataclass
class Example:
    grey: np.ndarray
    truth: np.ndarray
    shape: np.ndarray


def build(train: list[Photo]) -> None:
    weights = {**_shape_space([photo.shape for photo in train]), "regressors": [], "verifier": None}
    model = ShapeModel(weights)
    examples = in_parallel(lambda n: _example(model, train[n % len(train)], n), range(COPIES * len(train)))
    for cell in CELLS:
        frames, seen = zip(
            *in_parallel(lambda e, cell=cell: model.observe(e.grey, e.shape, cell), examples), strict=True
        )
        seen = np.array(seen)
        wanted = [
            model.parameters(align.moved(e.truth, frame)) - model.parameters(align.moved(e.shape, frame))
            for e, frame in zip(examples, frames, strict=True)
        ]
        model.regressors.append(_ridge(seen, np.array(wanted, np.float32)))
        for example, frame, change in zip(examples, frames, seen @ model.regressors[-1], strict=True):
            example.shape = model.step(example.shape, frame, change)
        print(f"Landmarks, cells of {cell}: training error {np.mean([error(e.shape, e.truth) for e in examples]):.2%}")
    weights |= {"regressors": np.array(model.regressors), "verifier": _verifier(model, examples)}
    np.savez_compressed(WEIGHTS / "landmarks.npz", **weights)


def error(shape: np.ndarray, truth: np.ndarray) -> float:
    """The mean distance of the points, over the distance between the centres of the eyes."""
    eyes = five_points(truth)[:2]
    return float(np.linalg.norm(shape - truth, axis=1).mean() / np.linalg.norm(eyes[0] - eyes[1]))


def _shape_space(shapes: list[np.ndarray]) -> dict[str, np.ndarray]:
    shapes = shapes + [shape[MIRRORED] * (-1, 1) for shape in shapes]
    mean = np.mean([shape - shape.mean(axis=0) for shape in shapes], axis=0)
    for _ in range(3):
        mean = (mean - mean.mean(axis=0)) * EYE_DISTANCE / np.ptp(five_points(mean)[:2, 0])
        aligned = np.array([align.moved(shape, align.similarity(shape, mean)) for shape in shapes])
        reference = mean
        mean = aligned.mean(axis=0)
    rigid = np.array([reference, reference[:, ::-1] * (-1, 1), reference * 0 + (1, 0), reference * 0 + (0, 1)]).reshape(
        4, -1
    )
    _, spread, modes = np.linalg.svd((aligned - reference).reshape(len(shapes), -1), full_matrices=False)
    basis = np.linalg.qr(np.vstack([rigid, modes[:MODES]]).T)[0].T
    limits = np.r_[np.full(4, 150.0), 4 * spread[:MODES] / np.sqrt(len(shapes))]
    return {"mean": reference + FRAME / 2, "basis": basis, "limits": limits}


def _jolted(shape: np.ndarray, rng: np.random.Generator, amount: float = 1.0) -> np.ndarray:
    centre = shape.mean(axis=0)
    size = np.ptp(shape, axis=0).max()
    matrix = cv2.getRotationMatrix2D(tuple(centre), rng.normal(0, 11 * amount), np.exp(rng.normal(0, 0.11 * amount)))
    return align.moved(shape, matrix) + rng.normal(0, 0.07 * amount * size, 2)


def _example(model: ShapeModel, photo: Photo, seed: int) -> Example:
    rng = np.random.default_rng(seed)
    grey = cv2.cvtColor(photo.pixels(), cv2.COLOR_RGB2GRAY)
    truth = photo.shape
    if rng.random() < 0.5:
        grey, truth = grey[:, ::-1].copy(), truth[MIRRORED] * (-1, 1) + (grey.shape[1] - 1, 0)
    if rng.random() < 0.4:
        grey = degraded(grey, rng)
    if rng.random() < 0.2:  # A crop with no margin, which a stored crop surrounds with black.
        left, top = np.maximum(truth.min(axis=0) - rng.uniform(-4, 20, 2), 0).astype(int)
        right, bottom = (truth.max(axis=0) + rng.uniform(-4, 12, 2)).astype(int)
        border = cv2.BORDER_CONSTANT if rng.random() < 0.5 else cv2.BORDER_REPLICATE
        grey = cv2.copyMakeBorder(grey[top:bottom, left:right], 30, 30, 30, 30, border)
        truth = truth - (left, top) + 30
    start = (
        model.start(five_points(truth))
        if rng.random() < 0.5
        else align.moved(model.mean, align.similarity(model.mean, truth))
    )
    return Example(grey, truth, _jolted(start, rng, 1.0 if rng.random() < 0.8 else 0.3))


def _ridge(seen: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    """The last column of `seen` is the constant, and goes unpenalised. `seen` is left as it was."""
    mean = seen.mean(axis=0)
    offset = wanted.mean(axis=0)
    seen -= mean
    gram = (seen.T @ seen).astype(float) + RIDGE * np.eye(seen.shape[1])
    solution = scipy.linalg.solve(gram, seen.T @ (wanted - offset), assume_a="pos")
    seen += mean
    solution[-1] += offset - mean @ solution
    return solution.astype(np.float32)


def _verifier(model: ShapeModel, examples: list[Example]) -> np.ndarray:
    """Against faces stand the fits that the cascade reaches on backgrounds, on parts of faces and on turned faces."""

    def seen_at(number: int) -> np.ndarray | None:
        example = examples[number * 7919 % len(examples)]
        rng = np.random.default_rng(number)
        grey = example.grey
        truth = example.truth
        shape = example.shape
        if number % 3:
            centre = truth.mean(axis=0)
            kind = rng.integers(3)
            turn, scale = (rng.choice([90, 180, 270]), 1) if kind == 0 else (0, rng.uniform(0.25, 0.6))
            start = align.moved(
                model.start(five_points(truth)), cv2.getRotationMatrix2D(tuple(centre), float(turn), scale)
            )
            shape = model.fit(grey, five_points(_jolted(start, rng) + rng.uniform(-1, 1, 2) * (0, 45, 95)[kind]))
            if error(shape, truth) < 0.5:
                return None
        return model.observe(grey, shape, CELLS[2])[1]

    found = {number: row for number, row in enumerate(in_parallel(seen_at, range(18_000))) if row is not None}
    fitted = LogisticRegression(C=1.0, fit_intercept=False, max_iter=200)
    return fitted.fit(np.array(list(found.values())), np.array(list(found)) % 3 == 0).coef_[0].astype(np.float32)


def measure(test: list[Photo]) -> None:
    """From the pack's own detections, against the teacher."""
    detector = ViolaJonesDetector()
    errors = []
    for photo in test:
        pixels = photo.pixels()
        centre = photo.shape.mean(axis=0)
        if near := [face for face in detector.detect(pixels) if np.linalg.norm(face.box.centre - centre) < 45]:
            errors.append(
                error(shape_model().fit(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), near[0].points), photo.shape)
            )
    print(f"Landmarks: {len(errors):,} of {len(test):,} faces detected; mean error {np.mean(errors):.2%}")
