"""The pictures of a report. Every face that it is not about is covered, unless it is a full disclosure."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import cv2
import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.originals import face_in_context
from faceapp.case.search.probes import reopen_probe
from faceapp.catalog import faces, photos
from faceapp.catalog.history import searches
from faceapp.core.encoding import to_jpeg
from faceapp.core.errors import DamagedData, ModelError
from faceapp.core.wording import counted
from faceapp.records.crops import CROP_BOX
from faceapp.records.geometry import Box
from faceapp.vision.alignment import align
from faceapp.vision.faces import SAME_FACE_OVERLAP, Detection, crop_transform

FACE_SIZE = (820, 900)
FRAME_SIDE = 1100
JPEG_QUALITY = 94
_FACE_WIDTH = 132
"""In the units of the five-point template: a head, with its ears."""
_EYES_DOWN = 0.42
_COVER = 128
_HEAD = 1.3
"""A cover is so much larger than a face's box."""


@dataclass(frozen=True)
class Side:
    face: bytes
    frame: bytes
    frame_size: tuple[int, int]
    box: tuple[float, float, float, float]
    """The face in the frame, as shares of its width and height."""
    from_crop: np.ndarray
    """(2, 3): from the pixels that marks are in to those of `face`."""
    done: list[str]
    """All that was done to the picture for the plate."""
    has_covers: bool
    is_crop: bool

    def room_needed(self, points: Sequence[tuple[float, float]]) -> float:
        """By what factor the view must widen to hold these points of the crop."""
        size = np.array(FACE_SIZE)
        eyes = size * (0.5, _EYES_DOWN)
        offsets = align.moved(np.reshape(points, (-1, 2)), self.from_crop) - eyes
        return float(np.max(1.04 * np.abs(offsets) / np.where(offsets < 0, eyes, size - eyes), initial=1))


class Pictures:
    def __init__(self, case: Case, is_full: bool) -> None:
        self._case = case
        self._is_full = is_full

    def of_face(self, face_id: int, room: float = 1) -> Side:
        view = face_in_context(self._case, face_id)
        return self._side(view.pixels, view.face, view.facts.sha256, view.frame, view.problem is not None, room)

    def of_probe(self, search_id: int, place: int, room: float = 1) -> Side:
        with self._case.catalog.read() as db:
            frozen = next(each for each in searches.probes_of(db, search_id) if each.place == place)
        probe = reopen_probe(self._case, frozen)
        return self._side(
            probe.photo.frame.pixels, probe.face, frozen.source_sha256, frozen.frame, probe.photo.is_crop, room
        )

    def portraits(self, face_ids: Sequence[int]) -> dict[int, bytes]:
        """From the stored crops, cut so close that no neighbour's face is in them."""
        found = {}
        around = Box.around(*CROP_BOX.centre, 1.16 * CROP_BOX.width, 1.16 * CROP_BOX.height)
        with suppress(DamagedData):
            for face_id, crop in self._case.crops.get(face_ids).items():
                with suppress(ValueError):  # `check` reports a damaged one.
                    found[face_id] = to_jpeg(_within(crop.decode().pixels, around), JPEG_QUALITY)
        return found

    def _side(self, pixels: np.ndarray, face: Detection, sha256: str, frame: int, is_crop: bool, room: float) -> Side:
        done = ["the original is missing or changed, so the case's stored crop stands in"] * is_crop
        pixels = self._covered(pixels, face.box, sha256, frame, is_crop, done)
        has_covers = len(done) > is_crop
        width, height = FACE_SIZE
        level = align.eyes_level(face.points) * (width / _FACE_WIDTH / room)
        level[:, 2] += (width / 2, height * _EYES_DOWN)
        turn = abs(np.degrees(np.arctan2(level[1, 0], level[0, 0])))
        done += [f"turned by {turn:.0f}° to put the eyes level"] * int(turn >= 0.5)
        done += [f"shown {align.scale_of(level):.1f} times the size of its pixels"]
        from_crop = level @ np.vstack([align.inverse(crop_transform(face.box, face.angle)), (0, 0, 1)])
        whole = align.shrunk(pixels, FRAME_SIDE)
        x, y, across, down = (np.array(face.box) / np.tile(pixels.shape[1::-1], 2)).tolist()
        return Side(
            to_jpeg(align.warp(pixels, level, FACE_SIZE, cv2.INTER_CUBIC), JPEG_QUALITY),
            to_jpeg(whole, JPEG_QUALITY),
            (whole.shape[1], whole.shape[0]),
            (x, y, across, down),
            from_crop,
            done,
            has_covers,
            is_crop,
        )

    def _covered(
        self, pixels: np.ndarray, own: Box, sha256: str, frame: int, is_crop: bool, done: list[str]
    ) -> np.ndarray:
        erased, others = ([], []) if is_crop else self._known_faces(sha256, frame)
        covered = pixels.copy()
        if self._is_full:
            others = []
        else:
            try:
                pack = models.pack_of(self._case, models.recorded_pack(self._case))
                others += [each.box for each in pack.detector.detect(pixels)]
            except ModelError:
                done.append("all but the face covered in grey, since other faces could not be looked for")
                covered[:] = _COVER
                head = _head(own, pixels)
                _within(covered, head)[:] = _within(pixels, head)
        distinct: list[Box] = []
        for box in (*erased, *others):
            if box.overlap(own) <= SAME_FACE_OVERLAP:
                _within(covered, _head(box, pixels))[:] = _COVER
                distinct += [box] * all(box.overlap(each) <= SAME_FACE_OVERLAP for each in distinct)
        _within(covered, own)[:] = _within(pixels, own)
        for box in erased:
            _within(covered, box)[:] = _COVER
        done += [f"{counted(len(distinct), 'other face')} covered in grey"] * bool(distinct)
        return covered

    def _known_faces(self, sha256: str, frame: int) -> tuple[list[Box], list[Box]]:
        """Of that frame, if the case has the file: those that were erased, and the others."""
        with self._case.catalog.read() as db:
            ids = list(photos.ids_by_hash(db, [sha256]).values())
            erased = [box for found in faces.erased_boxes(db, ids).values() for at, box in found if at == frame]
            kept = [face for found in faces.in_photos(db, ids).values() for face in found]
        return erased, [face.box for face in kept if face.frame == frame and not face.dismissed]


def _head(face: Box, pixels: np.ndarray) -> Box:
    return Box.around(*face.centre, _HEAD * face.width, _HEAD * face.height).intersect(Box(0, 0, *pixels.shape[1::-1]))


def _within(pixels: np.ndarray, box: Box) -> np.ndarray:
    return pixels[box.y : box.y + box.height, box.x : box.x + box.width]
