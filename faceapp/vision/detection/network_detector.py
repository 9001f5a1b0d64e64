"""Finds faces of any size and any way up, with a network that sees only a narrow range of both."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist

import cv2
import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import five_points, shape_model
from faceapp.vision.detection.yunet import YuNet
from faceapp.vision.faces import Detection, distinct, within

# Confidences. An upside-down face reaches 0.9 with its points on the wrong features, so only more is sure.
HINT = 0.3
FACE = 0.6
PROMOTED = 0.8
SURE = 0.9

_FULL_SIZE_PIXELS = 4_500_000  # Larger frames are searched at half size, which still shows a 40-pixel face.
_TURNED_SIDE = 1024
_LARGEST_FACE = 260
_TILE = 832
_TILE_OVERLAP = 96
_MOST_HINTS = 24
_LEANING = 8
_FITS = 0.95


class NetworkDetector:
    def __init__(self, network: YuNet) -> None:
        self._network = network

    def detect(self, image: np.ndarray, any_way_up: bool = True) -> list[Detection]:
        found = self._sweep(image)
        hints = [face for face in found if face.confidence < FACE][:_MOST_HINTS]
        found = [face for face in found if face.confidence >= FACE] + hints
        faces = [settled for face in found if (settled := self._settle(image, face))]
        if any_way_up and not any(face.confidence >= SURE and abs(face.angle) < 45 for face in faces):
            faces += [face for face in self._sweep_turned(image) if not _covered(face, faces)]
        return within(image, distinct(faces))

    def locate(self, image: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
        """The points of a face that is known to be in `box`."""
        seen = self._best_way_up(image, box, angle)
        if seen is None or seen.confidence < (FACE if _turn_between(seen.angle, angle) < 60 else PROMOTED):
            return Detection.assumed(box, angle)
        seen = self._straightened(image, seen)
        return replace(_with_fitted_points(image, seen) or seen, box=box)

    def _sweep(self, image: np.ndarray) -> list[Detection]:
        found: list[Detection] = []
        for scale, level in _pyramid(image):
            for left, top, tile in _tiles(level):
                to_frame = np.array([[1, 0, left], [0, 1, top]]) / scale
                found += [
                    face.moved(to_frame)
                    for face in self._network(tile, HINT)
                    if not _cut_by_tile(face.box, left, top, tile, level)
                ]
        return distinct(found)

    def _sweep_turned(self, image: np.ndarray) -> Iterator[Detection]:
        small = align.shrunk(image, _TURNED_SIDE)
        height, width = small.shape[:2]
        for rotation, back in (
            (cv2.ROTATE_90_CLOCKWISE, [[0, 1, 0], [-1, 0, height - 1]]),
            (cv2.ROTATE_180, [[-1, 0, width - 1], [0, -1, height - 1]]),
            (cv2.ROTATE_90_COUNTERCLOCKWISE, [[0, -1, width - 1], [1, 0, 0]]),
        ):
            to_frame = np.array(back) * max(image.shape[:2]) / max(height, width)
            for face in self._sweep(cv2.rotate(small, rotation)):
                if face.confidence >= PROMOTED and (settled := self._settle(image, face.moved(to_frame))):
                    yield settled

    def _settle(self, image: np.ndarray, face: Detection) -> Detection | None:
        """Where the shape model does not fit, a second look helps doubtful, leaning and scaled-down faces."""
        if face.confidence >= FACE and (fitted := _with_fitted_points(image, face)):
            return fitted
        if face.confidence < SURE:
            other = self._best_way_up(image, face.box, 0)
            if other and other.confidence >= PROMOTED:
                # A face that the frame cuts can look slightly better upside down, so turning takes more than that.
                turned = _turn_between(other.angle, face.angle) > 45 and (
                    other.confidence >= SURE or _with_fitted_points(image, self._straightened(image, other))
                )
                if turned or face.confidence < FACE:
                    face = other
            elif face.confidence < FACE:
                return None
        if abs(face.angle) > _LEANING or max(image.shape[:2]) > 2 * _LARGEST_FACE:
            face = self._straightened(image, face)
            return _with_fitted_points(image, face) or face
        return face

    def _straightened(self, image: np.ndarray, face: Detection) -> Detection:
        """The network reports about half of a face's lean, with its points off to match. Turn until it sees none."""
        seen_at = 90.0 * round(face.angle / 90)
        for _ in range(3):
            lean = (face.angle - seen_at + 180) % 360 - 180
            seen_at += 1.8 * lean if abs(lean) > _LEANING else 0
            closer = self._look_closely(image, face.box, seen_at)
            if closer is None or closer.confidence < face.confidence - 0.03:
                break
            face = closer
            if _turn_between(face.angle, seen_at) <= _LEANING:
                break
        return face

    def _best_way_up(self, image: np.ndarray, box: Box, angle: float) -> Detection | None:
        best = None
        best_merit = 0.0
        for turn in (0, 90, 180, 270, 45, 135, 225, 315):
            if turn == 45 and not FACE <= best_merit < SURE:
                break  # Half-way turns help only a face that is there, yet sure no way up.
            face = self._look(image, box, angle + turn, 56, 96)
            if face and (merit := face.confidence + (0.015 if turn == 0 else 0)) > best_merit:
                best = face
                best_merit = merit
        return best

    def _look_closely(self, image: np.ndarray, box: Box, angle: float) -> Detection | None:
        return self._look(image, box, angle, 104, 192)

    def _look(self, image: np.ndarray, box: Box, angle: float, face_size: int, side: int) -> Detection | None:
        matrix = align.upright(box, angle, face_size, side)
        if align.scale_of(matrix) < 0.25:
            # Averaging every pixel of a huge region would cost more than the whole sweep. Sixteen samples will do.
            sampled = cv2.warpAffine(image, 4 * matrix + np.array([[0, 0, 1.5]] * 2), (4 * side, 4 * side))
            patch = cv2.resize(sampled, (side, side), interpolation=cv2.INTER_AREA)
        else:
            patch = align.warp(image, matrix, (side, side))
        seen = self._network(patch, HINT)
        here = [face for face in seen if dist(face.box.centre, (side / 2, side / 2)) < 0.35 * face_size]
        here = [face for face in here if face.box.size > 0.4 * face_size]
        return here[0].moved(align.inverse(matrix)) if here else None


