"""Lighting normalisation."""

import cv2
import numpy as np

_LOG_FLOOR = 12
"""Grey levels that are added before the logarithm, so that noise in the shadows stays small."""
_SURROUNDINGS = (21, 21)
_LEVELS_PER_LOG = 100

# Grey levels of a picture's bright part: black below the first, dark below the second, and brightened to the third.
_BLACK = 3
_DARK = 56
_LIT = 180
_SAMPLES_ACROSS = 32


def even_lighting(grey: np.ndarray) -> np.ndarray:
    """Each pixel's brightness relative to its surroundings, on a log scale, as float32 grey levels about 128.

    Light from one side multiplies the picture by a slow slope, which this divides out.
    """
    level = np.log(grey.astype(np.float32) + _LOG_FLOOR)
    surroundings = cv2.blur(cv2.blur(level, _SURROUNDINGS), _SURROUNDINGS)
    return np.asarray(128 + _LEVELS_PER_LOG * (level - surroundings))


def brightened(image: np.ndarray) -> np.ndarray:
    """A uint8 image with its levels scaled up, if all but a twentieth of it is dark. Otherwise the image itself."""
    step = max(image.shape[:2]) // _SAMPLES_ACROSS + 1
    levels = image[::step, ::step].ravel()
    bright_part = len(levels) * 19 // 20
    if np.count_nonzero(levels < _DARK) <= bright_part:
        return image
    high = int(np.sort(levels)[bright_part])
    return cv2.convertScaleAbs(image, alpha=_LIT / high) if high >= _BLACK else image
