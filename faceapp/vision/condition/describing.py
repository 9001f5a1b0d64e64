"""A face's vector, made with an eye to its condition. What is done here is for the models only, never for the eye."""

import cv2
import numpy as np

from faceapp.records.crops import FaceCrop
from faceapp.records.quality import Fault
from faceapp.vision.condition.reader import Condition
from faceapp.vision.interfaces import Embedder

_PLAIN_SIGN = 0.6
"""The strength, from 0 to 1, at which the sign of a fault is acted on."""
_FAULTS_THAT_MOVE_POINTS = (Fault.BLURRED, Fault.GRAINY, Fault.MOUTH_COVERED, Fault.EYES_COVERED)


def needs_care(condition: Condition) -> bool:
    """Whether a detector's points are likely to be off. Those of a clear or an unusual face are left as they are."""
    return any(condition.signs[fault] >= _PLAIN_SIGN for fault in _FAULTS_THAT_MOVE_POINTS)


def vector_of(
    embedder: Embedder, crop: FaceCrop, condition: Condition, whole: FaceCrop | None = None, thorough: bool = False
) -> np.ndarray:
    """The face's (D,) unit vector. `whole` is the frame with the face's points in it, if that is at hand."""
    if needs_care(condition):
        return embedder.embed(_without_noise(crop.pixels, condition), condition.points, thorough)
    source = whole or crop
    return embedder.embed(source.pixels, source.points, thorough)


def _without_noise(pixels: np.ndarray, condition: Condition) -> np.ndarray:
    """A network takes grain and a codec's blocks for skin. The less detail there is to lose, the more is smoothed."""
    if condition.signs[Fault.GRAINY] >= _PLAIN_SIGN:
        blur_pixels = float(np.clip(3.7 - 3.2 * condition.detail, 0.8, 2.2))
        smooth = cv2.GaussianBlur(pixels.astype(np.float32), (0, 0), blur_pixels)
        # Smoothing also dims the coarser features, which are given their contrast back.
        restored = smooth + 2.5 * (smooth - cv2.GaussianBlur(smooth, (0, 0), 1.15 * blur_pixels))
        return np.asarray(restored.clip(0, 255), np.uint8)
    if condition.signs[Fault.BLURRED] >= _PLAIN_SIGN:
        return cv2.bilateralFilter(pixels, d=9, sigmaColor=25, sigmaSpace=3)
    return pixels
