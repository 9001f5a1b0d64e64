"""The barycentric warp: each triangle of a face's landmarks is mapped onto the same triangle of the mean shape."""

from functools import cache

import cv2
import numpy as np
import scipy

from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import EYE_DISTANCE, FRAME, shape_model

SIDE = 136
_EYE_DISTANCE_PIXELS = 44
_SCALE = _EYE_DISTANCE_PIXELS / EYE_DISTANCE


class PiecewiseWarp:
    """Maps a face's (68, 2) landmarks onto `target`, (68, 2) in a square of `side` pixels.

    Each pixel's weights on the corners of its triangle are found once, so a face costs one sparse product.
    scikit-image's `PiecewiseAffineTransform` finds them again for each face, in over 100 times as long.
    """

    def __init__(self, target: np.ndarray, side: int) -> None:
        self.target = target
        self.side = side
        # Anchors on the rim follow the face as a whole, so that hair and background are carried along.
        rim = (-1, (side - 1) / 2, side)
        self._anchors = np.array([(x, y) for x in rim for y in rim if (x, y) != (rim[1], rim[1])])
        mesh = scipy.spatial.Delaunay(np.vstack([target, self._anchors]))
        pixels = np.indices((side, side))[::-1].reshape(2, -1).T.astype(float)
        triangle = mesh.find_simplex(pixels)
        first_two = np.einsum("nij,nj->ni", mesh.transform[triangle, :2], pixels - mesh.transform[triangle, 2])
        barycentric = np.column_stack([first_two, 1 - first_two.sum(axis=1)]).astype(np.float32)
        self._weights = scipy.sparse.csr_array(
            (barycentric.ravel(), mesh.simplices[triangle].ravel(), 3 * np.arange(len(pixels) + 1))
        )

    def rigid(self, image: np.ndarray, shape: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The face only turned and scaled onto the target, and its landmarks there."""
        matrix = align.similarity(shape, self.target)
        size = (self.side, self.side)
        warped = align.warp(image, matrix, size, cv2.INTER_CUBIC, cv2.BORDER_REPLICATE)
        return warped, align.moved(shape, matrix)

    def __call__(self, image: np.ndarray, shape: np.ndarray) -> np.ndarray:
        """(side, side) pixels, grey or coloured as the image is, with each landmark of `shape` on its target."""
        matrix = align.similarity(shape, self.target)
        if align.scale_of(matrix) < align.ALIASING_SCALE:
            image, shape = self.rigid(image, shape)
            matrix = np.eye(2, 3)
        corners = np.vstack([shape, align.moved(self._anchors, align.inverse(matrix))]).astype(np.float32)
        sources = (self._weights @ corners).reshape(self.side, self.side, 2)
        return cv2.remap(image, sources, None, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)  # type: ignore[call-overload]


@cache
def mean_shape_warp() -> PiecewiseWarp:
    return PiecewiseWarp((shape_model().mean - FRAME / 2) * _SCALE + (SIDE - 1) / 2, SIDE)
