"""Finds faces of any size and any way up, with a network that sees only a narrow range of both.

1. Propose: the network sweeps the frame in tiles, and also turned if that shows no sure upright face.
2. Refine: the shape model places a proposal's points. Where it fits, the face is settled.
3. Verify: the network looks again at a doubtful proposal, every way up. One that stands is straightened and refined.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

import cv2
import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import five_points, shape_model
from faceapp.vision.detection.thresholds import Thresholds
from faceapp.vision.detection.tiling import LARGEST_FACE, tiles_of
from faceapp.vision.faces import Detection, distinct, within

Network = Callable[[np.ndarray, float], list[Detection]]
"""From RGB pixels and a least confidence to faces, the most confident first."""


class _View(NamedTuple):
    """How one face is shown to the network: upright in the middle of a square. In pixels."""

    face_size: int
    side: int


# Sizes and shifts named FACES are multiples of the face's size. Turns are in degrees.

# Proposing.
_MOST_HINTS = 24
_TURNED_SWEEP_PIXELS = 1024
_SAME_PLACE_OVERLAP = 0.2

# Refining by the shape model.
_FIT_REGION_FACES = 2.4
_FIT_REGION_LEAST_PIXELS = 16
_FIT_REGION_MOST_PIXELS = 320
_FIT_LEAST_LIKENESS = 0.95
_FIT_MOST_SHIFT_FACES = 0.2

# Refining by the network.
_STRAIGHT_DEGREES = 8
_STRAIGHTENING_LOOKS = 3
_TRUE_LEAN_PER_REPORTED = 1.8

# Verifying.
_QUARTER_TURNS = (0, 90, 180, 270)
_HALFWAY_TURNS = (45, 135, 225, 315)
_SAME_WAY_UP_DEGREES = 45
_AS_STATED_DEGREES = 60

# Looking at one face.
_GLANCE = _View(face_size=56, side=96)
_CLOSE_LOOK = _View(face_size=104, side=192)
_LOOK_MOST_SHIFT_FACES = 0.35
_LOOK_LEAST_SIZE_FACES = 0.4
_SAMPLES_ACROSS_A_PIXEL = 4


class NetworkDetector:
    def __init__(self, network: Network, thresholds: Thresholds) -> None:
        self._network = network
        self._thresholds = thresholds

    def detect(self, image: np.ndarray, any_way_up: bool = True) -> list[Detection]:
        faces = self._settled(image, self._proposals(image))
        if any_way_up and not any(map(self._is_surely_upright, faces)):
            turned = self._settled(image, self._turned_proposals(image))
            faces += [face for face in turned if not self._is_among(face, faces)]
        return within(image, distinct(faces))

    def locate(self, image: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
        """The points of a face that is known to be in `box`, and said to lean `angle` degrees clockwise."""
        seen = self._best_way_up(image, box, angle)
        if seen is None:
            return Detection.assumed(box, angle)
        is_as_stated = _degrees_between(seen.angle, angle) < _AS_STATED_DEGREES
        if seen.confidence < (self._thresholds.face if is_as_stated else self._thresholds.confirmed):
            return Detection.assumed(box, angle)
        return replace(self._straightened_and_fitted(image, seen), box=box)

    def _settled(self, image: np.ndarray, proposals: Iterable[Detection]) -> list[Detection]:
        """The proposals that are faces, with their points in place."""
        faces = []
        for proposal in proposals:
            if proposal.confidence >= self._thresholds.face and (fitted := self._fitted(image, proposal)):
                faces.append(fitted)
            elif face := self._verified(image, proposal):
                faces.append(self._straightened_and_fitted(image, face) if _may_be_off(image, face) else face)
        return faces

    # Propose

    def _proposals(self, image: np.ndarray) -> list[Detection]:
        """All likely faces, and the best few hints."""
        found = self._sweep(image)
        likely = [face for face in found if face.confidence >= self._thresholds.face]
        hints = [face for face in found if face.confidence < self._thresholds.face]
        return likely + hints[:_MOST_HINTS]

    def _turned_proposals(self, image: np.ndarray) -> Iterator[Detection]:
        """Faces that lie on their side or upside down, in the frame's own pixels."""
        small = align.shrunk(image, _TURNED_SWEEP_PIXELS)
        height, width = small.shape[:2]
        for rotation, back in (
            (cv2.ROTATE_90_CLOCKWISE, [[0, 1, 0], [-1, 0, height - 1]]),
            (cv2.ROTATE_180, [[-1, 0, width - 1], [0, -1, height - 1]]),
            (cv2.ROTATE_90_COUNTERCLOCKWISE, [[0, -1, width - 1], [1, 0, 0]]),
        ):
            to_frame = np.array(back) * max(image.shape[:2]) / max(height, width)
            for face in self._sweep(cv2.rotate(small, rotation)):
                if face.confidence >= self._thresholds.confirmed:
                    yield face.moved(to_frame)

    def _sweep(self, image: np.ndarray) -> list[Detection]:
        """Hints and faces of every size, the most confident first."""
        return distinct(
            face.moved(tile.to_frame)
            for tile in tiles_of(image)
            for face in self._network(tile.pixels, self._thresholds.hint)
            if not tile.cuts(face.box)
        )

    def _is_surely_upright(self, face: Detection) -> bool:
        return face.confidence >= self._thresholds.sure and abs(face.angle) < _SAME_WAY_UP_DEGREES

    def _is_among(self, face: Detection, known: list[Detection]) -> bool:
        """Whether a known face is in the same place, and about as confident or more."""
        here = [other for other in known if face.box.overlap(other.box) > _SAME_PLACE_OVERLAP]
        return any(face.confidence < other.confidence + self._thresholds.noise for other in here)

    # Refine

    def _fitted(self, image: np.ndarray, face: Detection) -> Detection | None:
        """The face with the shape model's points, and so a sure one. None if the shape model does not fit."""
        points = _shape_model_points(image, face)
        if points is None:
            return None
        return Detection(face.box, align.lean_of(points), points, max(face.confidence, self._thresholds.sure))

    def _straightened(self, image: np.ndarray, face: Detection) -> Detection:
        """The network reports about half of a face's lean, with its points off to match. Turn until it sees none."""
        seen_at = 90.0 * round(face.angle / 90)
        for _ in range(_STRAIGHTENING_LOOKS):
            lean = _signed_degrees(face.angle - seen_at)
            if abs(lean) > _STRAIGHT_DEGREES:
                seen_at += _TRUE_LEAN_PER_REPORTED * lean
            closer = self._look(image, face.box, seen_at, _CLOSE_LOOK)
            if closer is None or closer.confidence < face.confidence - self._thresholds.noise:
                break
            face = closer
            if _degrees_between(face.angle, seen_at) <= _STRAIGHT_DEGREES:
                break
        return face

    def _straightened_and_fitted(self, image: np.ndarray, face: Detection) -> Detection:
        face = self._straightened(image, face)
        return self._fitted(image, face) or face

    # Verify

    def _verified(self, image: np.ndarray, proposal: Detection) -> Detection | None:
        """The proposal, or a second look at it that is better. None for a hint that no second look confirms."""
        if proposal.confidence >= self._thresholds.sure:
            return proposal
        is_hint = proposal.confidence < self._thresholds.face
        second = self._best_way_up(image, proposal.box, 0)
        if second is None or second.confidence < self._thresholds.confirmed:
            return None if is_hint else proposal
        return second if is_hint or self._overturns(image, second, proposal) else proposal

    def _overturns(self, image: np.ndarray, second: Detection, first: Detection) -> bool:
        """Whether a second look proves that the face is another way up."""
        if _degrees_between(second.angle, first.angle) <= _SAME_WAY_UP_DEGREES:
            return False
        # A face that the frame cuts can look slightly better upside down, so turning takes more than that.
        if second.confidence >= self._thresholds.sure:
            return True
        return self._fitted(image, self._straightened(image, second)) is not None

    def _best_way_up(self, image: np.ndarray, box: Box, angle: float) -> Detection | None:
        """The most confident of glances at a box from all round, starting at `angle` degrees."""
        best = None
        best_merit = 0.0
        for turns in (_QUARTER_TURNS, _HALFWAY_TURNS):
            for turn in turns:
                face = self._look(image, box, angle + turn, _GLANCE)
                bonus = self._thresholds.upright_bonus if turn == 0 else 0
                if face and face.confidence + bonus > best_merit:
                    best = face
                    best_merit = face.confidence + bonus
            if not self._thresholds.face <= best_merit < self._thresholds.sure:
                break  # Half-way turns help only a face that is there, yet sure no way up.
        return best

    def _look(self, image: np.ndarray, box: Box, angle: float, view: _View) -> Detection | None:
        """The face that the network sees in `box` once a lean of `angle` degrees is undone, in the frame's pixels."""
        to_view = align.upright(box, angle, view.face_size, view.side)
        middle = (view.side / 2, view.side / 2)
        for face in self._network(_square(image, to_view, view.side), self._thresholds.hint):
            is_central = dist(face.box.centre, middle) < _LOOK_MOST_SHIFT_FACES * view.face_size
            if is_central and face.box.size > _LOOK_LEAST_SIZE_FACES * view.face_size:
                return face.moved(align.inverse(to_view))
        return None


