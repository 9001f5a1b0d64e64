"""Cutting a frame into tiles at several scales, so that one of them shows each face whole and at a known size."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from faceapp.records.geometry import Box

# Lengths are in pixels.
_TILE_SIDE = 832
_TILE_OVERLAP = 72
_CUT_MARGIN = 3
"""A box this near to a tile's edge is taken to go on beyond it."""
_SCALE_STEP = 3


@dataclass(frozen=True)
class Tile:
    level: np.ndarray
    """The whole frame at this tile's scale."""
    scale: float
    """Pixels of the level for each pixel of the frame."""
    place: Box
    """In the level."""

    @property
    def pixels(self) -> np.ndarray:
        left, top, width, height = self.place
        return self.level[top : top + height, left : left + width]

    @property
    def to_frame(self) -> np.ndarray:
        """(2, 3), from the tile's pixels to the frame's."""
        return np.array([[1, 0, self.place.x], [0, 1, self.place.y]]) / self.scale

    def cuts(self, box: Box) -> bool:
        """Whether a box in the tile's pixels touches an edge that is not also the frame's."""
        left, top, width, height = self.place
        level_height, level_width = self.level.shape[:2]
        return (
            (left > 0 and box.x < _CUT_MARGIN)
            or (top > 0 and box.y < _CUT_MARGIN)
            or (left + width < level_width and box.x + box.width > width - _CUT_MARGIN)
            or (top + height < level_height and box.y + box.height > height - _CUT_MARGIN)
        )


def tiles_of(image: np.ndarray, scale: float, largest_face: int) -> Iterator[Tile]:
    """From `scale` down. Overlapping tiles bound the memory, and run faster than one large pass."""
    level = resized(image, scale)
    while True:
        for top, height in _spans(level.shape[0]):
            for left, width in _spans(level.shape[1]):
                yield Tile(level, scale, Box(left, top, width, height))
        if not _may_hide_a_face(level, largest_face):
            return
        level = resized(level, 1 / _SCALE_STEP)
        scale /= _SCALE_STEP


def resized(image: np.ndarray, scale: float) -> np.ndarray:
    if scale == 1 or min(image.shape[:2]) * scale < 1:
        return image if scale == 1 else image[:1, :1]
    # Averaging by a fraction is slow, so the bulk of it is done by a whole number.
    if (whole := int(1 / scale + 1e-6)) > 1:
        image = cv2.resize(image, None, fx=1 / whole, fy=1 / whole, interpolation=cv2.INTER_AREA)
        scale *= whole
    method = cv2.INTER_CUBIC if scale > 1 else cv2.INTER_LINEAR
    return image if math.isclose(scale, 1) else cv2.resize(image, None, fx=scale, fy=scale, interpolation=method)


def _may_hide_a_face(level: np.ndarray, largest_face: int) -> bool:
    """Whether a face could be too large for the network, or wider than the overlap of two tiles and cut in both."""
    is_tiled = max(level.shape[:2]) > _TILE_SIDE
    return bool(min(level.shape[:2]) > (_TILE_OVERLAP / 2 if is_tiled else largest_face))


def _spans(length: int) -> list[tuple[int, int]]:
    """The start and length of the fewest, about equal tiles that cover one side."""
    count = max(1, math.ceil((length - _TILE_OVERLAP) / (_TILE_SIDE - _TILE_OVERLAP)))
    step = math.ceil((length - _TILE_OVERLAP) / count)
    starts = [index * step for index in range(count)]
    return [(start, min(step + _TILE_OVERLAP, length - start)) for start in starts]
