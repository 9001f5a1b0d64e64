"""Telling copies of one picture, resized or recompressed, from pictures that are only alike.

Two photos are compared as wholes by their sketches, and then face by face. The faces decide: cards of one design, or a
group with one head replaced, have all but the same sketch.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.faces import crop_transform

SKETCH_SIDE = 16
_SAMPLES_ACROSS = 640
"""Averaging every pixel of a large photo would cost as much as decoding it."""
# Differences are in grey levels.
KEY_REACH = 3.0
"""The keys of copies are no further apart."""
_MOST_MEAN_DIFFERENCE = 3.0
_MOST_CELL_DIFFERENCE = 20.0
_LEAST_CONTRAST = 4.0
"""Sketches with less, such as blank pages, are alike whatever they show."""
_MOST_GAIN = 1.25
_MOST_SHAPE_DIFFERENCE = 0.02
_PREVIEW_PIXELS = 64
_MOST_PREVIEW_DIFFERENCE = 14
_KEY_FREQUENCIES = [(row, column) for row in range(5) for column in range(5 - row)][1:]

_SURELY_FOUND_PIXELS = 24
_SAME_PLACE_OVERLAP = 0.4
_VIEW_PIXELS = (10, 40)
"""Faces are compared at the size of the smaller, within these."""
_VIEW_SHARE = 0.8
"""Of a face's box: its inner part, without the hair and background that two heads in one scene would share."""
_PIXELS_A_DETAIL = 1.5
_MOST_MISFIT = 0.22
"""Of two views of a face: their difference, as a share of their contrast."""


class Seen(NamedTuple):
    """A face, as far as it matters here."""

    id: int
    box: Box
    angle: float
    is_plain: bool = True
    """Whether any copy that shows it large enough would have it found."""


class Patch(NamedTuple):
    """What a case has stored of a photo's pixels: the crop of a face, or the preview of a photo with none."""

    pixels: np.ndarray
    from_frame: np.ndarray
    """(2, 3)."""


@dataclass(frozen=True)
class Picture:
    width: int
    height: int
    sketch: bytes
    faces: Sequence[Seen]
    crop_of: Callable[[Seen], np.ndarray | None]
    preview: Callable[[], np.ndarray | None]

    def patch(self, face: Seen | None) -> Patch | None:
        pixels = self.crop_of(face) if face else self.preview()
        if pixels is None:
            return None
        if face:
            return Patch(pixels, crop_transform(face.box, face.angle))
        return Patch(pixels, _scaling(pixels.shape[1] / self.width, pixels.shape[0] / self.height))


