"""Reading originals back. A file is shown only if it still has the hash that it was imported with."""

import hashlib
import io
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from faceapp.case.case import Case
from faceapp.catalog import faces, photos
from faceapp.catalog.photos import Photo
from faceapp.core.errors import FaceAppError, UnreadableFile
from faceapp.core.geometry import Box
from faceapp.vision import align, decode
from faceapp.vision.faces import CROP_FACE_SIZE, CROP_SIDE, Detection, crop_transform

MISSING = "The original is not where it was imported from."
CHANGED = "The original has changed since it was imported."


@dataclass(frozen=True)
class Original:
    path: str
    data: bytes
    pixels: np.ndarray


@dataclass(frozen=True)
class FaceInContext:
    """A face in its whole photo or, where `problem` says why not, in its stored crop."""

    path: str
    pixels: np.ndarray
    face: Detection
    frame: int
    data: bytes | None = None
    problem: str | None = None


def read_original(photo: Photo, frame: int = 0) -> Original:
    problem = MISSING
    for place in photo.locations:
        try:
            same_size = Path(place.path).stat().st_size == photo.facts.size
            data = Path(place.path).read_bytes() if same_size else b""
        except OSError:
            continue
        if hashlib.sha256(data).hexdigest() == photo.facts.sha256:
            file = io.BytesIO(data)
            pixels = decode.read_frame(file, decode.open_picture(file, place.path), frame).pixels
            return Original(place.path, data, pixels)
        problem = CHANGED
    raise UnreadableFile(problem)


def face_in_context(case: Case, face_id: int) -> FaceInContext:
    with case.catalog.read() as db:
        face = faces.by_ids(db, [face_id]).get(face_id)
        if face is None:
            raise FaceAppError("This face has been erased.")
        photo = photos.by_ids(db, [face.photo_id])[face.photo_id]
    [crop] = case.face_crops(np.array([face_id]))
    try:
        original = read_original(photo, face.frame)
    except UnreadableFile as error:
        box = Box.around(CROP_SIDE / 2, CROP_SIDE / 2, CROP_FACE_SIZE, CROP_FACE_SIZE)
        return FaceInContext(photo.path, crop.pixels, Detection(box, 0, crop.points, 1), face.frame, None, str(error))
    points = align.moved(crop.points, align.inverse(crop_transform(face.box, face.angle)))
    located = Detection(face.box, face.angle, points, 1)
    return FaceInContext(original.path, original.pixels, located, face.frame, original.data)
