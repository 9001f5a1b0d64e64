"""The Viola-Jones detector, with OpenCV's own cascades. The shape model places and checks what it finds."""

import threading
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from faceapp.core.resources import RESOURCES
from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.alignment.landmarks import five_points, shape_model
from faceapp.vision.faces import Detection, distinct, within

# The shape model's estimate that a fit is a face.
FACE = 0.5
SURE = 0.9
_FULL_SIZE_PIXELS = 1_500_000
_COARSE_SIDE = 800  # For the passes that look for profiles and turned faces.
_TILTED_SIDE = 400


def _cascade(name: str) -> cv2.CascadeClassifier:
    """Our own copies, since not every release of OpenCV has them."""
    return cv2.CascadeClassifier(str(RESOURCES / "cascades" / f"haarcascade_{name}.xml"))


class ViolaJonesDetector:
    def __init__(self) -> None:
        self._frontal = _cascade("frontalface_alt2")
        self._profile = _cascade("profileface")
        self._lock = threading.Lock()  # A cascade keeps its scratch space in itself.

    def detect(self, image: np.ndarray, any_way_up: bool = True) -> list[Detection]:
        grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        longest = max(grey.shape)
        # The cascade's window is 20 pixels, so a large frame at 0.6 of its size still shows a 40-pixel face.
        fine = align.shrunk(grey, round(longest * 0.6)) if grey.size > _FULL_SIZE_PIXELS else grey
        faces = self._frontal_faces(grey, fine, 20 if fine is not grey or longest < 200 else 30, 0.05)
        sure = [face.box.size for face in faces if face.confidence >= SURE]
        if not sure:  # Perhaps a tight crop, around which the cascades need much more room.
            small = align.shrunk(grey, 120)
            faces += [*self._frontal_faces(grey, small, 40, 0.35), *self._profiles(grey, small, 48, 0.35)]
        # Profiles are looked for only at about the size of the other faces, or they would double the time.
        coarse = align.shrunk(grey, _COARSE_SIDE)
        smallest = max(40, round(0.75 * min(sure, default=0) * max(coarse.shape) / longest))
        profiles = list(self._profiles(grey, coarse, smallest, 0.05))
        faces += [face for face in profiles if all(face.box.overlap(seen.box) < 0.1 for seen in faces)]
        if any_way_up and not any(face.confidence >= SURE for face in faces):
            faces += self._turned(grey, coarse)
        return within(image, distinct(faces))

    def locate(self, image: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
        grey = cv2.cvtColor(image, cv2.COLOR_RGB2GRAY)
        face = _fitted(grey, box, angle)
        if face.confidence < FACE:
            turned = max(
                (_fitted(grey, box, angle + turn) for turn in (90, 180, 270)), key=lambda each: each.confidence
            )
            face = turned if turned.confidence >= SURE else replace(face, confidence=0.0)
        return replace(face, box=box)

    def _frontal_faces(self, grey: np.ndarray, scaled: np.ndarray, smallest: int, room: float) -> list[Detection]:
        """The more votes a box has, the less the shape model need agree."""
        boxes = self._boxes(self._frontal, scaled, max(grey.shape), smallest, room)
        fitted = [(_fitted(grey, box), votes) for box, votes in boxes]
        return [
            face for face, votes in fitted if face.confidence >= (FACE if votes < 4 else 0.1 if votes < 12 else 0.005)
        ]

    def _profiles(self, grey: np.ndarray, scaled: np.ndarray, smallest: int, room: float) -> Iterator[Detection]:
        """The cascade knows one side only. The shape model knows true profiles poorly, so many votes overrule it."""
        for mirrored in (False, True):
            view = cv2.flip(scaled, 1) if mirrored else scaled
            for box, votes in self._boxes(self._profile, view, max(grey.shape), smallest, room):
                box = box._replace(x=grey.shape[1] - box.x - box.width) if mirrored else box
                if (face := _fitted(grey, box)).confidence >= FACE or votes >= 4:
                    yield face

    def _turned(self, grey: np.ndarray, coarse: np.ndarray) -> Iterator[Detection]:
        """The cascade knows faces within about 15 degrees of upright."""
        for angle in (90, 180, 270, 30, -30, 60, -60):
            scaled = coarse if angle % 90 == 0 else align.shrunk(coarse, _TILTED_SIDE)
            height, width = scaled.shape
            turn = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
            size = np.abs(turn[:, :2]) @ (width, height)
            turn[:, 2] += (size - (width, height)) / 2
            view = align.warp(scaled, turn, (round(size[0]), round(size[1])), border=cv2.BORDER_REPLICATE)
            scale = max(grey.shape) / max(scaled.shape)
            for box, _ in self._boxes(self._frontal, view, max(view.shape), 20 if scale > 2 else 32, 0.15):
                x, y = align.moved(np.array(box.centre), align.inverse(turn)) * scale
                face = _fitted(grey, Box.around(x, y, box.width * scale, box.height * scale), angle)
                if face.confidence >= SURE:
                    yield face

    def _boxes(
        self, cascade: cv2.CascadeClassifier, grey: np.ndarray, full_side: int, smallest: int, room: float
    ) -> list[tuple[Box, int]]:
        """Boxes at the frame's full size, with their votes."""
        scale = full_side / max(grey.shape)
        margin = round(room * min(grey.shape))
        padded = cv2.copyMakeBorder(grey, margin, margin, margin, margin, cv2.BORDER_REPLICATE)
        with self._lock:
            boxes, votes = cascade.detectMultiScale2(padded, 1.15, 1, minSize=(smallest, smallest))
        return [
            (Box(*(round(value * scale) for value in (x - margin, y - margin, width, height))), int(count))
            for (x, y, width, height), count in zip(boxes, votes, strict=True)
        ]


def _fitted(grey: np.ndarray, box: Box, angle: float = 0.0) -> Detection:
    model = shape_model()
    shape = model.fit(grey, Detection.assumed(box, angle).points)
    likeness = model.likeness(grey, shape)
    points = five_points(shape)
    if likeness >= FACE:
        # The fitted face gives a box like a network's, so that crops are alike and packs match by overlap.
        matrix = align.similarity(model.mean, shape)
        centre = align.moved(model.mean.mean(axis=0) - (0, 6), matrix)
        width, height = np.array((78, 103)) * align.scale_of(matrix)
        if abs(matrix[0, 1]) > abs(matrix[0, 0]):
            width, height = height, width
        box = Box.around(centre[0], centre[1], width, height)
    return Detection(box, align.lean_of(points), points, likeness)
