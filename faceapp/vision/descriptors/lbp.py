"""Uniform local binary patterns (Ojala, Pietikäinen and Mäenpää, 2002) in soft cells, as VLFeat computes them.

scikit-image's `local_binary_pattern` interpolates its neighbours on a circle, and so gives other codes.
"""

import cv2
import numpy as np

from faceapp.core.compiled import compiled
from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment import align

BINS = 58
WINDOW = (170, 100)
"""Height and width, in pixels."""
# Where the five points lie in the middle 170x100 of an aligned LFW photo.
_WINDOW_POINTS = np.array([(28, 72), (72, 72), (50, 97), (31.5, 116), (68.5, 116)])


def _uniform_bins() -> np.ndarray:
    """(256,): the bin of each pattern. 56 are for one run of ones, one for flat patterns, and one for all others."""
    bins = np.full(256, 57, np.uint8)
    bins[[0, 255]] = 56
    for start in range(8):
        for length in range(1, 8):
            run = (2**length - 1) << start
            bins[(run | run >> 8) & 255] = 7 * start + length - 1
    return bins


_BIN_OF_PATTERN = _uniform_bins()
_NEIGHBOURS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))  # E, SE, S ... as (dy, dx)


def lbp_codes(grey: np.ndarray, radius: int = 1) -> np.ndarray:
    """The bin of each pixel that lies `radius` or more from the edge: (height - 2r, width - 2r) uint8."""
    height, width = grey.shape

    def shifted(down: int, right: int) -> np.ndarray:
        return grey[radius + down : height - radius + down, radius + right : width - radius + right]

    centre = shifted(0, 0)
    pattern = np.zeros(centre.shape, np.uint8)
    for bit, (down, right) in enumerate(_NEIGHBOURS):
        reach = round(radius / 2**0.5) if down and right else radius
        pattern += (shifted(down * reach, right * reach) > centre).view(np.uint8) * np.uint8(1 << bit)
    return _BIN_OF_PATTERN.take(pattern)


def lbp(grey: np.ndarray, cell: int = 10, radius: int = 1) -> np.ndarray:
    """(rows, columns, 58) float32 histograms, for the whole cells of a grey picture. Lengths are in pixels."""
    return cell_histograms(lbp_codes(grey, radius), radius, cell, BINS)


@compiled()
def cell_histograms(codes: np.ndarray, margin: int, cell: int, bins: int) -> np.ndarray:
    """(rows, columns, bins) square-rooted histograms of unit length, of codes that lack `margin` pixels on each side.

    Each pixel splits its vote bilinearly between the four nearest cells.
    """
    rows = (codes.shape[0] + 2 * margin) // cell
    columns = (codes.shape[1] + 2 * margin) // cell
    votes = np.zeros((rows + 3, columns + 3, bins), np.float32)  # The rim catches shares that fall outside.
    position = (np.arange(max(codes.shape)) + margin + 0.5) / cell + 0.5
    first = position.astype(np.int64)
    share = (position - first).astype(np.float32)
    one = np.float32(1)
    for y in range(codes.shape[0]):
        above = votes[first[y]]
        below = votes[first[y] + 1]
        down = share[y]
        for x in range(codes.shape[1]):
            column = first[x]
            right = share[x]
            code = codes[y, x]
            above[column, code] += (one - down) * (one - right)
            above[column + 1, code] += (one - down) * right
            below[column, code] += down * (one - right)
            below[column + 1, code] += down * right
    histograms = np.empty((rows, columns, bins), np.float32)
    for row in range(rows):
        for column in range(columns):
            counts = votes[row + 1, column + 1]
            scale = np.float32(1 / (np.sqrt(counts.sum()) + 1e-10))
            for code in range(bins):
                histograms[row, column, code] = np.sqrt(counts[code]) * scale
    return histograms


def face_window(crop: FaceCrop) -> np.ndarray:
    """The grey 170x100 window of Bhattarai et al. (2014), from the hair to below the chin."""
    grey = cv2.cvtColor(crop.pixels, cv2.COLOR_RGB2GRAY)
    return align.warp(grey, align.similarity(crop.points, _WINDOW_POINTS), WINDOW[::-1], border=cv2.BORDER_REPLICATE)


def face_lbp(crop: FaceCrop) -> np.ndarray:
    """(9860,): the histograms of that window's 17 x 10 cells."""
    return lbp(face_window(crop)).ravel()
