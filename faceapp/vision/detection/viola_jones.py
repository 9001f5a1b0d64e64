"""The detector of Viola and Jones (2001), with OpenCV's own cascades.

1. Propose: the cascades give boxes, each with the number of windows that voted for it.
2. Refine: the shape model places the points in a box. Its likeness to a face becomes the confidence.
3. Verify: the more votes a box has, the less the shape model need agree.
"""

import threading
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from faceapp.core.resources import RESOURCES
from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import five_points, shape_model
from faceapp.vision.faces import Detection, distinct, within


class _Search(NamedTuple):
    """The settings of one pass of a cascade."""

    least_pixels: int
    """Across the smallest face, in the picture as it is searched."""
    margin_share: float
    """The border that is added, as a share of the shorter side: a cascade needs room around a face."""


class _Proposal(NamedTuple):
    box: Box
    """In the frame's pixels."""
    votes: int
    angle: float = 0.0
    """Degrees clockwise from upright."""


# Proposing. The cascades' window is 20 pixels across, and they know faces within about 15 degrees of upright.
_SCALE_STEP = 1.15
_FULL_SIZE_AREA = 1_500_000
_LARGE_FRAME_SCALE = 0.6  # This still shows a 40-pixel face.
_SMALL_FRAME_PIXELS = 200
_FRONTAL = _Search(least_pixels=30, margin_share=0.05)
_FRONTAL_FINE = _Search(least_pixels=20, margin_share=0.05)

_TIGHT_CROP_PIXELS = 120
_TIGHT_FRONTAL = _Search(least_pixels=40, margin_share=0.35)
_TIGHT_PROFILE = _Search(least_pixels=48, margin_share=0.35)

_COARSE_PIXELS = 800  # The longer side, in the passes that look for profiles and turned faces.
_PROFILE = _Search(least_pixels=40, margin_share=0.05)
_PROFILE_LEAST_SHARE = 0.75  # Of the smallest sure face.
_PROFILE_MOST_OVERLAP = 0.1

_QUARTER_TURNS = (90, 180, 270)
_TILTS = (30, -30, 60, -60)
_TILTED_PIXELS = 400
_TURNED = _Search(least_pixels=32, margin_share=0.15)
_TURNED_FINE = _Search(least_pixels=20, margin_share=0.15)  # In a frame at less than half its size.

# Refining. A box like a network's, in pixels of the shape model's frame, about the mean of the landmarks.
_BOX_SIZE = (78, 103)
_BOX_RAISED_BY = (0, 6)

# Verifying. Likenesses are the shape model's estimate that a fit is a face.
_FACE_LIKENESS = 0.5
_SURE_LIKENESS = 0.9
# The least likeness from so many votes on. The shape model knows true profiles poorly, so votes overrule it there.
_FRONTAL_BARS = {0: _FACE_LIKENESS, 4: 0.1, 12: 0.005}
_PROFILE_BARS = {0: _FACE_LIKENESS, 4: 0.0}
_TURNED_BARS = {0: _SURE_LIKENESS}


