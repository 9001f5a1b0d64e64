"""A face in a frame, and the padded crop that stands for it in a case."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import dist

import cv2
import numpy as np

from faceapp.core.encoding import to_jpeg
from faceapp.records.crops import CROP_FACE_SIZE, CROP_SIDE, StoredCrop
from faceapp.records.footage import Track
from faceapp.records.geometry import Box
from faceapp.records.quality import certainty_of
from faceapp.vision.alignment import align

SAME_FACE_OVERLAP = 0.35
"""The intersection over union from which two boxes show one face."""
_LEAST_BOX_PIXELS = 4
_EQUAL_CLAIM_SIZES = 0.25
"""Two faces are as central as each other if their distances from the middle differ by less, in face sizes."""

# A usual box, in the crop that `align.FIVE_POINTS` lie in. In pixels.
_EMBEDDER_SIDE = 112
_USUAL_FACE_SIZE = 93
_USUAL_BOX_OFFSET = (0, 4)


@dataclass(frozen=True)
class Detection:
    box: Box
    angle: float
    """Degrees clockwise from upright."""
    points: np.ndarray
    """(5, 2): eyes, nose tip and mouth corners, in the frame."""
    confidence: float
    """The detector's, from 0 to 1. It is 0 if the points are only assumed."""
    is_fitted: bool = False
    """Whether the shape model fits it too, and has placed its points."""

    @property
    def certainty(self) -> float:
        return certainty_of(self.confidence, self.is_fitted)

    @classmethod
    def assumed(cls, box: Box, angle: float = 0.0) -> "Detection":
        """A face whose points are where they usually lie in such a box."""
        to_frame = align.inverse(align.upright(box, angle, _USUAL_FACE_SIZE, _EMBEDDER_SIDE))
        return cls(box, angle, align.moved(align.FIVE_POINTS - _USUAL_BOX_OFFSET, to_frame), 0.0)

    def moved(self, matrix: np.ndarray) -> "Detection":
        """The same face under a (2, 3) similarity."""
        points = align.moved(self.points, matrix)
        box = align.moved_box(np.array(self.box.centre), (self.box.width, self.box.height), matrix)
        return Detection(box, align.lean_of(points), points, self.confidence, self.is_fitted)


@dataclass(frozen=True)
class FoundFace:
    frame: int
    detection: Detection
    crop: StoredCrop
    vector: np.ndarray
    quality: float
    fault: int
    setback: int = 0
    """As its `Frame` has it."""
    track: Track | None = None


def crop_transform(box: Box, angle: float) -> np.ndarray:
    """(2, 3), from a frame's pixels to those of the face's upright crop."""
    return align.upright(box, angle, CROP_FACE_SIZE, CROP_SIDE)


def cut_crop(image: np.ndarray, face: Detection) -> StoredCrop:
    matrix = crop_transform(face.box, face.angle)
    pixels = align.warp(image, matrix, (CROP_SIDE, CROP_SIDE), cv2.INTER_CUBIC)
    return StoredCrop(to_jpeg(pixels), align.moved(face.points, matrix).astype(np.float32))


def blacked_out(pixels: np.ndarray, boxes: Iterable[Box], to_pixels: np.ndarray | None = None) -> np.ndarray:
    """`to_pixels` is the (2, 3) transform of a crop, where the boxes are in its frame."""
    masked = pixels.copy()
    for x, y, width, height in boxes:
        corners = np.array([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
        placed = corners if to_pixels is None else align.moved(corners, to_pixels)
        cv2.fillConvexPoly(masked, placed.astype(np.int32), (0, 0, 0))
    return masked


def distinct(faces: Iterable[Detection]) -> list[Detection]:
    """Of detections that show the same face, keep a fitted one, or else the most confident."""
    ranked = sorted(faces, key=lambda face: (not face.is_fitted, -face.confidence))
    return [ranked[place] for place in first_in_each_place([face.box for face in ranked], SAME_FACE_OVERLAP)]


def first_in_each_place(boxes: Sequence[Box], overlap: float) -> list[int]:
    """The indexes of the boxes that overlap no earlier one, of those kept, by more than this."""
    if len(boxes) < 2:
        return list(range(len(boxes)))
    return list(map(int, cv2.dnn.NMSBoxes(boxes, list(range(len(boxes), 0, -1)), 0, overlap)))


def within(image: np.ndarray, faces: Iterable[Detection]) -> list[Detection]:
    """Cut the boxes to the frame, and drop those of which next to nothing is left."""
    frame = Box(0, 0, image.shape[1], image.shape[0])
    clipped = (replace(face, box=face.box.intersect(frame)) for face in faces)
    return [face for face in clipped if min(face.box.width, face.box.height) >= _LEAST_BOX_PIXELS]


def most_central(boxes: Sequence[Box], width: int, height: int) -> int:
    """The index of the box whose centre is nearest to the frame's."""
    return min(range(len(boxes)), key=lambda index: dist(boxes[index].centre, (width / 2, height / 2)))


def main_face(boxes: Sequence[Box], width: int, height: int) -> int | None:
    """Which face a photo is of: the most central that is not far in the background. None if two have equal claim."""
    largest = max((box.size for box in boxes), default=0)
    middle = (width / 2, height / 2)
    ranked = sorted((dist(box.centre, middle), index) for index, box in enumerate(boxes) if box.size > largest / 2)
    if not ranked:
        return None
    (nearest, chosen), *others = ranked
    if any(distance - nearest < _EQUAL_CLAIM_SIZES * boxes[chosen].size for distance, _ in others):
        return None
    return chosen
