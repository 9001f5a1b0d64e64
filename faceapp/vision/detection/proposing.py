"""Proposing: the network sweeps a frame upright, and more coarsely tilted, on its sides and upside down."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import cv2
import numpy as np

from faceapp.vision.alignment import align
from faceapp.vision.detection.thresholds import Network, Thresholds
from faceapp.vision.detection.tiling import resized, tiles_of
from faceapp.vision.faces import SAME_FACE_OVERLAP, Detection, distinct, first_in_each_place

# Sizes of faces are in pixels across.
_SMALLEST_UPRIGHT = 20
"""In a frame of up to `_FINE_AREA` pixels. In a larger one it grows, to twice that."""
_SMALLEST_TURNED = 48
_FINE_AREA = 13_000_000
_FULL_SIZE_AREA = 4_500_000
"""Smaller frames are swept at their own size, or enlarged if they are tiny."""
_TINY_SIDE = 96
_ENLARGED_SIDE = 128
_LEAST_SCALE = 0.5
_SIDEWAYS_AREA = 1_000_000
"""A frame with no upright face may lie on its side, and is swept turned at up to so many pixels."""
_SMALLEST_TILTED = 32
_TILTED_AREAS = (100_000, 2_500_000)
"""Such frames are also swept at 45 degrees. In a smaller one faces are large, and a larger one follows more traces."""
_HINTS = 24
_TRACES_A_MEGAPIXEL = 8
_SHEET_AREA = 40_000
"""The three turns of a smaller picture go on one sheet, since each pass has a cost of its own."""
_GHOST_OVERLAP = 0.15


class Proposal(NamedTuple):
    face: Detection
    turn: float
    """Degrees clockwise that its sweep took faces to lean."""


def proposals(image: np.ndarray, network: Network, thresholds: Thresholds, any_way_up: bool) -> list[Proposal]:
    """One for each place: every likely face, and the best few hints."""
    area = image.shape[0] * image.shape[1]
    scale = _upright_scale(image, thresholds)
    traces = int(_TRACES_A_MEGAPIXEL * area * scale**2 / 1e6)
    sweep = partial(_sweep, network, thresholds.trace if traces else thresholds.hint, thresholds.largest_face)
    upright = sweep(image, scale)
    found = [Proposal(face, 0) for face in upright]
    if any_way_up:
        coarse = min(scale * _SMALLEST_UPRIGHT, thresholds.smallest_face) / _SMALLEST_TURNED
        if not any(face.confidence >= thresholds.sure for face in upright):
            coarse = max(coarse, min(scale, math.sqrt(_SIDEWAYS_AREA / area)))
        turned = _turned(resized(image, coarse), coarse, sweep)
        tilted = _tilted(image, thresholds, sweep) if _TILTED_AREAS[0] < area < _TILTED_AREAS[1] else []
        found = _merged(found, chain(turned, tilted), thresholds)
    likely = sum(each.face.confidence >= thresholds.face for each in found)
    hints = sum(each.face.confidence >= thresholds.hint for each in found) - likely
    return found[: likely + min(hints, _HINTS) + traces]


def _merged(upright: list[Proposal], turned: Iterable[Proposal], thresholds: Thresholds) -> list[Proposal]:
    """The most confident first. A likely upright face keeps its place, and refining may then turn it."""

    def rank(each: Proposal) -> tuple[bool, float]:
        return each.turn != 0 or each.face.confidence < thresholds.face, -each.face.confidence

    ranked = sorted([*upright, *turned], key=rank)
    boxes = [each.face.box for each in ranked]
    # A face is seen faintly by the sweeps that have it the wrong way up too, and not quite in its place.
    # An upright hint so near to a face is more often someone behind it.
    kept = set(first_in_each_place(boxes, _GHOST_OVERLAP))
    kept.update(place for place in first_in_each_place(boxes, SAME_FACE_OVERLAP) if ranked[place].turn == 0)
    return sorted((ranked[place] for place in sorted(kept)), key=lambda each: -each.face.confidence)


def _upright_scale(image: np.ndarray, thresholds: Thresholds) -> float:
    height, width = image.shape[:2]
    if max(height, width) < _TINY_SIDE:
        return _ENLARGED_SIDE / max(height, width)
    if height * width <= _FULL_SIZE_AREA:
        return 1
    fine = thresholds.smallest_face / _SMALLEST_UPRIGHT
    return max(fine * min(1, math.sqrt(_FINE_AREA / (height * width))), _LEAST_SCALE)


def _turned(
    small: np.ndarray, scale: float, sweep: Callable[[np.ndarray, float], list[Detection]]
) -> Iterator[Proposal]:
    """`small` is the frame at `scale`. Places are in the frame's own pixels."""
    height, width = small.shape[:2]
    views = [
        (270, cv2.ROTATE_90_CLOCKWISE, [[0, 1, 0], [-1, 0, height - 1]]),
        (180, cv2.ROTATE_180, [[-1, 0, width - 1], [0, -1, height - 1]]),
        (90, cv2.ROTATE_90_COUNTERCLOCKWISE, [[0, -1, width - 1], [1, 0, 0]]),
    ]
    side = max(height, width)
    for together in [views] if side**2 < _SHEET_AREA else [[view] for view in views]:
        pictures = [cv2.rotate(small, rotation) for _, rotation, _ in together]
        for face in sweep(_side_by_side(pictures, side), 1):
            place = int(np.clip(face.box.centre[0] // side, 0, len(together) - 1))
            turn, _, back = together[place]
            to_frame = np.array(back) @ [[1, 0, -place * side], [0, 1, 0], [0, 0, 1]] / scale
            yield Proposal(face.moved(to_frame), turn)


def _tilted(
    image: np.ndarray, thresholds: Thresholds, sweep: Callable[[np.ndarray, float], list[Detection]]
) -> Iterator[Proposal]:
    scale = thresholds.smallest_face / _SMALLEST_TILTED
    height, width = image.shape[:2]
    side = math.ceil(scale * (height + width) / math.sqrt(2))
    if side**2 > 4 * scale**2 * height * width:  # A long strip would be mostly empty corners.
        return
    for turn in (45, 315):
        to_view = np.asarray(cv2.getRotationMatrix2D((width / 2, height / 2), turn, scale), float)
        to_view[:, 2] += ((side - width) / 2, (side - height) / 2)
        for face in sweep(align.warp(image, to_view, (side, side)), 1):
            yield Proposal(face.moved(align.inverse(to_view)), turn)


def _side_by_side(pictures: list[np.ndarray], side: int) -> np.ndarray:
    if len(pictures) == 1:
        return pictures[0]
    sheet = np.zeros((side, side * len(pictures), 3), np.uint8)
    for place, picture in enumerate(pictures):
        sheet[: picture.shape[0], place * side :][:, : picture.shape[1]] = picture
    return sheet


def _sweep(network: Network, least: float, largest_face: int, image: np.ndarray, scale: float) -> list[Detection]:
    """Faces of every size from `scale` down, with at least this confidence, the most confident first."""
    return distinct(
        face.moved(tile.to_frame)
        for tile in tiles_of(image, scale, largest_face)
        for face in network(tile.pixels, least)
        if not tile.cuts(face.box)
    )
