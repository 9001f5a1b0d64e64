"""Pictures made of many faces."""

from collections.abc import Sequence

import cv2
import numpy as np

from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment import align

_SIDE = 112


def _aligned(crop: FaceCrop, side: int) -> np.ndarray:
    target = (align.FIVE_POINTS - (56, 66)) * (0.8 * side / _SIDE) + side / 2
    return align.warp(crop.pixels, align.similarity(crop.points, target), (side, side), border=cv2.BORDER_REPLICATE)


def mosaic(crops: Sequence[FaceCrop], columns: int, rows: int, side: int = 64) -> np.ndarray:
    picture = np.full((rows * side, columns * side, 3), 128, np.uint8)
    for place, crop in enumerate(crops[: rows * columns]):
        top, left = (side * step for step in divmod(place, columns))
        picture[top : top + side, left : left + side] = _aligned(crop, side)
    return picture


def mean_face(crops: Sequence[FaceCrop], side: int = _SIDE) -> np.ndarray:
    faces = [_aligned(crop, side) for crop in crops] or [np.full((side, side, 3), 128)]
    return np.asarray(np.mean(faces, axis=0), np.uint8)
