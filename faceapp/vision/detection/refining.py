"""Refining: which way up a face is, and where its points lie."""

from dataclasses import dataclass, replace
from math import dist

import cv2
import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import five_points, shape_model
from faceapp.vision.detection.thresholds import Network, Thresholds
from faceapp.vision.faces import Detection

# Sizes and shifts named FACES are multiples of the face's size. Turns are in degrees.

# The shape model.
_FIT_REGION_FACES = 2.4
_FIT_REGION_LEAST_PIXELS = 16
_FIT_REGION_MOST_PIXELS = 320
_FIT_LEAST_LIKENESS = 0.95
_FIT_MOST_SHIFT_FACES = 0.2

# Showing one face to the network, upright in the middle of a square. Sizes are in pixels.
_GLANCE_FACE = 38
_GLANCE_SIDE = 64
_GLANCE_TURNS = (0, 90, 180, 270, 45, 135, 225, 315)
_LOOK_FACE = 104
_LOOK_SIDE = 192
_MOST_SHIFT_FACES = 0.35
_LEAST_SIZE_FACES = 0.4
_SAMPLES_ACROSS_A_PIXEL = 4
_STRAIGHT_DEGREES = 8


@dataclass(frozen=True)
class Glance:
    face: Detection
    turn: float
    """Degrees clockwise that the face was taken to lean."""


@dataclass(frozen=True)
class Refiner:
    network: Network
    thresholds: Thresholds

    def glances(self, image: np.ndarray, box: Box, turn: float) -> list[Glance | None]:
        """What the network sees in a box from eight sides, in one pass. The first is from `turn`."""
        side = _GLANCE_SIDE
        wide = 3 * side // 2
        to_patch = align.upright(box, turn, _GLANCE_FACE, wide)
        patch = _square(image, to_patch, wide)
        sheet = np.empty((2 * side, 4 * side, 3), np.uint8)
        to_cells = []
        for cell, more in enumerate(_GLANCE_TURNS):
            to_cell = np.asarray(cv2.getRotationMatrix2D(((wide - 1) / 2,) * 2, more, 1), float)
            to_cell[:, 2] -= (wide - side) / 2
            row, column = divmod(cell, 4)
            sheet[row * side :, column * side :][:side, :side] = cv2.warpAffine(patch, to_cell, (side, side))
            to_cell[:, 2] += (column * side, row * side)
            to_cells.append(to_cell)
        found: list[Glance | None] = [None] * len(_GLANCE_TURNS)
        for face in self.network(sheet, self.thresholds.hint):
            column, row = np.clip(np.array(face.box.centre) // side, 0, (3, 1)).astype(int)
            cell = 4 * row + column
            if not found[cell] and _is_at(face, ((column + 0.5) * side, (row + 0.5) * side), _GLANCE_FACE):
                in_frame = face.moved(align.inverse(to_cells[cell] @ np.vstack([to_patch, (0, 0, 1)])))
                found[cell] = Glance(in_frame, turn + _GLANCE_TURNS[cell])
        return found

    def straightened(self, image: np.ndarray, glance: Glance) -> Detection:
        """The face as a close look sees it once its lean is undone. The network's points lean less than a head does."""
        lean = signed_degrees(glance.face.angle - glance.turn)
        turn = glance.turn + self.thresholds.lean_factor * lean * (abs(lean) > _STRAIGHT_DEGREES)
        to_view = align.upright(glance.face.box, turn, _LOOK_FACE, _LOOK_SIDE)
        for face in self.network(_square(image, to_view, _LOOK_SIDE), self.thresholds.hint):
            if _is_at(face, (_LOOK_SIDE / 2,) * 2, _LOOK_FACE):
                is_as_good = face.confidence >= glance.face.confidence - self.thresholds.noise
                return face.moved(align.inverse(to_view)) if is_as_good else glance.face
        return glance.face


def is_leaning(glance: Glance) -> bool:
    return abs(signed_degrees(glance.face.angle - glance.turn)) > _STRAIGHT_DEGREES


def _is_at(face: Detection, middle: tuple[float, ...], size: int) -> bool:
    return dist(face.box.centre, middle) < _MOST_SHIFT_FACES * size and face.box.size > _LEAST_SIZE_FACES * size


def fitted(image: np.ndarray, face: Detection) -> Detection:
    """With the shape model's points if it is sure of them. They follow a tilted head, which the network's do not."""
    side = _FIT_REGION_FACES * face.box.size
    frame = Box(0, 0, image.shape[1], image.shape[0])
    left, top, width, height = Box.around(*face.box.centre, side, side).intersect(frame)
    if min(width, height) < _FIT_REGION_LEAST_PIXELS:
        return face
    region = cv2.cvtColor(image[top : top + height, left : left + width], cv2.COLOR_RGB2GRAY)
    grey = align.shrunk(region, _FIT_REGION_MOST_PIXELS)
    scale = grey.shape[1] / width
    model = shape_model()
    # Points count from the middle of the first pixel, and scaling is about its corner.
    shape = model.fit(grey, (face.points - (left, top) + 0.5) * scale - 0.5)
    points = (five_points(shape) + 0.5) / scale - 0.5 + (left, top)
    shift = dist(points.mean(axis=0), face.points.mean(axis=0))
    if model.likeness(grey, shape) < _FIT_LEAST_LIKENESS or shift > _FIT_MOST_SHIFT_FACES * face.box.size:
        return face
    return replace(face, angle=align.lean_of(points), points=points, is_fitted=True)


def _square(image: np.ndarray, matrix: np.ndarray, side: int) -> np.ndarray:
    """The frame under a (2, 3) similarity, as (side, side, 3) pixels."""
    samples = _SAMPLES_ACROSS_A_PIXEL
    if align.scale_of(matrix) >= 1 / samples:
        return align.warp(image, matrix, (side, side))
    # Averaging every pixel of a huge region would cost more than the whole sweep. A few samples will do.
    to_samples = samples * matrix
    to_samples[:, 2] += (samples - 1) / 2
    sampled = cv2.warpAffine(image, to_samples, (samples * side, samples * side))
    return cv2.resize(sampled, (side, side), interpolation=cv2.INTER_AREA)


def signed_degrees(angle: float) -> float:
    """The same direction, from -180 to 180."""
    return (angle + 180) % 360 - 180
