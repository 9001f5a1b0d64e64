"""Lighting normalisation."""

import cv2
import numpy as np


def even_lighting(grey: np.ndarray) -> np.ndarray:
    """Each pixel's brightness relative to its surroundings, on a log scale, as float32 grey levels about 128.

    Light from one side multiplies the picture by a slow slope, which this divides out.
    """
    level = np.log(grey.astype(np.float32) + 12)
    return np.asarray(128 + 100 * (level - cv2.blur(cv2.blur(level, (21, 21)), (21, 21))))


_BLACK = 3
_DARK = 56
_LIT = 180


def brightened(image: np.ndarray) -> np.ndarray:
    """The image itself, unless all but a twentieth of it is dark."""
    step = max(image.shape[:2]) // 32 + 1
    levels = np.sort(image[::step, ::step], axis=None)
    high = int(levels[len(levels) * 19 // 20])
    return cv2.convertScaleAbs(image, alpha=_LIT / high) if _BLACK <= high < _DARK else image
