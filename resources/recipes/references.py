"""Makes the reference faces: synthetic faces of nobody, each a blend of eight people who look roughly alike."""

import cv2
import numpy as np

from faceapp.core.encoding import to_jpeg
from faceapp.core.resources import WEIGHTS
from faceapp.records.crops import CROP_SIDE, FaceCrop
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import five_points
from faceapp.vision.alignment.piecewise import PiecewiseWarp
from faceapp.vision.descriptors.texture import grey_and_shape

COUNT = 320
BLENDED = 8
NEIGHBOURHOOD = 40


def _standardised(rows: np.ndarray) -> np.ndarray:
    return np.asarray(rows / np.sqrt(rows.var(axis=0).sum()))


def blends(one_each: list[FaceCrop]) -> list[FaceCrop]:
    """`one_each` has one crop of each person."""
    fitted = np.array([grey_and_shape(crop)[1] for crop in one_each])
    mean = fitted.mean(axis=0)
    to_mean = PiecewiseWarp(mean, CROP_SIDE)
    textures = np.array([to_mean(crop.pixels, shape) for crop, shape in zip(one_each, fitted, strict=True)])
    shapes = np.array([align.moved(shape, align.similarity(shape, mean)) for shape in fitted])
    looks = np.array([cv2.resize(each[20:150, 38:138], (10, 13), interpolation=cv2.INTER_AREA) for each in textures])
    offsets = (shapes - mean).reshape(len(shapes), -1)
    poses = offsets @ np.linalg.svd(offsets, full_matrices=False)[2][:2].T
    places = np.hstack([_standardised(looks.reshape(len(looks), -1).astype(float)), 0.6 * _standardised(poses)])

    rng = np.random.default_rng(0)
    uses = np.zeros(len(one_each))
    made = []
    for _ in range(COUNT):
        # People who have been used least go first, so that no two blends share much.
        lead = rng.choice(np.flatnonzero(uses == uses.min()))
        near = np.argsort(np.square(places - places[lead]).sum(axis=1))[:NEIGHBOURHOOD]
        chosen = near[np.argsort(uses[near], kind="stable")[:BLENDED]]
        uses[chosen] += 1
        # A mean is blander than any face. Its distance from the neighbourhood's is stretched back to nearly a face's.
        shape, texture = (
            each[near].mean(axis=0) + (each[chosen].mean(axis=0) - each[near].mean(axis=0)) * BLENDED**0.45
            for each in (shapes, textures)
        )
        pixels = PiecewiseWarp(shape, CROP_SIDE)(texture.clip(0, 255).astype(np.uint8), mean)
        made.append(FaceCrop(pixels, five_points(shape)))
    return made


def build(one_each: list[FaceCrop]) -> None:
    made = blends(one_each)
    jpegs = [to_jpeg(crop.pixels) for crop in made]
    np.savez(
        WEIGHTS / "references.npz",
        jpegs=np.frombuffer(b"".join(jpegs), np.uint8),
        ends=np.cumsum([len(jpeg) for jpeg in jpegs]),
        points=np.array([crop.points for crop in made], np.float32),
    )
