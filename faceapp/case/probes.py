"""Probes: the photos that a user searches with."""

import hashlib
import io
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.originals import face_in_context
from faceapp.catalog import searches
from faceapp.catalog.searches import FrozenProbe
from faceapp.core.errors import UnreadableFile
from faceapp.core.geometry import Box
from faceapp.vision import align, decode
from faceapp.vision.analysis import opened
from faceapp.vision.faces import Detection, StoredCrop, crop_transform, cut_crop, to_jpeg


@dataclass(frozen=True)
class ProbePhoto:
    """One frame of a probe, with the bytes that the case will keep a copy of."""

    name: str
    data: bytes
    frame: decode.Frame

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


@dataclass(frozen=True)
class Probe:
    photo: ProbePhoto
    face: Detection
    face_id: int | None = None
    """Set for a face of the case, which is then left out of its own results."""

    @cached_property
    def crop(self) -> StoredCrop:
        return cut_crop(self.photo.frame.pixels, self.face)

    def frozen(self) -> FrozenProbe:
        photo, face = self.photo, self.face
        return FrozenProbe(photo.name, photo.sha256, self.face_id, photo.frame.number, face.box, face.angle, self.crop)


def read_probe_file(path: str) -> Iterator[ProbePhoto]:
    """Each page of a picture file."""
    if Path(path).is_dir():
        raise UnreadableFile("It is a folder, not a picture")
    with opened(path) as file:
        decode.open_picture(file, path)  # Refuse what is no picture before reading all of it.
        file.seek(0)
        data = file.read()
    yield from read_probe_bytes(path, data)


def read_probe_bytes(name: str, data: bytes) -> Iterator[ProbePhoto]:
    file = io.BytesIO(data)
    picture = decode.open_picture(file, name)
    for number in range(decode.frame_count(picture)):
        yield ProbePhoto(name, data, decode.read_frame(file, picture, number))


def probe_of_pixels(name: str, pixels: np.ndarray) -> ProbePhoto:
    png = cv2.imencode(".png", cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR))[1].tobytes()
    return ProbePhoto(name, png, decode.Frame(0, pixels))


def find_faces(case: Case, photo: ProbePhoto) -> list[Probe]:
    """The faces of a probe photo, from left to right."""
    found = models.pack_of(case, models.recorded_pack(case)).detector.detect(photo.frame.pixels)
    return [Probe(photo, face) for face in sorted(found, key=lambda face: face.box.x)]


def mark_face(case: Case, photo: ProbePhoto, box: Box) -> Probe:
    return Probe(photo, models.pack_of(case, models.recorded_pack(case)).detector.locate(photo.frame.pixels, box))


def probe_of_face(case: Case, face_id: int) -> Probe:
    """A face of the case: in its original if that is at hand, and otherwise in its crop."""
    view = face_in_context(case, face_id)
    data = view.data or to_jpeg(view.pixels, 95)
    photo = ProbePhoto(view.path, data, decode.Frame(view.frame if view.data else 0, view.pixels))
    return Probe(photo, view.face, face_id)


def thaw(case: Case, frozen: FrozenProbe) -> Probe:
    """The probe of a past search, from the case's own copy."""
    with case.catalog.read() as db:
        data = searches.probe_file(db, frozen.sha256)
    file = io.BytesIO(data)
    frame = decode.read_frame(file, decode.open_picture(file, frozen.name), frozen.frame)
    points = align.moved(frozen.crop.points, align.inverse(crop_transform(frozen.box, frozen.angle)))
    return Probe(ProbePhoto(frozen.name, data, frame), Detection(frozen.box, frozen.angle, points, 1), frozen.face_id)
