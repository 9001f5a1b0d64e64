"""Trains the attribute classifiers: ridge regression on texture and colour, calibrated by Platt scaling."""

import csv
from pathlib import Path

import numpy as np
import scipy.linalg
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from faceapp.core.resources import WEIGHTS
from faceapp.core.threads import in_parallel
from faceapp.records.crops import FaceCrop
from faceapp.records.geometry import Box
from faceapp.vision.alignment.align import lean_of
from faceapp.vision.alignment.landmarks import five_points
from faceapp.vision.attributes.estimating import attribute_chances, attribute_features
from faceapp.vision.attributes.model import NEVER_COMPUTED, attribute_model
from faceapp.vision.faces import Detection, cut_crop
from resources.recipes.photos import Photo

BLOCK_WEIGHTS = (1.0, 0.5, 1.0)
"""The total variance of each block of features."""
RIDGES = (1.0, 2.5, 6.0)
FOLDS = 3


def labelled(photos: list[Photo], table: Path) -> tuple[list[Photo], list[str], np.ndarray]:
    with table.open(encoding="utf-8-sig", newline="") as file:
        rows = {row.pop("file"): row for row in csv.DictReader(file)}
    names = [name for name in next(iter(rows.values())) if name not in NEVER_COMPUTED]
    known = [(photo, row) for photo in photos if (row := rows.get(f"{photo.person}/{photo.path.name}"))]
    return [photo for photo, _ in known], names, np.array([[int(row[name]) for name in names] for _, row in known])


def crop_of(photo: Photo) -> FaceCrop:
    """As an import would store it."""
    points = five_points(photo.shape)
    size = np.ptp(photo.shape, axis=0).mean()
    box = Box.around(*(photo.shape.mean(axis=0) - (0, 0.07 * size)), 0.95 * size, 1.25 * size)
    return cut_crop(photo.pixels(), Detection(box, lean_of(points), points, 1)).decode()


def describe(photos: list[Photo]) -> list[np.ndarray]:
    return [
        np.array(block)
        for block in zip(*in_parallel(lambda photo: attribute_features(crop_of(photo)), photos), strict=True)
    ]


def build(train: list[Photo], names: list[str], labels: np.ndarray, blocks: list[np.ndarray]) -> None:
    scales = np.concatenate(
        [
            np.full(block.shape[1], np.sqrt(weight / block[:2000].var(axis=0).sum()))
            for block, weight in zip(blocks, BLOCK_WEIGHTS, strict=True)
        ]
    ).astype(np.float32)
    X = np.hstack(blocks)
    mean = X.mean(axis=0)
    X -= mean
    X *= scales
    gram = X @ X.T
    targets = (labels - labels.mean(axis=0)).astype(np.float32)
    folds = np.unique([photo.person for photo in train], return_inverse=True)[1] % FOLDS

    def dual(rows: np.ndarray, ridge: float) -> np.ndarray:
        system = gram[np.ix_(rows, rows)]
        system[np.diag_indices_from(system)] += ridge
        return scipy.linalg.cho_solve(scipy.linalg.cho_factor(system, overwrite_a=True), targets[rows])

    # For each ridge and fold, the scores of every photo; a fold's own photos were unseen by it.
    scores = np.array(
        [[gram[:, folds != fold] @ dual(folds != fold, ridge) for fold in range(FOLDS)] for ridge in RIDGES]
    )
    unseen = scores[:, folds, np.arange(len(X))]
    aucs = np.array([roc_auc_score(labels, each, average=None) for each in unseen])
    best = aucs.argmax(axis=0)
    columns = np.arange(len(names))
    duals = np.array([dual(folds >= 0, ridge) for ridge in RIDGES])[best, :, columns]
    platt = [
        LogisticRegression(C=1e4).fit(unseen[best[column], :, column, None], labels[:, column]) for column in columns
    ]
    slopes = np.array([fitted.coef_[0, 0] for fitted in platt])
    coefficients = (slopes[:, None] * (duals @ X) * scales).astype(np.float16)
    intercepts = np.array([fitted.intercept_[0] for fitted in platt]) - coefficients.astype(np.float32) @ mean
    doubt = slopes * scores.std(axis=1).mean(axis=1)[best, columns]
    weights = {"coefficients": coefficients, "intercepts": intercepts, "auc": aucs.max(axis=0), "doubt": doubt}
    np.savez_compressed(WEIGHTS / "attributes.npz", names=np.array(names), **weights)
    print(f"Attributes: cross-validated mean AUC {aucs.max(axis=0).mean():.3f}; by ridge {aucs.mean(axis=1).round(3)}")


def measure(test: list[Photo], labels: np.ndarray) -> None:
    chances = np.array(in_parallel(lambda photo: attribute_chances(crop_of(photo)), test))
    tenth = np.minimum(chances * 10, 9).astype(int).ravel()
    miscalibration = np.abs(np.bincount(tenth, (chances - labels).ravel())).sum() / labels.size
    aucs = roc_auc_score(labels, chances, average=None)
    print(f"Attributes: mean AUC {aucs.mean():.3f} on {len(test):,} photos; calibration error {miscalibration:.3f}")
    print(", ".join(f"{name} {auc:.2f}" for name, auc in zip(attribute_model().names, aucs, strict=True)))