def _with_fitted_points(image: np.ndarray, face: Detection) -> Detection | None:
    """The shape model's points, if it is sure of them. They follow a tilted head, which the network's do not."""
    region = Box.around(*face.box.centre, 2.4 * face.box.size, 2.4 * face.box.size).intersect(
        Box(0, 0, *image.shape[1::-1])
    )
    if min(region.width, region.height) < 16:
        return None
    near = cv2.cvtColor(
        image[region.y : region.y + region.height, region.x : region.x + region.width], cv2.COLOR_RGB2GRAY
    )
    grey = align.shrunk(near, 320)
    scale = grey.shape[1] / near.shape[1]
    model = shape_model()
    shape = model.fit(grey, (face.points - region[:2] + 0.5) * scale - 0.5)
    points = (five_points(shape) + 0.5) / scale - 0.5 + region[:2]
    if model.likeness(grey, shape) < _FITS or dist(points.mean(axis=0), face.points.mean(axis=0)) > 0.2 * face.box.size:
        return None
    return Detection(face.box, align.lean_of(points), points, max(face.confidence, SURE))


def _pyramid(image: np.ndarray) -> Iterator[tuple[float, np.ndarray]]:
    """The frame at sizes such that one of them shows any face at a size that the network knows."""
    height, width = image.shape[:2]
    scale = 0.5 if height * width > _FULL_SIZE_PIXELS and min(height, width) > 16 else 1.0
    if max(height, width) < 96:
        scale = 128 / max(height, width)
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    level = image if scale == 1 else cv2.resize(image, None, fx=scale, fy=scale, interpolation=method)
    yield scale, level
    # A face wider than the overlap of two tiles may be cut in both, so a tiled level needs a coarser one too.
    while min(level.shape[:2]) > (_LARGEST_FACE if max(level.shape[:2]) <= _TILE else _TILE_OVERLAP / 2):
        level = cv2.resize(level, None, fx=1 / 3, fy=1 / 3, interpolation=cv2.INTER_AREA)
        scale = scale / 3
        yield scale, level


def _tiles(level: np.ndarray) -> Iterator[tuple[int, int, np.ndarray]]:
    """Overlapping tiles bound the memory, and run faster than one large pass."""

    def spans(length: int) -> list[tuple[int, int]]:
        count = max(1, -(-(length - _TILE_OVERLAP) // (_TILE - _TILE_OVERLAP)))
        step = -(-(length - _TILE_OVERLAP) // count)
        return [(index * step, (index + 1) * step + _TILE_OVERLAP) for index in range(count)]

    for top, bottom in spans(level.shape[0]):
        for left, right in spans(level.shape[1]):
            yield left, top, level[top:bottom, left:right]


def _cut_by_tile(box: Box, left: int, top: int, tile: np.ndarray, level: np.ndarray) -> bool:
    height, width = tile.shape[:2]
    return (
        (left > 0 and box.x < 3)
        or (top > 0 and box.y < 3)
        or (left + width < level.shape[1] and box.x + box.width > width - 3)
        or (top + height < level.shape[0] and box.y + box.height > height - 3)
    )


def _covered(face: Detection, known: list[Detection]) -> bool:
    """Whether the upright pass already has this face, about as confidently."""
    return any(face.box.overlap(other.box) > 0.2 and face.confidence < other.confidence + 0.03 for other in known)


def _turn_between(first: float, second: float) -> float:
    return abs((first - second + 180) % 360 - 180)
