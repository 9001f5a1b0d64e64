"""Whether two faces of one video are one person."""

from collections.abc import Sequence

import cv2
import numpy as np

from faceapp.records.crops import CROP_BOX
from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.condition.calibration import Faces
from faceapp.vision.condition.chance import ChanceModel
from faceapp.vision.faces import FoundFace

SAME_PERSON_CHANCE = 1e-3
"""How rarely a stranger may be as alike."""
SAME_PICTURE = 0.96
"""The correlation of two faces' patterns from which they are one picture, however little the models make of it."""

_PATTERN_SIDE = 20
_PATTERN_BLUR_PIXELS = 3
_SIZE_EXPONENT = 0.1


def merit(face: FoundFace) -> float:
    """Its quality, and a little for its size."""
    return float(face.quality * face.detection.box.size**_SIZE_EXPONENT)


def pattern_of(pixels: np.ndarray, box: Box, angle: float) -> np.ndarray:
    """A (400,) unit vector of a face's fine pattern. Lighting and covers are coarser, and strangers share those."""
    side = 4 * _PATTERN_SIDE
    grey = cv2.cvtColor(align.warp(pixels, align.upright(box, angle, side, side), (side, side)), cv2.COLOR_RGB2GRAY)
    small = cv2.resize(grey.astype(np.float32), (_PATTERN_SIDE, _PATTERN_SIDE), interpolation=cv2.INTER_AREA)
    fine = (small - cv2.GaussianBlur(small, (0, 0), _PATTERN_BLUR_PIXELS)).ravel()
    return np.asarray(fine / max(float(np.linalg.norm(fine)), 1e-6))


def chances_by_vector(first: Sequence[FoundFace], second: Sequence[FoundFace], model: ChanceModel) -> np.ndarray:
    """(first, second): the chance that two strangers are as alike."""
    one, other = (Faces.of([(face.vector, face.quality, face.fault) for face in faces]) for faces in (first, second))
    return model.between(one, other)


def chances(first: Sequence[FoundFace], second: Sequence[FoundFace], model: ChanceModel) -> np.ndarray:
    """The same, or 0 where the pixels are the same. A profile or a poster is too poor to be known by its vector."""
    patterns = _patterns(first)
    correlations = patterns @ (patterns if second is first else _patterns(second)).T
    return np.where(correlations > SAME_PICTURE, 0, chances_by_vector(first, second, model))


def _patterns(faces: Sequence[FoundFace]) -> np.ndarray:
    return np.array([pattern_of(face.crop.decode().pixels, CROP_BOX, 0) for face in faces])
