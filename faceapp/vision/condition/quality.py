"""How good a probe is to search with, in numbers and in words."""

import cv2
import numpy as np

from faceapp.records.quality import Quality
from faceapp.vision.alignment import align
from faceapp.vision.faces import Detection


def measure_quality(image: np.ndarray, face: Detection, overall: float, fault: int) -> Quality:
    level = align.eyes_level(face.points) + np.array([[0, 0, 24], [0, 0, 12]])  # From the brows to the mouth.
    grey = cv2.cvtColor(align.warp(image, level, (48, 60), cv2.INTER_CUBIC, cv2.BORDER_REPLICATE), cv2.COLOR_RGB2GRAY)
    left, right, nose, *mouth = align.moved(face.points, level)
    # The nose stands about 0.55 of the distance between the eyes in front of them, and turning swings it aside.
    aside = abs(nose[0] - np.mean([left, right, *mouth], axis=0)[0])
    return Quality(
        overall=overall,
        fault=int(fault),
        eye_distance=float(np.linalg.norm(face.points[1] - face.points[0])),
        turn=float(np.degrees(np.arctan2(aside, 0.55 * abs(right[0] - left[0])))),
        brightness=float(grey.mean()),
        clipped=float(((grey < 4) | (grey > 251)).mean()),
        confidence=float(face.confidence),
        is_fitted=face.is_fitted,
    )
