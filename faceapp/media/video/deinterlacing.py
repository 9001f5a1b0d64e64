"""Taking the combs out of interlaced frames, whether or not the file says that it is interlaced.

FFmpeg's own filters need the frames before and after.
This looks at one frame alone, so a player that jumps to it gets the very pixels that the import saw.
"""

import cv2
import numpy as np

_BLOCK = 16
_COLUMN_STEP = 4
_WINDOW = np.hanning(11)[1:-1]
_ROWS = np.arange(-4, 5)
# Two filters down the columns. Combs alternate from row to row, and a real picture has less of that than of any other.
_EVERY_OTHER, _EVERY_THIRD = (
    ((wave - wave @ _WINDOW / _WINDOW.sum()) * _WINDOW / _WINDOW.sum()).astype(np.float32)[:, None]
    for wave in (np.cos(np.pi * _ROWS), 2**0.5 * np.cos(2 * np.pi * _ROWS / 3))
)
_LEAST_RATIO = 1.5
_LEAST_LEVELS = 0.7
_FEWEST_BLOCKS = 3
"""Among a block and its eight neighbours."""


def combs_in(grey: np.ndarray, is_flagged: bool) -> np.ndarray | None:
    """A uint8 flag for each block of (height, width) grey levels, where something moved between the two fields."""
    height, width = grey.shape
    if min(height, width) < 2 * _BLOCK:
        return None
    columns = grey[:, ::_COLUMN_STEP].astype(np.float32)
    grid = (width // _BLOCK, height // _BLOCK)
    whole_blocks = np.s_[: grid[1] * _BLOCK, : grid[0] * _BLOCK // _COLUMN_STEP]
    alternating, other = (
        cv2.resize(np.abs(cv2.filter2D(columns[whole_blocks], -1, kernel)), grid, interpolation=cv2.INTER_AREA)
        for kernel in (_EVERY_OTHER, _EVERY_THIRD)
    )
    plain = (alternating > _LEAST_RATIO * other + _LEAST_LEVELS).astype(np.uint8)
    together = plain & (cv2.boxFilter(plain, -1, (3, 3), normalize=False) >= (1 if is_flagged else _FEWEST_BLOCKS))
    return cv2.dilate(together, np.ones((5, 5), np.uint8)) if together.any() else None


def without_combs(pixels: np.ndarray, combs: np.ndarray) -> np.ndarray:
    """In the flagged blocks, the odd rows are filled in from the even ones. What stands still keeps all its rows."""
    even = np.ascontiguousarray(pixels[::2])
    between = cv2.filter2D(even, -1, np.array([[-1], [9], [9], [-1]], np.float32) / 16, anchor=(0, 1))
    odd = np.ascontiguousarray(pixels[1::2])
    where = cv2.resize(combs, odd.shape[1::-1], interpolation=cv2.INTER_NEAREST)
    mended = pixels.copy()
    mended[1::2] = cv2.copyTo(between[: len(odd)], where, odd)
    return mended
