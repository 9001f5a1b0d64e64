"""Probes: the photos that a user searches with."""

import hashlib
import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import BinaryIO

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.originals import face_in_context
from faceapp.catalog import photos, settings
from faceapp.catalog.history import searches
from faceapp.core.encoding import to_png
from faceapp.core.errors import FaceAppError
from faceapp.core.files.contents import sha256_of_stream
from faceapp.core.files.disk import is_file
from faceapp.media.frames import Frame, Media
from faceapp.media.location import Location
from faceapp.media.opening import frame_at, is_kept_whole, open_media
from faceapp.media.streams import read_at
from faceapp.records.crops import StoredCrop
from faceapp.records.footage import FrameKey
from faceapp.records.geometry import Box
from faceapp.records.log import Action
from faceapp.records.quality import Quality
from faceapp.records.searches import FrozenProbe
from faceapp.vision.alignment import align
from faceapp.vision.condition.quality import measure_quality
from faceapp.vision.condition.reader import Condition, condition_reader
from faceapp.vision.faces import Detection, crop_transform, cut_crop

MOST_PROBES = 50


@dataclass(frozen=True)
class ProbePhoto:
    """One frame of a probe, with the bytes that the case will keep a copy of."""

    name: str
    data: bytes
    frame: Frame
    length: int = 1
    """The file's pages, or a video's milliseconds."""
    is_video: bool = False
    source_sha256: str | None = None
    """Of the file that it came from, where `data` is only a part of that."""
    taken_at: datetime | None = None
    is_crop: bool = False
    """Whether a face's stored crop stands in for its original."""

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


@dataclass(frozen=True)
class Probe:
    photo: ProbePhoto
    face: Detection
    face_id: int | None = None
    """Set for a face of the case, which is then left out of its own results."""
    erasures_seen: int | None = None
    """How many erasures the case had had when this was made. After another, it may show someone who is gone."""

    @cached_property
    def crop(self) -> StoredCrop:
        return cut_crop(self.photo.frame.pixels, self.face)

    @cached_property
    def condition(self) -> Condition:
        return condition_reader()(self.crop.decode(), self.face.certainty)

    @cached_property
    def quality(self) -> Quality:
        return measure_quality(self.photo.frame.pixels, self.face, self.condition.quality, self.condition.fault)

    def frozen(self) -> FrozenProbe:
        photo = self.photo
        face = self.face
        return FrozenProbe(
            photo.name,
            photo.sha256,
            self.face_id,
            photo.frame.number,
            face.box,
            face.angle,
            self.crop,
            self.quality,
            photo.source_sha256 or photo.sha256,
            photo.frame.damage,
            photo.length if photo.length > FrameKey.of(photo.frame.number).milliseconds else None,
            photo.is_video,
            photo.taken_at,
            photo.is_crop,
        )


def probe_photo(name: str, file: BinaryIO, media: Media, frame: Frame) -> ProbePhoto:
    taken = media.metadata.taken
    taken = taken.in_video(frame.number, frame.setback) if taken and media.is_video else taken
    taken_at = taken.sure_moment if taken else None
    place = file.tell()  # The reader goes on from there.
    if is_kept_whole(media):
        photo = ProbePhoto(name, read_at(file, 0, -1), frame, media.length, taken_at=taken_at)
    else:
        sha256 = _sha256_of(name, file)
        photo = ProbePhoto(name, to_png(frame.pixels), frame, media.length, media.is_video, sha256, taken_at)
    file.seek(place)
    return photo


def open_probe(file: BinaryIO, name: str, case: Case | None) -> Media:
    """A video of the case has the shape that was chosen for it there."""
    media = open_media(file, name)
    if case and media.is_video:
        with case.catalog.read() as db:
            shapes = photos.chosen_shapes(db)
        if shapes and (shape := shapes.get(_sha256_of(name, file))):
            return open_media(file, name, shape)
    return media


def _sha256_of(name: str, file: BinaryIO) -> str:
    location = Location.parse(name)
    return location.recent_sha256(file) if is_file(location.file) else sha256_of_stream(file)


def read_probe_frame(path: str, place: int = 0, case: Case | None = None) -> ProbePhoto:
    """A page of a picture file, or the frame of a video at so many milliseconds."""
    with Location.parse(path, case.scratch if case else None).open() as file:
        media = open_probe(file, path, case)
        return probe_photo(path, file, media, frame_at(media, place))


def read_probe_bytes(name: str, data: bytes) -> ProbePhoto:
    file = io.BytesIO(data)
    media = open_media(file, name)
    return probe_photo(name, file, media, frame_at(media, 0))


def probe_of_pixels(name: str, pixels: np.ndarray) -> ProbePhoto:
    return ProbePhoto(name, to_png(pixels), Frame(0, pixels))


def erasures_of(case: Case) -> int:
    with case.catalog.read() as db:
        return settings.erasures(db)


def find_faces(case: Case, photo: ProbePhoto) -> list[Probe]:
    """The faces of a probe photo, from left to right."""
    erasures = erasures_of(case)
    found = models.pack_of(case, models.recorded_pack(case)).detector.detect(photo.frame.pixels)
    return [Probe(photo, face, None, erasures) for face in sorted(found, key=lambda face: face.box.x)]


def mark_face(case: Case, photo: ProbePhoto, box: Box) -> Probe:
    return Probe(photo, models.pack_of(case, models.recorded_pack(case)).detector.locate(photo.frame.pixels, box))


def probes_of_faces(case: Case, face_ids: Sequence[int]) -> list[Probe]:
    """Faces of the case: each in its original if that is at hand, and otherwise in its crop."""
    if len(face_ids) > MOST_PROBES:
        raise FaceAppError(f"A search takes at most {MOST_PROBES} photos of a person.")
    erasures = erasures_of(case)
    views = {face_id: face_in_context(case, face_id) for face_id in face_ids}
    return [
        Probe(
            ProbePhoto(
                view.path,
                view.data or to_png(view.pixels),
                Frame(view.frame, view.pixels, view.facts.damage),
                view.facts.frames,
                view.facts.is_video,
                view.facts.sha256,
                view.taken.sure_moment if view.taken else None,
                view.problem is not None,
            ),
            view.face,
            face_id,
            erasures,
        )
        for face_id, view in views.items()
    ]


def reopen_probe(case: Case, frozen: FrozenProbe) -> Probe:
    """The probe of a past search, from the case's own copy or, where that is only a crop, from the original."""
    with case.catalog.read() as db:
        data = searches.probe_file(db, frozen)
        erasures = settings.erasures(db)
    if frozen.is_crop and frozen.face_id:
        return probes_of_faces(case, [frozen.face_id])[0]
    media = open_media(io.BytesIO(data), frozen.name)
    frame = Frame(frozen.frame, media.frame(frozen.frame).pixels, frozen.damage)
    points = align.moved(frozen.crop.points, align.inverse(crop_transform(frozen.box, frozen.angle)))
    taken_at = frozen.taken_at or (media.metadata.taken.sure_moment if media.metadata.taken else None)
    return Probe(
        ProbePhoto(frozen.name, data, frame, frozen.frames or 1, frozen.is_video, frozen.source_sha256, taken_at),
        Detection(frozen.box, frozen.angle, points, frozen.quality.confidence, frozen.quality.is_fitted),
        frozen.face_id,
        erasures,
    )


def log_fruitless(case: Case) -> None:
    """A probe in which no face was found has been tried all the same."""
    with case.catalog.write() as db:
        case.log(db, Action.SEARCH, no_face_found=True)