class ViolaJonesDetector:
    def __init__(self) -> None:
        self._frontal = _cascade("frontalface_alt2")
        self._profile = _cascade("profileface")
        self._lock = threading.Lock()  # A cascade keeps its scratch space in itself.

    def detect(self, image: np.ndarray, any_way_up: bool = True) -> list[Detection]:
        grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        faces = _verified(grey, self._frontal_proposals(grey), _FRONTAL_BARS)
        sure_sizes = [face.box.size for face in faces if face.confidence >= _SURE_LIKENESS]
        if not sure_sizes:
            faces += self._faces_of_tight_crop(grey)

        coarse = align.shrunk(grey, _COARSE_PIXELS)
        # Profiles are looked for only at about the size of the other faces, or they would double the time.
        like_the_others = round(_PROFILE_LEAST_SHARE * min(sure_sizes, default=0) * max(coarse.shape) / max(grey.shape))
        search = _PROFILE._replace(least_pixels=max(_PROFILE.least_pixels, like_the_others))
        profiles = _verified(grey, self._profile_proposals(grey, coarse, search), _PROFILE_BARS)
        faces += [face for face in profiles if _is_apart(face, faces)]

        if any_way_up and not any(face.confidence >= _SURE_LIKENESS for face in faces):
            faces += _verified(grey, self._turned_proposals(grey, coarse), _TURNED_BARS)
        return within(image, distinct(faces))

    def locate(self, image: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
        grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        face = _refined(grey, box, angle)
        if face.confidence < _FACE_LIKENESS:
            turned = [_refined(grey, box, angle + turn) for turn in _QUARTER_TURNS]
            best = max(turned, key=lambda each: each.confidence)
            face = best if best.confidence >= _SURE_LIKENESS else replace(face, confidence=0.0)
        return replace(face, box=box)

    def _faces_of_tight_crop(self, grey: np.ndarray) -> list[Detection]:
        """A face that fills the frame, around which the cascades need much more room."""
        small = align.shrunk(grey, _TIGHT_CROP_PIXELS)
        frontal = self._proposals(self._frontal, small, max(grey.shape), _TIGHT_FRONTAL)
        profiles = self._profile_proposals(grey, small, _TIGHT_PROFILE)
        return _verified(grey, frontal, _FRONTAL_BARS) + _verified(grey, profiles, _PROFILE_BARS)

    def _frontal_proposals(self, grey: np.ndarray) -> list[_Proposal]:
        longest = max(grey.shape)
        is_large = grey.size > _FULL_SIZE_AREA
        scaled = align.shrunk(grey, round(longest * _LARGE_FRAME_SCALE)) if is_large else grey
        search = _FRONTAL_FINE if is_large or longest < _SMALL_FRAME_PIXELS else _FRONTAL
        return self._proposals(self._frontal, scaled, longest, search)

    def _profile_proposals(self, grey: np.ndarray, scaled: np.ndarray, search: _Search) -> Iterator[_Proposal]:
        """The cascade knows one side only, so it sees the mirror image too."""
        yield from self._proposals(self._profile, scaled, max(grey.shape), search)
        for box, votes, _ in self._proposals(self._profile, cv2.flip(scaled, 1), max(grey.shape), search):
            yield _Proposal(box._replace(x=grey.shape[1] - box.x - box.width), votes)

    def _turned_proposals(self, grey: np.ndarray, coarse: np.ndarray) -> Iterator[_Proposal]:
        for angle in (*_QUARTER_TURNS, *_TILTS):
            scaled = align.shrunk(coarse, _TILTED_PIXELS) if angle in _TILTS else coarse
            view, to_view = _turned(scaled, angle)
            enlargement = max(grey.shape) / max(scaled.shape)
            search = _TURNED_FINE if enlargement > 2 else _TURNED
            for box, votes, _ in self._proposals(self._frontal, view, max(view.shape), search):
                x, y = align.moved(np.array(box.centre), align.inverse(to_view)) * enlargement
                yield _Proposal(Box.around(x, y, box.width * enlargement, box.height * enlargement), votes, angle)

    def _proposals(
        self, cascade: cv2.CascadeClassifier, grey: np.ndarray, full_side: int, search: _Search
    ) -> list[_Proposal]:
        """One pass of a cascade. Its boxes are scaled as if the longer side of `grey` had `full_side` pixels."""
        scale = full_side / max(grey.shape)
        margin = round(search.margin_share * min(grey.shape))
        padded = cv2.copyMakeBorder(grey, margin, margin, margin, margin, cv2.BORDER_REPLICATE)
        least = (search.least_pixels, search.least_pixels)
        with self._lock:
            boxes, votes = cascade.detectMultiScale2(padded, _SCALE_STEP, minNeighbors=1, minSize=least)
        return [
            _Proposal(Box(*(round(value * scale) for value in (x - margin, y - margin, width, height))), int(count))
            for (x, y, width, height), count in zip(boxes, votes, strict=True)
        ]


def _refined(grey: np.ndarray, box: Box, angle: float) -> Detection:
    """The shape model's fit to a box that leans `angle` degrees, whether or not a face is there."""
    model = shape_model()
    shape = model.fit(grey, Detection.assumed(box, angle).points)
    likeness = model.likeness(grey, shape)
    points = five_points(shape)
    if likeness >= _FACE_LIKENESS:
        # The fitted face gives a box like a network's, so that crops are alike and packs match by overlap.
        to_frame = align.similarity(model.mean, shape)
        box = align.moved_box(model.mean.mean(axis=0) - _BOX_RAISED_BY, _BOX_SIZE, to_frame)
    return Detection(box, align.lean_of(points), points, likeness)


def _verified(grey: np.ndarray, proposals: Iterable[_Proposal], bars: dict[int, float]) -> list[Detection]:
    """The refined proposals that are as like a face as their votes ask."""
    faces = []
    for box, votes, angle in proposals:
        face = _refined(grey, box, angle)
        if any(votes >= least_votes and face.confidence >= likeness for least_votes, likeness in bars.items()):
            faces.append(face)
    return faces


def _is_apart(profile: Detection, faces: list[Detection]) -> bool:
    return all(profile.box.overlap(face.box) < _PROFILE_MOST_OVERLAP for face in faces)


def _turned(grey: np.ndarray, angle: float) -> tuple[np.ndarray, np.ndarray]:
    """The whole picture turned `angle` degrees anticlockwise, and the (2, 3) matrix that takes points there."""
    height, width = grey.shape
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    size = np.abs(matrix[:, :2]) @ (width, height)
    matrix[:, 2] += (size - (width, height)) / 2
    return align.warp(grey, matrix, (round(size[0]), round(size[1])), border=cv2.BORDER_REPLICATE), matrix


def _cascade(name: str) -> cv2.CascadeClassifier:
    """Our own copies, since not every release of OpenCV has them."""
    # On Windows, OpenCV opens no file whose path is outside the system's code page.
    text = (RESOURCES / "cascades" / f"haarcascade_{name}.xml").read_text(encoding="utf-8")
    stored = cv2.FileStorage(text, cv2.FILE_STORAGE_READ | cv2.FILE_STORAGE_MEMORY)
    cascade = cv2.CascadeClassifier()
    cascade.read(stored.getFirstTopLevelNode())
    return cascade
