"""Lighting normalisation."""

import cv2
import numpy as np


def even_lighting(grey: np.ndarray) -> np.ndarray:
    """Each pixel's brightness relative to its surroundings, on a log scale, as float32 grey levels about 128.

    Light from one side multiplies the picture by a slow slope, which this divides out.
    """
    level = np.log(grey.astype(np.float32) + 12)
    return np.asarray(128 + 100 * (level - cv2.blur(cv2.blur(level, (21, 21)), (21, 21))))
