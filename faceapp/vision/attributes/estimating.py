"""Estimates of visible attributes, such as glasses or grey hair, from a face's crop with any pack."""

from functools import cache

import cv2
import numpy as np
from scipy.special import expit

from faceapp.core.resources import WEIGHTS
from faceapp.records.crops import FaceCrop
from faceapp.vision.alignment import align
from faceapp.vision.alignment.piecewise import mean_shape_warp
from faceapp.vision.descriptors.lbp import lbp
from faceapp.vision.descriptors.texture import describe_texture, grey_and_shape

_CONTEXT_SIDE = 96


def attribute_features(crop: FaceCrop) -> list[np.ndarray]:
    """Three blocks: the face's texture, the texture of hair and collar around it, and colour and shape."""
    grey, shape = grey_and_shape(crop)
    warp = mean_shape_warp()
    wide = align.similarity(shape, (warp.target - warp.side / 2) * 0.5 + (48, 54))
    context = align.warp(crop.pixels, wide, (_CONTEXT_SIDE, _CONTEXT_SIDE), border=cv2.BORDER_REPLICATE)
    face = np.ascontiguousarray(warp(crop.pixels, shape)[8:128, 20:116])
    outline = (align.moved(shape, align.similarity(shape, warp.target)) - warp.target).ravel() / 10
    context_grey = cv2.cvtColor(context, cv2.COLOR_RGB2GRAY)
    surroundings = np.concatenate([lbp(context_grey, 12).ravel(), lbp(context_grey, 16, 3).ravel()])
    colours = np.concatenate(
        [_colours(context, (12, 12), (4, 4)), _colours(face, (12, 15), (4, 5)), outline], dtype=np.float32
    )
    return [describe_texture(grey, shape), surroundings, colours]


def _colours(pixels: np.ndarray, fine: tuple[int, int], coarse: tuple[int, int]) -> np.ndarray:
    """Mean colour and edge strength on a fine grid, and histograms of them on a coarse one."""
    lab = cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB)
    hsv = cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV_FULL)
    light = lab[:, :, 0].astype(np.float32)
    edges = np.sqrt(cv2.magnitude(cv2.Sobel(light, -1, 1, 0), cv2.Sobel(light, -1, 0, 1))) / 16
    relative = (light - light.mean()) / (4 * light.std() + 4)
    planes = np.dstack(
        [light / 255, (lab[:, :, 1:] - np.float32(128)) / 50, hsv[:, :, 1] / np.float32(255), edges, relative]
    )
    means = [
        cv2.resize(np.ascontiguousarray(planes[:, :, part]), fine, interpolation=cv2.INTER_AREA)
        for part in (slice(3), slice(3, 6))
    ]
    rows, columns = np.indices(light.shape)
    cell = (rows * coarse[1] // light.shape[0] * coarse[0] + columns * coarse[0] // light.shape[1]) * 8
    # Hue is stretched about that of skin, where nearly all of a face lies.
    hue = np.digitize((hsv[:, :, 0] + np.uint8(40)), (25, 40, 47, 53, 60, 72, 140))
    levels = (hue, hsv[:, :, 1] // 32, hsv[:, :, 2] // 32, np.minimum(edges * 7, 7).astype(int))
    cells = coarse[0] * coarse[1]
    counts = [np.bincount((cell + level).ravel(), minlength=8 * cells) * (cells / light.size) for level in levels]
    return np.concatenate([*(mean.ravel() for mean in means), np.sqrt(np.concatenate(counts))])


@cache
def _classifiers() -> tuple[np.ndarray, np.ndarray]:
    with np.load(WEIGHTS / "attributes.npz") as weights:
        return weights["coefficients"].astype(np.float32), weights["intercepts"]


def attribute_chances(crop: FaceCrop) -> np.ndarray:
    """The calibrated chance of each attribute."""
    coefficients, intercepts = _classifiers()
    return np.asarray(expit(coefficients @ np.concatenate(attribute_features(crop)) + intercepts), np.float32)
