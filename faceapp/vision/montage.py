"""Pictures made of many faces."""

from collections.abc import Sequence

import cv2
import numpy as np

from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment import align

_SIDE = 112
_HEAD_CENTRE = (56, 66)
"""Among `align.FIVE_POINTS`."""
_ZOOM = 0.8
"""Against an embedder's crop, so that the hair and the chin show."""
_GREY = (128, 128, 128)


def mosaic(crops: Sequence[FaceCrop], columns: int, rows: int, side: int = 64) -> np.ndarray:
    """(rows * side, columns * side, 3) RGB: the first faces, aligned, row by row. Places left over are grey."""
    from skimage.util import montage  # Here, so that the window starts without it.

    faces = _aligned(crops[: rows * columns], side)
    return np.asarray(montage(faces, fill=_GREY, grid_shape=(rows, columns), channel_axis=-1))


def mean_face(crops: Sequence[FaceCrop], side: int = _SIDE) -> np.ndarray:
    """(side, side, 3) RGB: the mean of the aligned faces, or grey if there are none."""
    return np.asarray(_aligned(crops, side).mean(axis=0), np.uint8)


def _aligned(crops: Sequence[FaceCrop], side: int) -> np.ndarray:
    """(n, side, side, 3), with the five points of each in the same places. One grey square stands for no faces."""
    target = (align.FIVE_POINTS - _HEAD_CENTRE) * (_ZOOM * side / _SIDE) + side / 2
    faces = [
        align.warp(crop.pixels, align.similarity(crop.points, target), (side, side), border=cv2.BORDER_REPLICATE)
        for crop in crops
    ]
    return np.array(faces or [np.full((side, side, 3), _GREY, np.uint8)])
