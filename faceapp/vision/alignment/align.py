"""Similarity transforms, as (2, 3) matrices on (x, y) points in pixels. Angles are in degrees."""

import math

import cv2
import numpy as np

from faceapp.records.geometry import Box

# Eyes, nose tip and mouth corners, from the left of the picture, in the 112x112 crop that embedders expect.
FIVE_POINTS = np.array(
    [(38.2946, 51.6963), (73.5318, 51.5014), (56.0252, 71.7366), (41.5493, 92.3655), (70.7299, 92.2041)]
)
_EYES_TO_MOUTH_PIXELS = 40.7
"""In FIVE_POINTS."""
_FRONTAL_EYE_SPAN = 0.4
"""The least distance between the eyes of a frontal face, as a share of that from eyes to mouth."""
ALIASING_SCALE = 0.6
"""Below it, a warp skips so many pixels that they must be averaged first."""


def similarity(source: np.ndarray, target: np.ndarray) -> np.ndarray:
    """The least-squares turn, scale and shift from one (n, 2) set of points to another.

    With points as complex numbers this is a linear regression. scikit-image's gives the same in eight times as long.
    """
    start, end = (np.ascontiguousarray(points, float).view(complex) for points in (source, target))
    start_centre = complex(start.sum()) / len(start)
    end_centre = complex(end.sum()) / len(end)
    spread = start - start_centre
    factor = complex(np.vdot(spread, end)) / max(float(np.vdot(spread, spread).real), 1e-9)
    shift = end_centre - factor * start_centre
    return np.array([[factor.real, -factor.imag, shift.real], [factor.imag, factor.real, shift.imag]])


def upright(box: Box, angle: float, face_size: float, side: int) -> np.ndarray:
    """Puts a face that leans `angle` degrees clockwise upright in the middle of a square, `face_size` across."""
    matrix = cv2.getRotationMatrix2D(box.centre, angle, face_size / box.size)
    matrix[:, 2] += side / 2 - np.array(box.centre)
    return matrix


def eyes_level(points: np.ndarray) -> np.ndarray:
    """Puts the eyes of (5, 2) points level about the origin, and the mouth as far below as in FIVE_POINTS."""
    eyes = points[:2].mean(axis=0)
    mouth = points[3:].mean(axis=0)
    across = points[1] - points[0]
    height = max(float(np.linalg.norm(mouth - eyes)), 1e-6)
    # In profile the eyes nearly coincide, and the line between them means nothing.
    frontal = np.linalg.norm(across) > _FRONTAL_EYE_SPAN * height
    angle = float(np.degrees(np.arctan2(across[1], across[0]))) if frontal else lean_of(points)
    matrix = cv2.getRotationMatrix2D(tuple(map(float, eyes)), angle, _EYES_TO_MOUTH_PIXELS / height)
    matrix[:, 2] -= eyes
    return matrix


def moved(points: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """(..., 2) points under a (2, 3) matrix."""
    return points @ matrix[:, :2].T + matrix[:, 2]


def moved_box(centre: np.ndarray, size: tuple[int, int], matrix: np.ndarray) -> Box:
    """The box of an (x, y) centre and a (width, height) under a similarity. Its sides turn by quarters only."""
    scale = scale_of(matrix)
    width, height = size[0] * scale, size[1] * scale
    if abs(matrix[0, 1]) > abs(matrix[0, 0]):
        width, height = height, width
    x, y = moved(centre, matrix).tolist()
    return Box.around(x, y, width, height)


def inverse(matrix: np.ndarray) -> np.ndarray:
    return cv2.invertAffineTransform(matrix)


def scale_of(matrix: np.ndarray) -> float:
    """The factor by which a similarity multiplies lengths."""
    return math.hypot(matrix[0, 0], matrix[0, 1])


def lean_of(points: np.ndarray) -> float:
    """Degrees clockwise from upright of (5, 2) points, by the line from mouth to eyes, which holds in profile too."""
    left_eye, right_eye, _, left_corner, right_corner = points.tolist()
    right, down = (left_eye[axis] + right_eye[axis] - left_corner[axis] - right_corner[axis] for axis in (0, 1))
    return math.degrees(math.atan2(right, -down))


def warp(
    image: np.ndarray,
    matrix: np.ndarray,
    size: tuple[int, int],
    interpolation: int = cv2.INTER_LINEAR,
    border: int = cv2.BORDER_CONSTANT,
) -> np.ndarray:
    """`cv2.warpAffine` to (width, height), without the aliasing that it gives a face many times too large."""
    scale = scale_of(matrix)
    if 0 < scale < ALIASING_SCALE:
        corners = moved(np.array([(0, 0), (size[0], 0), (0, size[1]), size]), inverse(matrix))
        left, top = np.maximum(corners.min(axis=0) - 2 / scale, 0).astype(int)
        right, bottom = np.maximum(corners.max(axis=0) + 2 / scale, 0).astype(int)
        region = image[top:bottom, left:right]
        if min(region.shape[:2]) * scale >= 1:
            image = cv2.resize(region, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
            first_pixel = np.array([left, top]) + 0.5 / scale - 0.5
            matrix = np.column_stack([matrix[:, :2] / scale, moved(first_pixel, matrix)])
    return cv2.warpAffine(image, matrix, size, flags=interpolation, borderMode=border)


def shrunk(image: np.ndarray, longest_side: int) -> np.ndarray:
    """At most `longest_side` pixels either way, by averaging. The image itself if it is no larger."""
    height, width = image.shape[:2]
    scale = longest_side / max(height, width)
    if scale >= 1:
        return image
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)
