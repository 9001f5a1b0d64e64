"""Probes: the photos that a user searches with."""

import hashlib
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import BinaryIO

import numpy as np

from faceapp.case import models
from faceapp.case.case import Case
from faceapp.case.originals import face_in_context
from faceapp.catalog import settings
from faceapp.catalog.history import searches
from faceapp.core.encoding import to_png
from faceapp.core.errors import FaceAppError, UnreadableFile, UnusableProbe
from faceapp.core.wording import clock
from faceapp.media.frames import Frame, Media
from faceapp.media.location import Location
from faceapp.media.opening import open_media
from faceapp.records.crops import StoredCrop
from faceapp.records.geometry import Box
from faceapp.records.log import Action
from faceapp.records.quality import Quality
from faceapp.records.searches import FrozenProbe
from faceapp.vision.alignment import align
from faceapp.vision.analysis import analyse
from faceapp.vision.condition.quality import measure_quality
from faceapp.vision.condition.reader import Condition, condition_reader
from faceapp.vision.faces import Detection, crop_transform, cut_crop, main_face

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
        return condition_reader()(self.crop.decode(), self.face.confidence)

    @cached_property
    def quality(self) -> Quality:
        return measure_quality(self.photo.frame.pixels, self.face, self.condition)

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
            photo.length if photo.length > photo.frame.number else None,
            photo.is_video,
            photo.taken_at,
        )


def _probe_photo(name: str, file: BinaryIO, media: Media, number: int) -> ProbePhoto:
    """Of a video, the case keeps only the frame."""
    frame = media.frame(number)
    taken_at = media.metadata.taken_at
    if media.is_video:
        return ProbePhoto(
            name, to_png(frame.pixels), frame, media.length, True, Location.parse(name).recent_sha256(), taken_at
        )
    return ProbePhoto(name, _bytes_of(file), frame, media.length, taken_at=taken_at)


def _bytes_of(file: BinaryIO) -> bytes:
    file.seek(0)
    return file.read()


def read_probe_frame(path: str, number: int = 0) -> ProbePhoto:
    """A page of a picture file, or the frame of a video at so many milliseconds."""
    with Location.parse(path).open() as file:
        return _probe_photo(path, file, open_media(file, path), number)


def read_probe_bytes(name: str, data: bytes) -> ProbePhoto:
    file = io.BytesIO(data)
    return _probe_photo(name, file, open_media(file, name), 0)


def probe_of_pixels(name: str, pixels: np.ndarray) -> ProbePhoto:
    return ProbePhoto(name, to_png(pixels), Frame(0, pixels))


def _erasures(case: Case) -> int:
    with case.catalog.read() as db:
        return settings.erasures(db)


def find_faces(case: Case, photo: ProbePhoto) -> list[Probe]:
    """The faces of a probe photo, from left to right."""
    erasures = _erasures(case)
    found = models.pack_of(case, models.recorded_pack(case)).detector.detect(photo.frame.pixels)
    return [Probe(photo, face, None, erasures) for face in sorted(found, key=lambda face: face.box.x)]


def mark_face(case: Case, photo: ProbePhoto, box: Box) -> Probe:
    return Probe(photo, models.pack_of(case, models.recorded_pack(case)).detector.locate(photo.frame.pixels, box))


def probes_of_faces(case: Case, face_ids: Sequence[int]) -> list[Probe]:
    """Faces of the case: each in its original if that is at hand, and otherwise in its crop."""
    if len(face_ids) > MOST_PROBES:
        raise FaceAppError(f"A search takes at most {MOST_PROBES} photos of a person.")
    erasures = _erasures(case)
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
                view.facts.metadata.taken_at,
            ),
            view.face,
            face_id,
            erasures,
        )
        for face_id, view in views.items()
    ]


def reopen_probe(case: Case, frozen: FrozenProbe) -> Probe:
    """The probe of a past search, from the case's own copy."""
    with case.catalog.read() as db:
        data = searches.probe_file(db, frozen)
        erasures = settings.erasures(db)
    media = open_media(io.BytesIO(data), frozen.name)
    frame = Frame(frozen.frame, media.frame(frozen.frame).pixels, frozen.damage)
    points = align.moved(frozen.crop.points, align.inverse(crop_transform(frozen.box, frozen.angle)))
    taken_at = frozen.taken_at or media.metadata.taken_at
    return Probe(
        ProbePhoto(frozen.name, data, frame, frozen.frames or 1, frozen.is_video, frozen.source_sha256, taken_at),
        Detection(frozen.box, frozen.angle, points, frozen.quality.confidence),
        frozen.face_id,
        erasures,
    )


def probes_in_file(case: Case, path: str, at: int | None = None) -> Iterator[Probe]:
    """The faces of every page, or of one moment `at`. Of a whole video, the best frames of each face."""
    with Location.parse(path).open() as file:
        media = open_media(file, path)
        if at is not None and media.is_video and at > media.length:
            raise UnreadableFile(f"The video ends at {clock(media.length)}")
        if at is not None and media.is_video:
            yield from find_faces(case, _probe_photo(path, file, media, at))
        elif media.is_moving:
            erasures = _erasures(case)
            record = analyse(models.pack_of(case, models.recorded_pack(case)), Location.parse(path))
            for found in record.faces:
                photo = _probe_photo(path, file, media, found.frame)
                photo = replace(photo, frame=replace(photo.frame, damage=record.facts.damage))
                yield Probe(photo, found.detection, None, erasures)
        else:
            data = _bytes_of(file)
            pages = (
                ProbePhoto(path, data, frame, media.length, taken_at=media.metadata.taken_at)
                for frame in media.samples()
            )
            found_on = [(page.frame, find_faces(case, page)) for page in pages]
            for frame, faces in found_on:  # Pages that could not be read are known only at the end.
                marked = replace(frame, damage=frame.damage or media.damage)
                yield from (replace(probe, photo=replace(probe.photo, frame=marked)) for probe in faces)


def main_probe(found: Sequence[Probe]) -> Probe:
    """Of one photo's faces, the one that it is clearly of."""
    height, width = found[0].photo.frame.pixels.shape[:2]
    main = main_face([probe.face.box for probe in found], width, height)
    if main is None:
        raise UnreadableFile("It shows several faces, and none is clearly the main one")
    return found[main]


def probes_to_search(case: Case, path: str, at: int | None, only_main: bool) -> list[Probe]:
    """At least one."""
    try:
        found = list(probes_in_file(case, path, at))
        if found:
            return [main_probe(found)] if only_main else found
    except UnreadableFile as error:
        raise UnusableProbe(path, str(error)) from error
    log_fruitless(case)
    raise UnusableProbe(path, "No face was found in it. In the window you can mark one.")


def log_fruitless(case: Case) -> None:
    """A probe in which no face was found has been tried all the same."""
    with case.catalog.write() as db:
        case.log(db, Action.SEARCH, no_face_found=True)