def sketch_of(pixels: np.ndarray) -> bytes:
    """16 by 16 grey levels, whatever the picture's shape."""
    down, across = (max(side // _SAMPLES_ACROSS, 1) for side in pixels.shape[:2])
    samples = pixels[down // 2 :: down, across // 2 :: across]
    small = cv2.resize(samples, (SKETCH_SIDE, SKETCH_SIDE), interpolation=cv2.INTER_AREA)
    return cv2.cvtColor(small, cv2.COLOR_RGB2GRAY).tobytes()


def keys_of(sketches: Sequence[bytes]) -> np.ndarray:
    """(n, 14): the coarsest cosine terms of each sketch, brought to a contrast of 50 levels."""
    levels = np.frombuffer(b"".join(sketches), np.uint8).reshape(len(sketches), SKETCH_SIDE**2).astype(np.float32)
    return np.asarray(levels @ _key_axes() * (50 / np.maximum(levels.std(axis=1, keepdims=True), _LEAST_CONTRAST)))


@cache
def _key_axes() -> np.ndarray:
    waves = cv2.dct(np.eye(SKETCH_SIDE, dtype=np.float32), flags=cv2.DCT_ROWS).T
    return np.array([np.outer(waves[row], waves[column]).ravel() for row, column in _KEY_FREQUENCIES]).T / SKETCH_SIDE


def same_faces(better: Picture, lesser: Picture) -> dict[int, int] | None:
    """If the two are copies, the id of the better one's face for each face of the lesser that both have found.

    A face that only one of them has found is never folded away, and if the other should have, they are no copies.
    """
    if not _are_alike(better, lesser):
        return None
    if not (better.faces and lesser.faces):
        one, other = (better, lesser) if better.faces else (lesser, better)
        fit = (misfit(one, face, other, None) <= _MOST_MISFIT for face in one.faces)
        return {} if (all(fit) if one.faces else _previews_agree(better, lesser)) else None
    to_better = _between(lesser, better)
    pairs: dict[int, int] = {}
    for face in lesser.faces:
        place = align.moved_box(np.array(face.box.centre), (face.box.width, face.box.height), to_better)
        same = max(better.faces, key=lambda each: place.overlap(each.box))
        if place.overlap(same.box) >= _SAME_PLACE_OVERLAP:
            if misfit(better, same, lesser, face) > _MOST_MISFIT:
                return None
            pairs[face.id] = same.id
    for picture, other, paired in ((better, lesser, pairs.values()), (lesser, better, pairs)):
        alone = (face for face in picture.faces if face.is_plain and face.id not in paired)
        if any(face.box.size * other.width / picture.width >= _SURELY_FOUND_PIXELS for face in alone):
            return None
    return pairs or None


def _are_alike(first: Picture, second: Picture) -> bool:
    rounding = 1 / min(first.width, first.height, second.width, second.height)
    if abs(first.width * second.height / (first.height * second.width) - 1) > _MOST_SHAPE_DIFFERENCE + rounding:
        return False
    one, other = (np.frombuffer(picture.sketch, np.uint8).astype(np.float32) for picture in (first, second))
    if min(one.std(), other.std()) < _LEAST_CONTRAST:
        return False
    gain = np.clip(one.std() / other.std(), 1 / _MOST_GAIN, _MOST_GAIN)
    differences = np.abs(one - one.mean() - gain * (other - other.mean()))
    return bool(differences.mean() <= _MOST_MEAN_DIFFERENCE and differences.max() <= _MOST_CELL_DIFFERENCE)


def _previews_agree(first: Picture, second: Picture) -> bool:
    """A face that the detector missed in both must not be folded away either."""
    side = min(_PREVIEW_PIXELS, first.width, first.height, second.width, second.height)
    views = []
    for picture in (first, second):
        if (pixels := picture.preview()) is None:
            return False
        small = cv2.resize(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), (side, side), interpolation=cv2.INTER_AREA)
        views.append(cv2.GaussianBlur(small.astype(np.float32), (0, 0), 1) - small.mean())
    return bool(np.abs(views[0] - views[1]).max() <= _MOST_PREVIEW_DIFFERENCE)


def misfit(picture: Picture, face: Seen, other: Picture, other_face: Seen | None) -> float:
    """How unlike two pictures are at a face of the first: 0 for the same pixels, 1.4 for unrelated ones.

    The other is seen through the crop of `other_face`, or else through its preview.
    """
    own = picture.patch(face)
    others = other.patch(other_face)
    if own is None or others is None:
        return np.inf
    to_others = _square(others.from_frame) @ _square(_between(picture, other))
    least_scale = min(1, other.width / picture.width, align.scale_of(to_others))
    side = int(np.clip(_VIEW_SHARE * face.box.size * least_scale / _PIXELS_A_DETAIL, *_VIEW_PIXELS))
    to_view = _square(align.upright(face.box, face.angle, side / _VIEW_SHARE, side))
    first = _view(own.pixels, to_view @ np.linalg.inv(_square(own.from_frame)), side)
    second = _view(others.pixels, to_view @ np.linalg.inv(to_others), side)
    return float(np.std(first - second))


def _between(source: Picture, target: Picture) -> np.ndarray:
    return _scaling(target.width / source.width, target.height / source.height)


def _scaling(across: float, down: float) -> np.ndarray:
    """(2, 3). Points count from the middle of the first pixel, and scaling is about its corner."""
    return np.array([[across, 0, (across - 1) / 2], [0, down, (down - 1) / 2]])


def _square(matrix: np.ndarray) -> np.ndarray:
    return np.vstack([matrix, (0, 0, 1)])


def _view(pixels: np.ndarray, to_view: np.ndarray, side: int) -> np.ndarray:
    """(side, side) features of a face, without its shading, at a contrast of about 1."""
    grey = align.warp(cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), to_view[:2], (side, side)).astype(np.float32)
    features = cv2.GaussianBlur(grey, (0, 0), 0.7) - cv2.GaussianBlur(grey, (0, 0), side / 6)
    return np.asarray((features - features.mean()) / (features.std() + 0.5))
