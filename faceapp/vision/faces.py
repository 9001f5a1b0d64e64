"""A face in a frame, and the padded crop that stands for it in a case."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import dist

import cv2
import numpy as np

from faceapp.core.encoding import to_jpeg
from faceapp.records.crops import CROP_FACE_SIZE, CROP_SIDE, StoredCrop
from faceapp.records.geometry import Box
from faceapp.vision.alignment import align

SAME_FACE_OVERLAP = 0.35


@dataclass(frozen=True)
class Detection:
    box: Box
    angle: float
    """Degrees clockwise from upright."""
    points: np.ndarray
    """(5, 2): eyes, nose tip and mouth corners, in the frame."""
    confidence: float

    @classmethod
    def assumed(cls, box: Box, angle: float = 0.0) -> "Detection":
        """A face whose points are where they usually lie in such a box."""
        to_frame = align.inverse(align.upright(box, angle, 93, 112))
        return cls(box, angle, align.moved(align.FIVE_POINTS - (0, 4), to_frame), 0.0)

    def moved(self, matrix: np.ndarray) -> "Detection":
        points = align.moved(self.points, matrix)
        box = align.moved_box(np.array(self.box.centre), (self.box.width, self.box.height), matrix)
        return Detection(box, align.lean_of(points), points, self.confidence)


@dataclass(frozen=True)
class FoundFace:
    frame: int
    detection: Detection
    crop: StoredCrop
    vector: np.ndarray
    quality: float
    fault: int


def crop_transform(box: Box, angle: float) -> np.ndarray:
    return align.upright(box, angle, CROP_FACE_SIZE, CROP_SIDE)


def cut_crop(image: np.ndarray, face: Detection) -> StoredCrop:
    matrix = crop_transform(face.box, face.angle)
    pixels = align.warp(image, matrix, (CROP_SIDE, CROP_SIDE), cv2.INTER_CUBIC)
    return StoredCrop(to_jpeg(pixels), align.moved(face.points, matrix).astype(np.float32))


def distinct(faces: Iterable[Detection]) -> list[Detection]:
    """Of detections that show the same face, keep the most confident."""
    kept: list[Detection] = []
    for face in sorted(faces, key=lambda face: -face.confidence):
        if all(face.box.overlap(other.box) < SAME_FACE_OVERLAP for other in kept):
            kept.append(face)
    return kept


def within(image: np.ndarray, faces: Iterable[Detection]) -> list[Detection]:
    """Cut the boxes to the frame."""
    frame = Box(0, 0, image.shape[1], image.shape[0])
    clipped = (replace(face, box=face.box.intersect(frame)) for face in faces)
    return [face for face in clipped if min(face.box.width, face.box.height) >= 4]


def most_central(boxes: Sequence[Box], width: int, height: int) -> int:
    return min(range(len(boxes)), key=lambda index: dist(boxes[index].centre, (width / 2, height / 2)))


def main_face(boxes: Sequence[Box], width: int, height: int) -> int | None:
    """Which face a photo is of: the most central that is not far in the background. None if two have equal claim."""
    largest = max((box.size for box in boxes), default=0)
    ranked = sorted(
        (dist(box.centre, (width / 2, height / 2)), index) for index, box in enumerate(boxes) if box.size > largest / 2
    )
    if not ranked or (len(ranked) > 1 and ranked[1][0] - ranked[0][0] < 0.25 * boxes[ranked[0][1]].size):
        return None
    return ranked[0][1]
