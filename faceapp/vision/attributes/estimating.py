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

# The view of the whole head, at half the scale of the warped face. In pixels.
_CONTEXT_SIDE = 96
_CONTEXT_SCALE = 0.5
_CONTEXT_CENTRE = (48, 54)

_INNER_FACE = np.s_[8:128, 20:116]
_LEVELS = 8
"""Of each histogram of colour or edge strength."""
# Hue, from 0 to 255, is turned so that red is whole, and split finely about that of skin, where most of a face lies.
_HUE_TURN = np.uint8(40)
_HUE_BOUNDS = (25, 40, 47, 53, 60, 72, 140)


def attribute_features(crop: FaceCrop) -> list[np.ndarray]:
    """Three flat blocks: the face's texture, the texture of hair and collar around it, and colour and shape."""
    grey, shape = grey_and_shape(crop)
    warp = mean_shape_warp()
    wide = align.similarity(shape, (warp.target - warp.side / 2) * _CONTEXT_SCALE + _CONTEXT_CENTRE)
    context = align.warp(crop.pixels, wide, (_CONTEXT_SIDE, _CONTEXT_SIDE), border=cv2.BORDER_REPLICATE)
    face = np.ascontiguousarray(warp(crop.pixels, shape)[_INNER_FACE])
    outline = (align.moved(shape, align.similarity(shape, warp.target)) - warp.target).ravel() / 10
    context_grey = cv2.cvtColor(context, cv2.COLOR_RGB2GRAY)
    surroundings = np.concatenate([lbp(context_grey, cell=12).ravel(), lbp(context_grey, cell=16, radius=3).ravel()])
    context_colours = _colours(context, fine=(12, 12), coarse=(4, 4))
    face_colours = _colours(face, fine=(12, 15), coarse=(4, 5))
    colours = np.concatenate([context_colours, face_colours, outline], dtype=np.float32)
    return [describe_texture(grey, shape), surroundings, colours]


def _colours(pixels: np.ndarray, fine: tuple[int, int], coarse: tuple[int, int]) -> np.ndarray:
    """Mean colour and edge strength on a fine grid, and square-rooted histograms of them on a coarse one.

    Grids are (columns, rows). Each measure is scaled to a range of about 1.
    """
    lab = cv2.cvtColor(pixels, cv2.COLOR_RGB2LAB)
    hsv = cv2.cvtColor(pixels, cv2.COLOR_RGB2HSV_FULL)
    light = lab[:, :, 0].astype(np.float32)
    edges = np.sqrt(np.sqrt(cv2.Sobel(light, -1, 1, 0) ** 2 + cv2.Sobel(light, -1, 0, 1) ** 2)) / 16
    relative = (light - light.mean()) / (4 * light.std() + 4)
    tint = (lab[:, :, 1:] - np.float32(128)) / 50
    saturation = hsv[:, :, 1] / np.float32(255)
    planes = (np.dstack([light / 255, tint]), np.dstack([saturation, edges, relative]))
    means = [cv2.resize(three, fine, interpolation=cv2.INTER_AREA).ravel() for three in planes]

    hue_levels = np.digitize(hsv[:, :, 0] + _HUE_TURN, _HUE_BOUNDS)
    saturation_levels = hsv[:, :, 1] // (256 // _LEVELS)
    value_levels = hsv[:, :, 2] // (256 // _LEVELS)
    edge_levels = np.minimum(edges * (_LEVELS - 1), _LEVELS - 1).astype(int)
    shares = [_cell_shares(levels, *coarse) for levels in (hue_levels, saturation_levels, value_levels, edge_levels)]
    return np.concatenate([*means, np.sqrt(np.concatenate(shares))])


def _cell_shares(levels: np.ndarray, columns: int, rows: int) -> np.ndarray:
    """(rows * columns * _LEVELS,): the share of each cell's pixels that has each level."""
    height, width = levels.shape
    y, x = np.indices(levels.shape)
    cell = y * rows // height * columns + x * columns // width
    counts = np.bincount((cell * _LEVELS + levels).ravel(), minlength=rows * columns * _LEVELS)
    return counts * (rows * columns / levels.size)


@cache
def _classifiers() -> tuple[np.ndarray, np.ndarray]:
    """A logistic regression for each attribute: (attributes, features) coefficients, and intercepts."""
    with np.load(WEIGHTS / "attributes.npz") as weights:
        return weights["coefficients"].astype(np.float32), weights["intercepts"]


def attribute_chances(crop: FaceCrop) -> np.ndarray:
    """(attributes,) float32 calibrated chances, in the order of `AttributeModel.names`."""
    coefficients, intercepts = _classifiers()
    features = np.concatenate(attribute_features(crop))
    return np.asarray(expit(coefficients @ features + intercepts), np.float32)