def _may_be_off(image: np.ndarray, face: Detection) -> bool:
    """Whether the network's points deserve a closer look: the face leans, or may have been seen scaled down."""
    return abs(face.angle) > _STRAIGHT_DEGREES or max(image.shape[:2]) > 2 * LARGEST_FACE


def _shape_model_points(image: np.ndarray, face: Detection) -> np.ndarray | None:
    """(5, 2) in the frame, if the shape model is sure. They follow a tilted head, which the network's do not."""
    side = _FIT_REGION_FACES * face.box.size
    frame = Box(0, 0, image.shape[1], image.shape[0])
    left, top, width, height = Box.around(*face.box.centre, side, side).intersect(frame)
    if min(width, height) < _FIT_REGION_LEAST_PIXELS:
        return None
    region = cv2.cvtColor(image[top : top + height, left : left + width], cv2.COLOR_RGB2GRAY)
    grey = align.shrunk(region, _FIT_REGION_MOST_PIXELS)
    scale = grey.shape[1] / width
    model = shape_model()
    # Points count from the middle of the first pixel, and scaling is about its corner.
    shape = model.fit(grey, (face.points - (left, top) + 0.5) * scale - 0.5)
    points = (five_points(shape) + 0.5) / scale - 0.5 + (left, top)
    shift = dist(points.mean(axis=0), face.points.mean(axis=0))
    if model.likeness(grey, shape) < _FIT_LEAST_LIKENESS or shift > _FIT_MOST_SHIFT_FACES * face.box.size:
        return None
    return points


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


def _signed_degrees(angle: float) -> float:
    """The same direction, from -180 to 180."""
    return (angle + 180) % 360 - 180


def _degrees_between(first: float, second: float) -> float:
    return abs(_signed_degrees(first - second))
