"""Cutting a frame into tiles at several scales, so that one of them shows each face whole and at a known size."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from faceapp.records.geometry import Box

# Lengths are in pixels.
LARGEST_FACE = 260
"""That the network is trusted to find."""
_TILE_SIDE = 832
_TILE_OVERLAP = 96
_CUT_MARGIN = 3
"""A box this near to a tile's edge is taken to go on beyond it."""
_FULL_SIZE_AREA = 4_500_000
"""Larger frames are searched at half size, which still shows a 40-pixel face."""
_THINNEST_HALVED = 16
_TINY_SIDE = 96
_ENLARGED_SIDE = 128
"""What a tiny frame is enlarged to."""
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


def tiles_of(image: np.ndarray) -> Iterator[Tile]:
    """The finest scale first. Overlapping tiles bound the memory, and run faster than one large pass."""
    for scale, level in _pyramid(image):
        for top, height in _spans(level.shape[0]):
            for left, width in _spans(level.shape[1]):
                yield Tile(level, scale, Box(left, top, width, height))


def _pyramid(image: np.ndarray) -> Iterator[tuple[float, np.ndarray]]:
    """Falling scales, each with the frame at that scale."""
    scale = _finest_scale(*image.shape[:2])
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    level = image if scale == 1 else cv2.resize(image, None, fx=scale, fy=scale, interpolation=method)
    yield scale, level
    while _may_hide_a_face(level):
        level = cv2.resize(level, None, fx=1 / _SCALE_STEP, fy=1 / _SCALE_STEP, interpolation=cv2.INTER_AREA)
        scale = scale / _SCALE_STEP
        yield scale, level


def _finest_scale(height: int, width: int) -> float:
    if max(height, width) < _TINY_SIDE:
        return _ENLARGED_SIDE / max(height, width)
    if height * width > _FULL_SIZE_AREA and min(height, width) > _THINNEST_HALVED:
        return 0.5
    return 1.0


def _may_hide_a_face(level: np.ndarray) -> bool:
    """Whether a face could be too large for the network, or wider than the overlap of two tiles and cut in both."""
    is_tiled = max(level.shape[:2]) > _TILE_SIDE
    return bool(min(level.shape[:2]) > (_TILE_OVERLAP / 2 if is_tiled else LARGEST_FACE))


def _spans(length: int) -> list[tuple[int, int]]:
    """The start and length of the fewest, about equal tiles that cover one side."""
    count = max(1, math.ceil((length - _TILE_OVERLAP) / (_TILE_SIDE - _TILE_OVERLAP)))
    step = math.ceil((length - _TILE_OVERLAP) / count)
    starts = [index * step for index in range(count)]
    return [(start, min(step + _TILE_OVERLAP, length - start)) for start in starts]
