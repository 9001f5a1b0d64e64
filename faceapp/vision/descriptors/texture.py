"""The multiscale LBP and LPQ descriptor of a face.

Regions come from two views: a grid on the face warped to the mean shape, and patches that follow the landmarks of
the face as it is. Each scale is a channel of its own, so that each can have its own kernel.
"""

from functools import cache

import cv2
import numpy as np

from faceapp.core.compiled import compiled
from faceapp.core.resources import WEIGHTS
from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment.landmarks import MIRRORED, shape_model
from faceapp.vision.alignment.piecewise import SIDE, mean_shape_warp
from faceapp.vision.descriptors import lbp, lpq
from faceapp.vision.descriptors.lighting import even_lighting

CHANNELS = (("lbp", 1), ("lbp", 2), ("lbp", 4), ("lpq", 5), ("lpq", 7), ("lpq", 11))
"""The kind of each, and its radius or window."""
KEPT_BINS = {"lbp": 24, "lpq": 40}
"""How many principal axes of each kind's histograms are kept."""

# In pixels of the warped face.
_GRID = np.array([(x, y) for y in range(16, 121, 13) for x in range(29, 108, 13)])
_GRID_REACH = 13
_AROUND = np.array([(-5, -5), (5, -5), (-5, 5), (5, 5)])
_AROUND_REACH = 10

_FOLLOWED = (2, 5, 8, 11, 14, 17, 19, 21, 22, 24, 26, 27, 30, 31, 35, 36, 39, 42, 45, 48, 51, 54, 57)
"""The landmarks that have patches around them."""
REGIONS = len(_GRID) + len(_AROUND) * len(_FOLLOWED)


def grey_and_shape(crop: FaceCrop) -> tuple[np.ndarray, np.ndarray]:
    """The crop in grey, and its (68, 2) landmarks."""
    grey = cv2.cvtColor(crop.pixels, cv2.COLOR_RGB2GRAY)
    return grey, shape_model().fit(grey, crop.points)


def region_histograms(grey: np.ndarray, shape: np.ndarray) -> list[np.ndarray]:
    """For each channel, (REGIONS, bins) square-rooted histograms."""
    warp = mean_shape_warp()
    rigid, points = warp.rigid(grey, shape)
    views = even_lighting(np.hstack([warp(grey, shape), rigid]))
    landmarks = np.rint(points[_FOLLOWED, None]).astype(np.int64)
    followed = (landmarks + _AROUND).reshape(-1, 2).clip(_AROUND_REACH, SIDE - 1 - _AROUND_REACH)
    centres = np.vstack([_GRID, followed + np.array((SIDE, 0))])
    reaches = np.r_[np.full(len(_GRID), _GRID_REACH), np.full(len(followed), _AROUND_REACH)]
    return [code_histograms(views, kind, size, centres, reaches) for kind, size in CHANNELS]


def code_histograms(grey: np.ndarray, kind: str, size: int, centres: np.ndarray, reaches: np.ndarray) -> np.ndarray:
    """The `patch_histograms` of a picture's "lpq" codes with a window of `size`, or "lbp" codes with that radius."""
    if kind == "lpq":
        return patch_histograms(lpq.lpq_codes(grey, size), centres, reaches, lpq.BINS)
    return patch_histograms(lbp.lbp_codes(np.pad(grey, size, "edge"), size), centres, reaches, lbp.BINS)


def describe_texture(grey: np.ndarray, shape: np.ndarray) -> np.ndarray:
    """Float32: REGIONS x KEPT_BINS numbers for each channel in turn, averaged over the face and its mirror image."""
    mirrored_shape = shape[MIRRORED] * (-1, 1) + (grey.shape[1] - 1, 0)
    mirrored = region_histograms(cv2.flip(grey, 1), mirrored_shape)
    both = zip(region_histograms(grey, shape), mirrored, _bin_axes(), strict=True)
    return np.concatenate([(((first + second) / 2 - mean) @ axes).ravel() for first, second, (mean, axes) in both])


def channel_slices(kinds: tuple[str, ...] = ("lbp", "lpq")) -> list[slice]:
    """Where the channels of these kinds lie in a descriptor."""
    ends = np.cumsum([REGIONS * KEPT_BINS[kind] for kind, _ in CHANNELS]).tolist()
    return [
        slice(start, end) for start, end, (kind, _) in zip([0, *ends], ends, CHANNELS, strict=False) if kind in kinds
    ]


@cache
def _bin_axes() -> list[tuple[np.ndarray, np.ndarray]]:
    """Each channel's mean histogram and (bins, kept) principal axes, which cut a descriptor to a fifth of its size."""
    with np.load(WEIGHTS / "bins.npz") as weights:
        return [(weights[f"mean{number}"], weights[f"axes{number}"]) for number in range(len(CHANNELS))]


@compiled(fastmath=True)
def patch_histograms(codes: np.ndarray, centres: np.ndarray, reaches: np.ndarray, bins: int) -> np.ndarray:
    """(n, bins) square-rooted histograms of unit length, of the codes around (n, 2) centres given as (x, y).

    A vote fades to nothing at the patch's reach, in pixels.
    """
    histograms = np.zeros((len(centres), bins), np.float32)
    for patch in range(len(centres)):
        x = centres[patch, 0]
        y = centres[patch, 1]
        reach = reaches[patch]
        counts = np.zeros(bins, np.int32)
        for row in range(max(y - reach + 1, 0), min(y + reach, codes.shape[0])):
            weight = reach - abs(row - y)
            for column in range(max(x - reach + 1, 0), min(x + reach, codes.shape[1])):
                counts[codes[row, column]] += weight * (reach - abs(column - x))
        scale = np.float32(1 / max(counts.sum(), 1))
        for code in range(bins):
            histograms[patch, code] = np.sqrt(np.float32(counts[code]) * scale)
    return histograms
